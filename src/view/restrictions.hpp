#pragma once

#include "scene/scene.hpp"
#include "view/view.hpp"

// What a scene's `hide` and `lock` do to a view.
namespace linlab {

/// Whether the scene hides the part, or the one that contains it.
bool is_hidden(const Scene& scene, Part part);
/// Whether the user can change it: it is neither hidden nor locked.
bool is_usable(const Scene& scene, Part part);

/// Removes what is hidden and the cards that this leaves empty, and disables what is locked.
void apply_restrictions(const Scene& scene, View& view);

}  // namespace linlab
