#include "hosts/cli/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

#include "core/error.hpp"
#include "data/text.hpp"
#include "hosts/input.hpp"
#include "workbench/course/grading.hpp"

namespace linlab {
namespace {

struct LessonFile {
  std::string_view name;
  std::string_view json;
};

/// lessons/, as this folder's CMakeLists.txt lists it.
constexpr auto own_lessons = std::to_array<LessonFile>({
#include "lesson_files.inc"
});

std::string lesson_text(const std::string& source) {
  std::error_code ignored;
  if (source == "-" || source.find_first_of("./") != std::string::npos ||
      std::filesystem::is_regular_file(source, ignored)) {
    return read_input(source);
  }
  std::vector<std::string> names;
  for (const LessonFile& file : own_lessons) {
    if (file.name == source) return std::string(file.json);
    names.emplace_back(file.name);
  }
  throw Error("bad-lesson", "",
              fmt::format("There is no lesson {}; give a file, or one of {}.", in_quotes(source),
                          listing(names, "or", names.size())));
}

/// Blank lines are left out. A spreadsheet may have put a line in quotes, and a mail program in brackets.
std::vector<std::string> links_in(std::string_view text) {
  if (text.contains('\0'))
    throw Error("bad-link", "", "The file of links is not UTF-8 text; save it as that.");
  std::vector<std::string> links;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = trim(text.substr(0, end));
    if (!line.empty()) links.emplace_back(line.substr(0, line.find_last_not_of("\">,;") + 1));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return links;
}

}  // namespace

std::string grades(const GradeOptions& options) {
  if (options.links.empty() && !options.file) {
    throw Error("bad-value", "", "There is nothing to grade; give links, or --links and a file of them.");
  }
  const Lesson lesson = parse_lesson(lesson_text(options.lesson));
  return grade(lesson, options.file ? links_in(read_input(*options.file)) : options.links);
}

}  // namespace linlab
