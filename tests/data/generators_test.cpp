#include "data/generators.hpp"

#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <cstdint>
#include <map>
#include <numbers>

#include "data/dataset.hpp"
#include "data/presets.hpp"
#include "support/refusal.hpp"

using namespace linlab;
using Catch::Matchers::WithinAbs;

namespace {

constexpr int draws = 20'000;

/// The mean of f(x, y) over fresh draws from a generator's distribution.
double mean_over_draws(const Table& table, const std::function<double(Row, double)>& f) {
  Random random(99);
  Vector x(table.cells.columns - 1);
  double sum = 0;
  for (int i = 0; i < draws; ++i) {
    const double y = table.truth->draw(random, x);
    sum += f(x, y);
  }
  return sum / draws;
}

/// FNV-1a over every cell as it is spelled.
std::uint32_t checksum(const Table& table) {
  std::uint32_t hash = 2166136261;
  for (int i = 0; i < table.cells.rows; ++i) {
    for (int j = 0; j < table.cells.columns; ++j) {
      for (const unsigned char byte : table.text(i, j) + ",") hash = (hash ^ byte) * 16777619;
    }
  }
  return hash;
}

}  // namespace

TEST_CASE("The gap is as wide as promised, in any dimension and after rounding") {
  for (const int dimensions : {1, 2, 7, 100}) {
    Vector u(dimensions);
    for (int j = 0; j < dimensions; ++j) u[j] = 3 + j % 2;
    for (const double gap : {0.0, 0.013, 0.5, 4.0}) {
      const Table table = generate({.name = "gap", .count = 300, .gap = gap, .dimensions = dimensions});
      for (int i = 0; i < table.cells.rows; ++i) {
        const Row x = table.cells.row(i).first(dimensions);
        REQUIRE(table.cells(i, dimensions) * (dot(u, x) / norm(u) - 0.75) > gap / 2);
        REQUIRE(norm(x) <= 3 + 0.005 * std::sqrt(dimensions));
      }
    }
  }
}

TEST_CASE("Bands lie in the order of their classes") {
  const Table table = generate({.name = "bands", .count = 200, .gap = 0.5, .classes = 4});
  for (int i = 0; i < table.cells.rows; ++i) {
    const double centre = 1.5 * (table.cells(i, 2) - 2.5);
    REQUIRE_THAT(0.6 * table.cells(i, 0) + 0.8 * table.cells(i, 1), WithinAbs(centre, 0.5));
  }
}

TEST_CASE("With two classes, the stated probabilities and Bayes risk are those of the draws") {
  for (const GeneratorOptions& options : std::initializer_list<GeneratorOptions>{
           {.name = "gap"},
           {.name = "clouds", .noise = 2},
           {.name = "clouds", .noise = 2, .dimensions = 1},
           {.name = "clouds", .noise = 0},
           {.name = "xor", .noise = 1.2, .dimensions = 3},
           {.name = "rings", .noise = 1},
           {.name = "rings", .noise = 0},
       }) {
    CAPTURE(options.name, options.noise.value_or(-1));
    const Table table = generate(options);
    const auto p = [&](Row x) { return table.truth->conditional_mean(x); };
    const double errors = mean_over_draws(table, [&](Row x, double y) { return (p(x) >= 0.5) != (y == 1); });
    CHECK_THAT(errors, WithinAbs(table.truth->bayes_risk(), 0.01));
    // For the true p, the residual y − p is uncorrelated with any function of x.
    CHECK_THAT(mean_over_draws(table, [&](Row x, double y) { return (y - p(x)) * (p(x) - 0.5); }),
               WithinAbs(0, 0.003));
  }
}

TEST_CASE("The Bayes risk of many clouds is that of the nearest centre") {
  const Table table = generate({.name = "clouds", .classes = 5});
  const double errors = mean_over_draws(table, [](Row x, double y) {
    const double turns = std::atan2(x[1], x[0]) / (2 * std::numbers::pi) - 0.625 + 2;
    return std::lround(turns * 5) % 5 != std::lround(y);
  });
  CHECK_THAT(errors, WithinAbs(table.truth->bayes_risk(), 0.01));
}

TEST_CASE("In regression, the conditional mean reaches the Bayes risk") {
  for (const char* name : {"line", "sine", "plane"}) {
    const Table table = generate({.name = name, .noise = 0.5, .dimensions = 3});
    const auto loss = [&](Row x, double y) { return std::pow(y - table.truth->conditional_mean(x), 2); };
    CHECK(table.truth->bayes_risk() == 0.25);
    CHECK_THAT(mean_over_draws(table, loss), WithinAbs(0.25, 0.01));
  }
}

TEST_CASE("The truth is known only for the generator's own problem") {
  const auto table = std::make_shared<const Table>(generate({.name = "clouds", .classes = 3}));
  CHECK(select(table, {}, Task::classification).truth);
  CHECK_FALSE(select(table, {.inputs = {"x1"}}, Task::classification).truth);
  CHECK_FALSE(select(table, {.positive = "2"}, Task::classification).truth);
  CHECK_FALSE(select(table, {}, Task::regression).truth);
}

TEST_CASE("Unknown names and huge requests are refused") {
  check_refusal([] { generate({.name = "moons"}); }, "bad-value", "data.generator.name", R"("clouds")");
  check_refusal([] { preset_table("mnist"); }, "bad-value", "data.preset", "iris");
  check_refusal([] { generate({.name = "gap", .count = 2'000'000, .dimensions = 1000}); }, "limit",
                "data.generator", "50,000,000 cells");
}

TEST_CASE("The presets' rows never change, whatever the packages that they come from do") {
  struct Pinned {
    int rows, inputs;
    std::uint32_t checksum;
  };
  const std::map<std::string_view, Pinned> pinned{
      {"and", {4, 2, 0x4dbec1bd}},
      {"xor", {4, 2, 0xbe70ac67}},
      {"separable", {30, 2, 0xadfddbfd}},
      {"challenger", {23, 1, 0x9c936691}},
      {"versicolor-virginica", {100, 2, 0xc1a0ac41}},
      {"iris", {150, 4, 0x64c0805c}},
      {"three-clouds", {45, 2, 0x5a03e394}},
      {"wine", {178, 13, 0x245a2508}},
      {"digits", {1797, 64, 0x51819db}},
      {"five-points", {5, 1, 0x3ca4ae58}},
      {"outlier", {10, 1, 0x655dfde4}},
      {"noisy-sine", {15, 1, 0xac6aeb4e}},
      {"anscombe-1", {11, 1, 0x6ea99d09}},
      {"anscombe-2", {11, 1, 0x3a0eaa06}},
      {"anscombe-3", {11, 1, 0x91d4471}},
      {"anscombe-4", {11, 1, 0x614bb293}},
      {"penguins", {342, 1, 0xf4b53072}},
      {"co2", {741, 1, 0x2fdf20c3}},
  };
  for (const Preset& preset : presets()) {
    CAPTURE(preset.name);
    const auto table = preset_table(preset.name);
    const Dataset data = select(table, {}, preset.task);
    CHECK(data.training.size() == pinned.at(preset.name).rows);
    CHECK(data.training.x.columns == pinned.at(preset.name).inputs);
    CHECK(data.notices.empty());
    CHECK(checksum(*table) == pinned.at(preset.name).checksum);
  }
}
