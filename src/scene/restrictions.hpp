#pragma once

#include "scene/scene.hpp"

// What a scene's `hide` and `lock` mean.
namespace linlab {

/// Whether the scene hides the part, or the one that contains it.
bool is_hidden(const Scene& scene, Part part);
/// Whether the user can change it: it is neither hidden nor locked.
bool is_usable(const Scene& scene, Part part);

}  // namespace linlab
