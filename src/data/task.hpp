#pragma once

#include <cstdint>

namespace linlab {

/// What the target is read as.
enum class Task : std::uint8_t {
  regression,
  classification,  ///< Binary with `positive` or up to two classes, else with many classes.
  many_classes,    ///< Never binary: `positive` is ignored.
  sequences,       ///< Words, of which there may be any number.
};

}  // namespace linlab
