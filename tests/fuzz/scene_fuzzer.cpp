#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "properties.hpp"
#include "scene/json.hpp"
#include "workbench/report.hpp"

using namespace linlab;
using namespace linlab::fuzz;

namespace {

/// Large scenes are allowed, but would take the time that the search needs.
bool is_small(const Scene& scene) {
  const auto* generator = std::get_if<GeneratorOptions>(&scene.data.source);
  const auto* preset = std::get_if<PresetSource>(&scene.data.source);
  return (!generator || (generator->count <= 50 && generator->dimensions.value_or(0) <= 5)) &&
         (!preset || preset->name != "digits") && scene.features.degree <= 3 && scene.features.count <= 6;
}

void work_a_little(Scene scene) {
  scene.step = scene.step.value_or(100);
  Workbench workbench(std::move(scene));
  Budget budget(100'000);
  workbench.work(budget);
  if (workbench.settled()) require(is_utf8(write_report(workbench)), "a report is UTF-8");
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Scene scene;
  if (!accepts([&] { scene = parse_scene(as_text(data, size)); })) return 0;
  const std::string saved = write_scene(scene);
  require(accepts([&] { require(write_scene(parse_scene(saved)) == saved, "saving changes nothing"); }),
          "a saved scene opens");
  if (is_small(scene)) accepts([&] { work_a_little(scene); });
  return 0;
}
