#include "view/logistic/studies.hpp"

#include <utility>

namespace linlab::logistic {
namespace {

/// What a frame can spare for counting rows.
constexpr std::int64_t affordable = 400'000;
/// On data that no line separates, the perceptron would go on for ever.
constexpr std::int64_t most_updates = 10'000;

bool has_own_weights(const Context& context) { return !context.scene.view.weights.empty(); }

std::optional<LogisticScore> optimum_ahead(const LogisticModel& model) {
  const LogisticModel::Run* run = model.run();
  const Position position = model.position();
  if (position.seeking || !position.complete || position.at_end()) return std::nullopt;
  if (!model.facts()->has_optimum || run->cut_short() || run->latest().overflowed) return std::nullopt;
  return model.score_of(run->latest());
}

}  // namespace

void Studies::Study::restart(const Context& context, const LogisticScore& score) {
  const ViewOptions& view = context.scene.view;
  assessor.emplace(context.problem, score, model_of(context).cut(), view.topic == Topic::evaluation);
  counted = done = false;
}

bool Studies::Study::work(Budget& budget, bool rows_only) {
  if (done || !assessor) return true;
  if (!counted && assessor->count_rows(budget)) {
    const std::optional<double> earlier_risk = latest ? latest->true_risk : std::nullopt;
    latest = assessor->result();
    latest->true_risk = earlier_risk;
    counted = true;
  }
  if (!counted || rows_only || !assessor->work(budget)) return false;
  latest->true_risk = assessor->result().true_risk;
  done = true;
  return true;
}

Candidate Studies::Study::candidate(std::string name, Ink ink, LogisticScore score) {
  Budget budget(affordable);
  work(budget, true);
  return {std::move(name), ink, std::move(score), latest ? &*latest : nullptr, !counted};
}

// The studies point into the problem, so they are dropped before anything else once it may be gone.
void Studies::follow(const Context& context) {
  const LogisticModel& model = model_of(context);
  if (std::exchange(revision_, context.revision) != context.revision) {
    fit_ = {.latest = std::move(fit_.latest)};
    step_ = -1;
    if (has_own_weights(context)) {
      mine_.restart(context, {context.problem, context.scene.view.weights});
    } else {
      mine_ = {};
    }
    perceptron_.reset();
    perceptron_is_done_ = false;
    if (line_ && std::ssize(line_->theta) != context.problem.design.size()) line_.reset();
  }
  const Position position = model.position();
  if (position.seeking || std::exchange(step_, position.step) == position.step) return;
  fit_.restart(context, model.score());
  settled_theta_ = model.theta();
}

Findings Studies::findings(const Context& context) {
  follow(context);
  const LogisticModel& model = model_of(context);
  const bool shows_optimum = context.scene.view.optimum && context.shows(Part::answers);
  Findings findings;
  if (has_own_weights(context)) {
    findings.mine = mine_.candidate("my weights", Ink::update, {context.problem, context.scene.view.weights});
  }
  if (shows_optimum || !findings.mine) {
    // After an edit the run starts from θ = 0 again, which would make the picture flicker.
    const bool refitting = step_ < 0 && std::ssize(settled_theta_) == context.problem.design.size();
    findings.fit = fit_.candidate("the fit", Ink::text,
                                  refitting ? LogisticScore(context.problem, settled_theta_) : model.score());
  }
  if (shows_optimum) findings.optimum = optimum_ahead(model);
  if (context.scene.view.perceptron && line_) findings.perceptron = &*line_;
  return findings;
}

bool Studies::run_perceptron(const Context& context, Budget& budget) {
  if (!context.scene.view.perceptron || perceptron_is_done_) return true;
  if (!perceptron_) {
    const ModelOptions& options = context.scene.model;
    const LabelledRows& rows = model_of(context).rows();
    const Order order = options.order == Order::manual ? Order::cyclic : options.order;
    perceptron_.emplace(Inequalities::binary(rows.design, rows.classes, rows.positive),
                        PerceptronOptions{options.rule, order, options.seed});
    perceptron_state_ = perceptron_->start();
  }
  Perceptron::State& state = perceptron_state_;
  bool ended = false;
  while (!ended && state.updates < most_updates) {
    if (budget.exhausted()) return false;
    budget.spend(16);
    ended = perceptron_->step(state, budget) == Progress::ended;
  }
  line_ = {state.theta, state.updates, ended && state.ending == Perceptron::Ending::converged};
  perceptron_is_done_ = true;
  return true;
}

bool Studies::work(const Context& context, Budget& budget) {
  follow(context);
  return mine_.work(budget, false) && fit_.work(budget, false) && run_perceptron(context, budget);
}

}  // namespace linlab::logistic
