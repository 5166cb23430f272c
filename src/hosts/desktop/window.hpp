#pragma once

#include "scene/scene.hpp"

namespace linlab {

/// Shows the scene in a GLFW window, until that is closed. Throws if either cannot be opened.
void run_window(Scene scene);

}  // namespace linlab
