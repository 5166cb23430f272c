#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "view/action.hpp"
#include "view/figure.hpp"

namespace linlab {

/// How a figure is framed on screen.
struct Frame {
  Point pixels{600, 450};      ///< The size of its plotting area, as last laid out.
  std::optional<Window> held;  ///< Set by panning and zooming, and kept still during an edit.
};

/// What is neither saved nor undone.
struct Session {
  bool playing = false;
  double speed = 2;  ///< Steps per second.
  Tool tool;
  std::map<std::string, Frame> frames;  ///< By figure id.
  std::vector<std::string> opened;      ///< The ids of the cards that the user opened, latest last.
  std::vector<std::string> closed;
  std::optional<int> focus_row;   ///< The training row under the pointer or the keyboard's cursor.
  std::optional<Point> pointer;   ///< Where either is in the data plot.
  bool keyboard_cursor = false;   ///< Whether `pointer` is drawn.
  bool touched = false;           ///< Whether the user has done anything yet.
  std::string message;            ///< Why the last action was refused.
  std::vector<Request> requests;  ///< Those that the host can answer.
};

}  // namespace linlab
