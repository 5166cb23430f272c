#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <print>
#include <string_view>

#include "core/error.hpp"
#include "data/text.hpp"

// What must hold for any input, besides that nothing crashes.
namespace linlab::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::println(stderr, "It does not hold that {}.", property);
  std::abort();
}

inline bool is_utf8(std::string_view text) {
  while (const int length = character_length(text)) text.remove_prefix(length);
  return text.empty();
}

/// Whether `action` accepts its input. It may refuse only with an `Error` that can be shown.
bool accepts(const auto& action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    require(!error.code.empty() && *error.what() != 0, "a refusal has a code and a message");
    require(is_utf8(error.what()), "a message is UTF-8");
    return false;
  }
}

}  // namespace linlab::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
