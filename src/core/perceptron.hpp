#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "core/inequalities.hpp"
#include "core/perceptron_options.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"

namespace linlab {

struct PerceptronOptions {
  Rule rule = Rule::inequality;
  Order order = Order::cyclic;
  std::int64_t seed = 1;   ///< For the order `random`.
  std::vector<int> picks;  ///< For the order `manual`: rows, from 0.
};

/// The perceptron: from θ = 0, while some inequality θ·a > 0 is violated, θ ← θ + a.
class Perceptron {
 public:
  enum class Ending : std::uint8_t {
    converged,
    no_pick,   ///< In the order `manual`: the picks are used up, or the next is not a mistake.
    overflow,  ///< θ or a score has left the range of doubles.
  };

  /// The search for the next mistake, where the budget cut it short.
  struct Search {
    int rows_seen = 0;
    std::int64_t mistakes_seen = 0;
    std::optional<Evaluated> choice;
  };

  struct State {
    Vector theta;
    std::int64_t updates = 0;
    std::optional<Evaluated> last;  ///< The inequality whose a was added last, with its θ·a before.
    int next_row = 0;               ///< Where the order `cyclic` goes on: at this row,
    int next_rival = 0;             ///< and at this one of its rivals.
    Random random{0};
    Search search;
    Ending ending = Ending::converged;  ///< Meaningful once `step` has returned `ended`.
  };

  Perceptron(Inequalities system, PerceptronOptions options);

  State start() const;
  /// Makes one update.
  Progress step(State& state, Budget& budget) const;

  /// The row's mistake under the rule, if it has one: that against its highest-scoring rival.
  std::optional<Evaluated> mistake(int row, Row theta) const;

  const Inequalities& system() const { return system_; }
  const PerceptronOptions& options() const { return options_; }

 private:
  Inequalities system_;
  PerceptronOptions options_;
};

}  // namespace linlab
