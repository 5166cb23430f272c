#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "workbench/course/attempt.hpp"
#include "workbench/course/lesson.hpp"

namespace linlab {

/// A CSV table with a row for each link: its number, the name, the score, 1 or 0 for each exercise that
/// has an answer, and a note. A bad link's row says why. Throws `Error` only for a fault of the lesson.
std::string grade(const Lesson& lesson, std::span<const std::string> links,
                  std::int64_t work_per_answer = limits::exercise_work);

}  // namespace linlab
