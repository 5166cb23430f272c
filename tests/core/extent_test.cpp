#include "core/extent.hpp"

#include <catch2/catch_test_macros.hpp>

namespace linlab {
namespace {

TEST_CASE("A column's extremes are found in any row, with any number of rows") {
  for (int rows = 2; rows <= 11; ++rows) {
    for (int row = 0; row < rows; ++row) {
      Matrix values = Matrix::zeros(rows, 2);
      values(row, 0) = -3;
      values(row, 1) = 5;
      const std::vector<Extent> extents = column_extents(values.view());
      CHECK(Vector{extents[0].low, extents[0].high, extents[1].low, extents[1].high} == Vector{-3, 0, 0, 5});
    }
  }
}

}  // namespace
}  // namespace linlab
