#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "data/distributions.hpp"

namespace linlab {
namespace {

constexpr auto words =
    std::to_array<std::string_view>({"ACT", "CAT", "COO", "COT", "OAT", "TAT", "TOO", "TOT"});
constexpr std::string_view alphabet = "ACOT";
/// Five rows of three pixels, from the top.
constexpr auto glyphs = std::to_array<std::string_view>({
    ".#.#.#####.##.#",
    "####..#..#..###",
    "####.##.##.####",
    "###.#..#..#..#.",
});
constexpr int inputs = words[0].size() * glyphs[0].size();

}  // namespace

Table draw_words(const GeneratorOptions& options) {
  check_table_size(options.count, inputs + 1, "data.generator");
  Random random(static_cast<std::uint64_t>(options.seed));
  Matrix cells = Matrix::zeros(options.count, inputs + 1);
  std::vector<std::string> labels;
  for (int row = 0; row < options.count; ++row) {
    // The first rows have each word once, so that the alphabet does not depend on the seed.
    labels.emplace_back(words[row < std::ssize(words) ? row : random.below(words.size())]);
    int column = 0;
    for (const char letter : labels.back()) {
      for (const char pixel : glyphs[alphabet.find(letter)]) {
        const bool flipped = random.uniform() < *options.noise;
        cells(row, column++) = (pixel == '#') != flipped ? 1 : 0;
      }
    }
  }
  std::vector<std::string> names = default_names(inputs + 1);
  names.back() = "word";
  Table table = numeric_table(std::move(cells), std::move(names));
  set_column(table, inputs, labels);
  return table;
}

}  // namespace linlab
