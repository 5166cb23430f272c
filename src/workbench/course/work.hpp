#pragma once

#include <cstdint>
#include <string_view>

#include "scene/json.hpp"
#include "workbench/course/lesson.hpp"

namespace linlab {

namespace limits {
inline constexpr std::int64_t work_characters = 2'000'000;
}  // namespace limits

/// A student's {version, lesson, revision, name, answers}, from what follows "&work=" in a link.
/// Throws `Error` unless it has that shape and is for this lesson; the answers themselves are not read.
Json read_work(std::string_view encoded, const Lesson& lesson);

}  // namespace linlab
