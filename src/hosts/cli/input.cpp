#include "hosts/cli/input.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace linlab {
namespace {

[[noreturn]] void cannot_read(const std::string& path) {
  throw Error("bad-value", "", fmt::format("Cannot read {}: {}.", path, std::strerror(errno)));
}

std::string read_all(std::FILE* file, const std::string& name) {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file)) {
    if (text.size() + count > limits::file_bytes) {
      throw Error("limit", "",
                  fmt::format("{} is larger than the limit of {} MB. Use fewer rows or columns.", name,
                              limits::file_bytes / 1'000'000));
    }
    text.append(chunk.data(), count);
  }
  if (std::ferror(file) != 0) cannot_read(name);
  return text;
}

}  // namespace

std::string read_input(const std::string& path) {
  if (path == "-") return read_all(stdin, "standard input");
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) cannot_read(path);
  return read_all(file.get(), path);
}

}  // namespace linlab
