#include "core/extent.hpp"

#include "core/lanes.hpp"

namespace linlab {

std::vector<Extent> column_extents(MatrixView values) {
  std::vector<Extent> extents(values.columns);
  if (values.rows == 0) return extents;
  for (int j = 0; j < values.columns; ++j) extents[j] = {values(0, j), values(0, j)};
  // A column at a time keeps its extent in registers; a block at a time keeps the rows in the cache.
  constexpr int block = 128;
  for (int first = 0; first < values.rows; first += block) {
    const int last = std::min(first + block, values.rows) - 1;
    for (int j = 0; j < values.columns; ++j) {
      Lanes low{extents[j].low, values(last, j)};
      Lanes high{extents[j].high, values(last, j)};
      for (int i = first; i < last; i += 2) {
        const Lanes pair{values(i, j), values(i + 1, j)};
        low = pair < low ? pair : low;
        high = high < pair ? pair : high;
      }
      extents[j] = {std::min(low[0], low[1]), std::max(high[0], high[1])};
    }
  }
  return extents;
}

}  // namespace linlab
