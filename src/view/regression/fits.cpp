#include "view/regression/fits.hpp"

#include <cmath>
#include <utility>

namespace linlab::regression {
namespace {

/// Enough for the data that is placed by hand, whose cards then never wait for a later frame.
constexpr std::int64_t work_within_a_frame = 400'000;

/// The best θ, with 0 for what only the rounding of the data put there: y = 0.1x has no bias of 10⁻¹⁷.
Vector tidy_theta(const LeastSquares& optimum) {
  const Moments& moments = optimum.moments();
  Vector theta = optimum.fit().theta;
  if (optimum.fit().solution != Solution::unique) return theta;
  for (int j = 0; j < std::ssize(theta); ++j) {
    const double scaled = std::ldexp(theta[j], moments.target_exponent() - moments.basis().exponent(j));
    if (std::abs(scaled) * moments.basis().sizes()[j] < 1e-15 * moments.target_size()) theta[j] = 0;
  }
  return theta;
}

}  // namespace

const RegressionModel& model_of(const Context& context) {
  return static_cast<const RegressionModel&>(context.model);
}

bool reveals_optimum(const Context& context) {
  return context.scene.view.optimum && context.shows(Part::answers);
}

bool FitKeeper::work(const Context& context, Budget& budget) {
  const ViewOptions& view = context.scene.view;
  if (view.weights.empty() && view.topic != Topic::formulas && view.topic != Topic::loss) {
    if (summed_problem_.get() != &context.problem) sums_.reset();
    return true;
  }
  if (summed_problem_.get() != &context.problem) {
    summed_problem_ = model_of(context).problem();
    summing_ = std::make_shared<Moments>(
        Moments::unshifted(context.problem.design.features, context.problem.data.training.y));
  }
  if (!summing_->work(budget)) return false;
  sums_ = summing_;
  return true;
}

void FitKeeper::refresh(const Context& context) {
  const RegressionModel& model = model_of(context);
  if (model.optimum() && (context.scene.model.solver == Solver::exact || model.descent() != nullptr)) {
    problem_ = model.problem();
    optimum_ = model.optimum();
    theta_ = model.theta();
    if (model.risk()) risk_ = *model.risk();
    Budget budget(work_within_a_frame);
    work(context, budget);
  }
  const Problem& now = context.problem;
  if (problem_ &&
      (problem_->design.size() != now.design.size() || problem_->data.inputs != now.data.inputs)) {
    optimum_.reset();
  }
  if (sums_ && sums_->constant() != now.design.features.columns) sums_.reset();
}

Fits FitKeeper::fits(const Context& context) {
  refresh(context);
  if (!optimum_ || optimum_->moments().rows() == 0 || context.problem.design.rows() == 0) return {};
  const RegressionModel& model = model_of(context);
  Fits fits{.optimum = optimum_, .sums = sums_, .risk = risk_};
  fits.lagging = optimum_ != model.optimum() || !model.risk() || (sums_ && sums_ != summing_);
  const auto curve = [&](std::string name, Ink ink, const Vector& theta) {
    return Curve{
        std::move(name), ink, theta, {problem_->features, theta}, optimum_->moments().residuals_of(theta)};
  };
  if (reveals_optimum(context)) {
    fits.best = {"best " + shape_name(context), Ink::optimum, tidy_theta(*optimum_),
                 Predictor(problem_->features, optimum_), optimum_->fit().residuals};
  }
  if (context.scene.model.solver != Solver::exact) fits.descent = curve("descent", Ink::text, theta_);
  if (const Vector& weights = context.scene.view.weights; !weights.empty()) {
    fits.mine = curve("my " + shape_name(context), Ink::update, weights);
  }
  return fits;
}

std::string shape_name(const Context& context) {
  if (context.problem.data.inputs.size() > 1) return "fit";
  return context.problem.features.is_affine() ? "line" : "curve";
}

std::string capitalized(std::string name) {
  name[0] += 'A' - 'a';
  return name;
}

double mean_target(const Dataset& data) {
  double mean = 0;
  for (const double y : data.training.y) mean += y / data.training.size();
  return mean;
}

}  // namespace linlab::regression
