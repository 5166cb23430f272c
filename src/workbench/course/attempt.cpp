#include "workbench/course/attempt.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/error.hpp"
#include "scene/source.hpp"
#include "workbench/course/answer.hpp"
#include "workbench/course/measures.hpp"

namespace linlab {
namespace {

constexpr std::int64_t slice = 4'000'000;

/// Rounding must not fail an answer that is exactly on the limit.
bool at_most(double a, double b) { return a <= b + 1e-9 * std::abs(b); }

bool holds(const Check& check, const Value& found) {
  const auto* number = std::get_if<double>(&found);
  if (number == nullptr) return !check.at_least && !check.at_most && found == check.equals;
  if (!std::holds_alternative<std::monostate>(check.equals)) {
    const auto* wanted = std::get_if<double>(&check.equals);
    if (wanted == nullptr || !at_most(*number, *wanted) || !at_most(*wanted, *number)) return false;
  }
  return std::isfinite(*number) && at_most(check.at_least.value_or(*number), *number) &&
         at_most(*number, check.at_most.value_or(*number));
}

Value quotient(const Value& above, const Value& below) {
  const auto* a = std::get_if<double>(&above);
  const auto* b = std::get_if<double>(&below);
  return a != nullptr && b != nullptr ? Value(*a / *b) : Value();
}

}  // namespace

Attempt::Attempt(const LessonStep& step, const Json& scene, std::int64_t most_work)
    : exercise_(*step.exercise),
      original_(make_problem(step.scene, table_of(step.scene.data.source, limits::exercise_rows))),
      work_left_(most_work) {
  try {
    Answer answer = read_answer(step, original_->data, scene);
    judgement_.ignored = std::move(answer.ignored);
    answer.scene.step = answer.scene.step.value_or(end_of_run);
    Workbench workbench(std::move(answer.scene), limits::exercise_rows);
    check_examples(exercise_, original_->data, workbench.problem().data);
    workbench_ = std::move(workbench);
  } catch (const Error& error) {
    if (error.code == "preset-not-loaded") throw;
    judgement_.fault = error.what();
  }
}

const Judgement* Attempt::work() {
  if (!workbench_) return &judgement_;
  Budget budget(std::min(slice, work_left_));
  workbench_->work(budget);
  work_left_ -= slice;
  if (workbench_->settled()) {
    judge();
  } else if (work_left_ > 0) {
    return nullptr;
  } else {
    judgement_.fault = "This takes too long to check. Use fewer points, features or steps.";
  }
  workbench_.reset();
  return &judgement_;
}

void Attempt::judge() {
  for (const Check& check : exercise_.checks) {
    Value found = measure(check.value, *workbench_, original_->data);
    if (!check.over.empty()) found = quotient(found, measure(check.over, *workbench_, original_->data));
    if (holds(check, found)) continue;
    judgement_.hint = check.hint;
    judgement_.found = std::move(found);
    return;
  }
  judgement_.passed = true;
}

}  // namespace linlab
