#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <functional>
#include <string>

#include "core/error.hpp"

/// Checks that `action` throws an `Error` with this code and path, and with `words` in its message.
inline void check_refusal(const std::function<void()>& action, const std::string& code,
                          const std::string& path, const std::string& words) {
  CAPTURE(code, path, words);
  try {
    action();
    FAIL_CHECK("It was accepted.");
  } catch (const linlab::Error& error) {
    CAPTURE(error.what());
    CHECK(error.code == code);
    CHECK(error.path == path);
    CHECK_THAT(error.what(), Catch::Matchers::ContainsSubstring(words));
  }
}
