#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "scene/scene.hpp"

namespace linlab {

/// A field's value as JSON has it: an enumeration is its name, and an absent value is `monostate`.
using Value = std::variant<std::monostate, bool, double, std::string, Vector, std::vector<std::string>>;

enum class FieldType : std::uint8_t {
  boolean,
  integer,
  number,
  text,
  choice,
  integers,
  numbers,
  texts,
  choices
};

struct Choice {
  std::string_view name;   ///< In JSON: "cyclic"
  std::string_view label;  ///< On screen: "In turn"
};

/// One row of the table that drives validation, JSON, the controls and the TypeScript types.
/// A field's default is its value in `Scene{}`.
struct SceneField {
  std::string_view path;  ///< "model.order", "data.generator.seed", "view.sigma"
  std::string_view label;
  Part part;
  FieldType type;
  double minimum = 0;
  double maximum = 0;
  bool maximum_is_limit = false;  ///< Whether a larger value makes sense but is too much work.
  std::span<const Choice> choices;
  Value (*get)(const Scene&, std::span<const Choice>) = nullptr;
  void (*assign)(Scene&, const Value&, std::span<const Choice>) = nullptr;  ///< Unchecked; see `set_field`.
};

std::span<const SceneField> scene_fields();

/// These throw `Error` for an unknown path or a value that is not allowed.
const SceneField& scene_field(std::string_view path);
Value get_field(const Scene& scene, std::string_view path);
/// `monostate` restores the default. A generator's settings need its name to be set first.
void set_field(Scene& scene, std::string_view path, const Value& value);

Value default_of(const SceneField& field);
/// What a field accepts, in words: "a whole number from 0 to 10".
std::string allowed_values(const SceneField& field);

}  // namespace linlab
