#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "view/lab.hpp"
#include "view/session.hpp"
#include "view/view.hpp"
#include "workbench/workbench.hpp"

namespace linlab {

/// A workbench with its session: turns actions into commands, and the result into a `View`.
class Presenter {
 public:
  /// Throws `Error`.
  Presenter(Scene scene, std::vector<Request> requests);

  /// For a program's calls: a refusal is thrown as `Error`.
  void apply(const Command& command);
  /// For the user's: a refusal becomes the view's message.
  void perform(const Action& action, const Value& value = {});
  /// Uses the control of this id, if it is shown and enabled; see `Role` for its value.
  void activate(std::string_view control, const Value& value = {});
  /// Shows a message, such as why a file was refused.
  void tell(std::string message);
  /// Everything between these two is one undo step, and the figures hold still.
  void begin_gesture();
  void end_gesture();

  /// Moves a playing run on.
  void advance(double seconds);
  /// A slice of whatever is left to compute. True when there is none.
  bool work(Budget& budget);

  /// Rebuilt only after a change.
  const View& view();
  bool view_is_stale() const { return stale_; }
  /// What the user asked of the host since the last call.
  std::optional<Request> take_request();

  const Workbench& workbench() const { return workbench_; }
  const Session& session() const { return session_; }
  /// For pointer and layout state; marks the view stale.
  Session& edit_session();
  Context context() const;
  Lab& lab();

 private:
  void transport(Transport verb, const Value& value);
  void hold_windows();

  Workbench workbench_;
  Session session_;
  LabId lab_id_ = LabId::perceptron;
  std::unique_ptr<Lab> lab_;
  View view_;
  bool stale_ = true;
  double steps_owed_ = 0;
  std::optional<Request> request_;
};

/// What the page opens on when it is given no scene.
Scene opening_scene();

}  // namespace linlab
