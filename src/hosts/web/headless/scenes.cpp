// The headless API's calls on scenes. web/core/index.ts is their facade.
#include <emscripten/bind.h>

#include <cmath>
#include <string>

#include "hosts/web/boundary.hpp"
#include "scene/json.hpp"
#include "scene/link.hpp"
#include "workbench/report.hpp"

namespace linlab {
namespace {

val run_scene(const val& scene) {
  return guarded([&] { return write_report(run(scene_from_js(scene))); });
}

val to_js(const Prediction& prediction) {
  if (const auto* label = std::get_if<std::string>(&prediction)) return val(*label);
  const double value = std::get<double>(prediction);
  return std::isfinite(value) ? val(value) : val::null();
}

val predict_rows(const val& scene, const val& rows) {
  return guarded([&] {
    const Matrix inputs = matrix_from_js(rows);
    val list = val::array();
    for (const Prediction& each : predict(run(scene_from_js(scene)), inputs.view())) {
      list.call<void>("push", to_js(each));
    }
    return list;
  });
}

val to_link(const val& scene, const std::string& page) {
  return guarded([&] { return scene_to_link(scene_from_js(scene), page); });
}

val from_link(const std::string& link) {
  return guarded([&] { return write_scene(scene_from_link(link)); });
}

EMSCRIPTEN_BINDINGS(scenes) {
  emscripten::function("run", &run_scene);
  emscripten::function("predict", &predict_rows);
  emscripten::function("toLink", &to_link);
  emscripten::function("fromLink", &from_link);
}

}  // namespace
}  // namespace linlab
