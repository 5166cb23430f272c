#pragma once

#include <cstring>

namespace linlab {

/// Two doubles that are added and multiplied at once: a SIMD register, natively and in wasm.
using Lanes = double __attribute__((vector_size(16)));

inline Lanes load_lanes(const double* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store_lanes(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

}  // namespace linlab
