#pragma once

#include "hosts/web/boundary.hpp"

namespace linlab {

template <auto call>
struct Guard;

template <class Result, class... Arguments, Result (*call)(Arguments...)>
struct Guard<call> {
  static val run(Arguments... arguments) {
    return guarded([&] { return call(arguments...); });
  }
};

/// The function to bind in place of `call`: it has the same arguments, and `guarded`'s result.
template <auto call>
inline constexpr auto guard = &Guard<call>::run;

}  // namespace linlab
