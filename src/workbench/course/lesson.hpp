#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/fields.hpp"
#include "scene/scene.hpp"

// A lesson as the core needs it: its scenes and what its exercises demand. The prose is checked but
// not kept. docs/lecturers.md defines the format.
namespace linlab {

namespace limits {
inline constexpr std::int64_t lesson_bytes = 1'000'000;
inline constexpr std::int64_t lesson_list = 50;  ///< Steps, paragraphs, choices or checks in one list.
inline constexpr std::int64_t lesson_text = 5'000;
}  // namespace limits

/// One demand on one measure of the student's scene.
struct Check {
  std::string value;  ///< A name that `is_measure`.
  std::string over;   ///< Another, which the first is divided by; or empty.
  Value equals;
  std::optional<double> at_least;
  std::optional<double> at_most;
  std::string hint;
};

struct Exercise {
  std::string id;
  /// What the student may change: paths of fields, "data.points", "data" or "features".
  std::vector<std::string> change;
  std::vector<Check> checks;
};

struct LessonStep {
  Scene scene;  ///< With the step's `show` turned into `hide`.
  std::optional<Exercise> exercise;
};

struct Lesson {
  std::string name;
  int revision = 1;
  std::vector<LessonStep> steps;
};

/// Throws `Error`, with a path such as "steps[2].exercise.checks[0].value". It runs no scene.
Lesson parse_lesson(std::string_view text);

}  // namespace linlab
