#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace linlab {

/// Input that is refused. `what()` is one sentence for the user: the cause, and what to do.
class Error : public std::runtime_error {
 public:
  Error(std::string error_code, std::string error_path, const std::string& message)
      : std::runtime_error(message), code(std::move(error_code)), path(std::move(error_path)) {}

  std::string code;  ///< The kind of fault, from the list in docs/api.md: "bad-value", "limit", …
  std::string path;  ///< The place in the scene, such as "model.order"; empty for the whole input.
};

}  // namespace linlab
