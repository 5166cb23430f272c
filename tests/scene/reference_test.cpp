// The reference pages must say what the field table, the catalogues and the limits say.
#include <fmt/format.h>

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "data/presets.hpp"
#include "data/text.hpp"
#include "scene/json.hpp"
#include "support/files.hpp"

using namespace linlab;

namespace {

std::string documented_values(const SceneField& field) {
  if (field.path == "data.preset") return "a [preset](data.md#presets)";
  if (field.path == "data.generator.name") return "a [generator](data.md#generators)";
  if (field.type == FieldType::choices) return "a list of parts";
  return fold(field.path).ends_with("seed") ? "a seed" : allowed_values(field);
}

std::string documented_default(const SceneField& field) {
  if (field.path == "model.kind") return "required";
  const Json value = value_to_json(default_of(field));
  return value.is_null() ? "–" : fmt::format("`{}`", write_json(value));
}

void check_has(const std::string& page, const std::string& words) {
  CAPTURE(words);
  CHECK(page.contains(words));
}

}  // namespace

TEST_CASE("docs/scene.md has every key with its values and default, every part, and nothing else") {
  const std::string page = project_file("docs/scene.md");
  for (const SceneField& field : scene_fields()) {
    check_has(page, fmt::format("\n| `{}` | {} | {} |", field.path, documented_values(field),
                                documented_default(field)));
  }
  const std::span<const Choice> parts = scene_field("hide").choices;
  for (const Choice& part : parts) check_has(page, fmt::format("\n| `{}` |", part.name));

  std::size_t rows = 0;
  for (std::size_t at = page.find("\n| `"); at != std::string::npos; at = page.find("\n| `", at + 1)) ++rows;
  const std::size_t others = 6;  // version, data.csv, data.points, data.names, and two kinds of link
  CHECK(rows == scene_fields().size() + parts.size() + others);

  const std::size_t example = page.find("```json") + 7;
  CHECK(parse_scene(page.substr(example, page.find("```", example) - example)).features.degree == 2);
}

TEST_CASE("docs/data.md has every preset, generator and limit, and the notices every credit") {
  const std::string page = project_file("docs/data.md");
  const std::string notices = project_file("THIRD_PARTY_NOTICES.md");
  for (const Preset& preset : presets()) {
    const std::string rows = with_commas(preset_table(preset.name)->cells.rows);
    check_has(page, fmt::format("\n| `{}` | {} |", preset.name, rows));
    if (!preset.credit.empty()) check_has(notices, fmt::format("`{}`", preset.name));
  }
  for (const Generator& generator : generators()) {
    std::vector<std::string> keys;
    for (const GeneratorSetting& setting : generator.settings) {
      keys.push_back(fmt::format("`{}` {}", setting.key, setting.usual));
    }
    check_has(page, fmt::format("\n| `{}` | {} |", generator.name, listing(keys)));
  }
  for (const std::int64_t limit :
       {limits::rows, limits::playground_rows, limits::columns, limits::parameters, limits::cells,
        limits::classes, limits::labellings, limits::file_bytes, limits::distinct_texts, limits::nesting,
        limits::expression_length, limits::steps}) {
    check_has(page.substr(page.find("## Limits")), fmt::format("| {} |\n", with_commas(limit)));
  }
}
