#pragma once

#include <array>
#include <optional>

#include "ui/playground.hpp"

namespace linlab {

/// Answers Open, Share and Export by asking for a file's name.
class FilePrompt {
 public:
  explicit FilePrompt(Playground& playground) : playground_(playground) {}

  void ask(Request request);
  /// Adds the dialog to the frame, if it is open.
  void add();
  /// Does what was confirmed, once the frame is drawn. Throws `Error`.
  void apply();

 private:
  Playground& playground_;
  Request request_ = Request::open_file;
  bool opening_ = false;
  bool confirmed_ = false;
  std::array<char, 4096> path_{};
};

}  // namespace linlab
