#pragma once

#include <string>
#include <vector>

#include "core/matrix.hpp"

namespace linlab {

struct Column {
  std::string name;
  bool numeric = true;
  /// In a text column, the distinct texts as first spelled; a cell's value is its index here.
  std::vector<std::string> levels;
};

/// Named columns of numbers or text, whatever they came from. A missing cell is NaN.
struct Table {
  std::vector<Column> columns;
  Matrix cells;
  std::vector<int> lines;  ///< Each row's line in its file, from 1; empty if there was no file.
};

}  // namespace linlab
