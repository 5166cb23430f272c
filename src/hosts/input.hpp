#pragma once

#include <string>

namespace linlab {

/// The whole of a file, or of standard input for "-". Throws `Error`, also past the limit on size.
std::string read_input(const std::string& path);

}  // namespace linlab
