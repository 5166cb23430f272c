#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

// What the desktop program reads and writes. All of these throw `Error`.
namespace linlab {

/// The scene of a link or of a .json file. Any other file is read as CSV, for the model `preferred`
/// or, if its target does not suit that, for another.
Scene open_scene(const std::string& path_or_link, ModelKind preferred = ModelKind::perceptron);

void write_file(const std::string& path, std::string_view text);

}  // namespace linlab
