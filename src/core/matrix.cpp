#include "core/matrix.hpp"

#include <algorithm>
#include <cmath>

namespace linlab {

double norm(Row a) {
  double largest = 0;
  for (const double x : a) largest = std::max(largest, std::abs(x));
  if (largest == 0 || std::isinf(largest)) return largest;
  // Scaling by a power of two is exact, so ordinary vectors get the plain √(a·a).
  const double scale = std::ldexp(1.0, std::clamp(-std::ilogb(largest), -1000, 1000));
  double sum = 0;
  for (const double x : a) sum += (x * scale) * (x * scale);
  return std::sqrt(sum) / scale;
}

}  // namespace linlab
