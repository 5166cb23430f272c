#pragma once

#include <string>
#include <vector>

#include "data/dataset.hpp"
#include "scene/json.hpp"
#include "scene/scene.hpp"
#include "workbench/course/lesson.hpp"

namespace linlab {

/// The scene that is judged: the lesson's own, with only what the exercise lets the student change.
struct Answer {
  Scene scene;
  /// The hidden or locked settings that the student's scene had changed. The playground cannot do that.
  std::vector<std::string> ignored;
};

/// `json` is the student's scene, which may leave out data that is the lesson's own, and `original` has the
/// lesson's examples. Throws `Error`, in words for the student, for a change that is not part of the
/// exercise.
Answer read_answer(const LessonStep& step, const Dataset& original, Json json);

/// Throws `Error` if the student's examples dodge the problem, such as by having only one class.
void check_examples(const Exercise& exercise, const Dataset& original, const Dataset& data);

}  // namespace linlab
