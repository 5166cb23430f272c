#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

#include "scene/fields.hpp"
#include "scene/json.hpp"

namespace linlab {
namespace {

std::string type_of(const SceneField& field) {
  std::string names;
  for (const Choice& choice : field.choices)
    names += (names.empty() ? "\"" : " | \"") + std::string(choice.name) + "\"";
  switch (field.type) {
    case FieldType::boolean:
      return "boolean";
    case FieldType::integer:
    case FieldType::number:
      return "number";
    case FieldType::text:
      return "string";
    case FieldType::choice:
      return names;
    case FieldType::integers:
    case FieldType::numbers:
      return "readonly number[]";
    case FieldType::texts:
      return "readonly string[]";
    case FieldType::choices:
      return "readonly (" + names + ")[]";
  }
  return "never";
}

std::string declaration(const Json& members, const std::string& indent) {
  if (members.is_string()) return members.get<std::string>();
  std::string text = "{\n";
  for (const auto& [key, member] : members.items()) {
    text.append(indent)
        .append("  ")
        .append(key)
        .append("?: ")
        .append(declaration(member, indent + "  "))
        .append(";\n");
  }
  return text + indent + "}";
}

std::string scene_fields_in_typescript() {
  Json members;
  for (const SceneField& field : scene_fields()) {
    std::string pointer = "/" + std::string(field.path);
    std::ranges::replace(pointer, '.', '/');
    members[Json::json_pointer(pointer)] = type_of(field);
  }
  return "// Made from src/scene/field_table.cpp by:  LINLAB_UPDATE=1 build/native/tests/scene_tests\n"
         "export interface SceneFields " +
         declaration(members, "") + "\n";
}

TEST_CASE("The TypeScript type of a scene follows the table of fields; LINLAB_UPDATE=1 rewrites it") {
  const char* path = LINLAB_TESTS_DIR "/../web/core/scene-fields.ts";
  if (std::getenv("LINLAB_UPDATE") != nullptr) std::ofstream(path) << scene_fields_in_typescript();
  std::stringstream saved;
  saved << std::ifstream(path).rdbuf();
  CHECK(saved.str() == scene_fields_in_typescript());
}

}  // namespace
}  // namespace linlab
