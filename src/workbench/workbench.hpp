#pragma once

#include <cstdint>
#include <memory>

#include "core/budget.hpp"
#include "scene/scene.hpp"
#include "workbench/commands.hpp"
#include "workbench/model.hpp"
#include "workbench/problem.hpp"

namespace linlab {

/// A scene, all that is derived from it, and its history.
class Workbench {
 public:
  /// Starts at the scene's `step`, or at 0. Throws `Error`.
  explicit Workbench(Scene scene, std::int64_t row_limit);
  ~Workbench();

  /// A refused command throws `Error` and changes nothing. The cursor keeps its step through an
  /// edit, and stays at the end of the run if it was there.
  void apply(const Command& command);
  /// The commands between these two are one undo step.
  void begin_gesture();
  void end_gesture();
  bool can_undo() const;
  bool can_redo() const;

  /// Does a slice of the model's work, then of its look ahead. True when nothing is left to do.
  bool work(Budget& budget);
  /// Whether the results are those of the scene as it stands, at the step asked for.
  bool settled() const;
  /// Works until `settled`.
  void settle();

  const Scene& scene() const;
  const Problem& problem() const;
  const Model& model() const;
  /// Grows with each change of the scene other than its step.
  std::int64_t revision() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace linlab
