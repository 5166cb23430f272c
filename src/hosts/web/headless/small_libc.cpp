// nlohmann/json calls strtod and snprintf, which would bring in arithmetic on 128-bit floats: slow, and
// 9 kB of the download. The linker's --wrap sends those calls here.
#include <fast_float/fast_float.h>

#include <cstdarg>
#include <cstddef>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
extern "C" {

/// Emscripten's vsnprintf without floats.
int vsniprintf(char* text, std::size_t size, const char* format, va_list values);

double __wrap_strtod(const char* text, const char** end) {
  double value = 0;
  *end =
      fast_float::from_chars_advanced(text, text + std::strlen(text), value, fast_float::parse_options()).ptr;
  return value;
}

int __wrap_snprintf(char* text, std::size_t size, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int length = vsniprintf(text, size, format, values);
  va_end(values);
  return length;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
