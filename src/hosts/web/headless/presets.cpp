// Hands a large preset's rows to the core. web/core/presets.ts is the facade.
#include "data/presets.hpp"

#include <emscripten/bind.h>

#include <string>

#include "hosts/web/boundary.hpp"

namespace linlab {
namespace {

val is_loaded(const std::string& name) {
  return guarded([&] { return preset_is_loaded(name); });
}

val load(const std::string& name, const val& csv) {
  return guarded([&] { load_preset(name, text_from_js(csv)); });
}

EMSCRIPTEN_BINDINGS(presets) {
  emscripten::function("presetIsLoaded", &is_loaded);
  emscripten::function("loadPreset", &load);
}

}  // namespace
}  // namespace linlab
