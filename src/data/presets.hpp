#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "data/table.hpp"
#include "data/task.hpp"

namespace linlab {

/// A data set that comes with the program. Its target is its last column.
struct Preset {
  std::string_view name;   ///< In a scene: "three-clouds"
  std::string_view label;  ///< On screen
  Task task;
  std::string_view credit;          ///< Empty for our own.
  std::string_view default_inputs;  ///< With commas between them. Empty: every numeric column.
};

std::span<const Preset> presets();
/// Throws `Error` for an unknown name, as do the functions below.
const Preset& find_preset(std::string_view name);

bool preset_is_loaded(std::string_view name);
/// Keeps the rows of a large preset (see tools/presets.py), which the web hosts fetch as presets/NAME.csv.
void load_preset(std::string_view name, std::string_view csv);
/// Throws "preset-not-loaded" for a large preset that the host has not loaded.
std::shared_ptr<const Table> preset_table(std::string_view name);

}  // namespace linlab
