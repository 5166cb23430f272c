#pragma once

#include <string>

namespace linlab {

struct KeyEvent {
  std::string key;  ///< As in the DOM: "ArrowLeft", "PageDown", " ", "Enter", "z".
  bool shift = false;
  bool control = false;  ///< Ctrl, or ⌘.
};

class FigureInput {};

}  // namespace linlab
