#pragma once

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <iterator>
#include <string>

/// The text of a file, by its path from the project's root.
inline std::string project_file(const std::string& path) {
  std::ifstream file(LINLAB_TESTS_DIR "/../" + path);
  CAPTURE(path);
  REQUIRE(file);
  return {std::istreambuf_iterator<char>(file), {}};
}
