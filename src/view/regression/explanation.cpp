#include "view/regression/explanation.hpp"

#include <fmt/format.h>

#include "view/format.hpp"

namespace linlab::regression {
namespace {

Text explain_divergence(const Context& context) {
  const ModelOptions& options = context.scene.model;
  const std::optional<double> limit = model_of(context).largest_stable_step();
  Text text{bold("Diverged. ", Ink::warning)};
  if (!limit) {
    text.push_back({"The features are too large for any step size. Standardise the inputs."});
    return text;
  }
  text.push_back({fmt::format("With η = {}, steps overshoot the valley and land higher on the other side.",
                              number(options.step_size))});
  if (context.shows(Part::answers)) {
    text.push_back(
        {options.solver == Solver::gradient ? " The limit here is η < " : " No step can do that if η < "});
    text.push_back(bold(number(*limit, 6)));
    text.push_back({options.solver == Solver::gradient ? ": 2 over the steepest curvature." : "."});
  }
  return text;
}

Text explain_update(const Context& context, const Timeline<Descent>& descent) {
  const Descent::State& now = descent.now();
  const Vector& before = descent.before()->theta;
  const bool one_row = now.row >= 0;
  const Vector gradient =
      one_row ? descent.algorithm().row_gradient(before, now.row) : descent.algorithm().gradient(before);
  const int most = 4;
  return {{fmt::format("{}θ ← θ − η·∇L = {} − {}·",
                       one_row ? fmt::format("For point {} alone, ", count(now.row + 1)) : "",
                       tuple(before, 4, most), number(context.scene.model.step_size))},
          bold(tuple(gradient, 4, most), Ink::update),
          {" = "},
          bold(tuple(now.theta, 6, most))};
}

}  // namespace

Text explain_step(const Context& context) {
  const RegressionModel& model = model_of(context);
  const Timeline<Descent>* descent = model.descent();
  if (descent == nullptr || context.problem.design.rows() == 0) return {};
  const ModelOptions& options = context.scene.model;
  const std::string steps = count(descent->position().step, "step");
  const std::string theta = tuple(descent->now().theta, 6);
  const bool unstable =
      options.solver == Solver::gradient && options.step_size > model.largest_stable_step().value_or(1e308);
  switch (model.status()) {
    case Status::diverged:
      return explain_divergence(context);
    case Status::converged:
      return {bold("Converged", Ink::optimum),
              {fmt::format(" after {}: the gradient vanishes at θ = ", steps)},
              bold(theta)};
    case Status::limit:
      return {bold("Stopped"),
              {fmt::format(" at the limit of {}, with θ = ", steps)},
              bold(theta),
              {options.solver == Solver::stochastic ? ". Each point pulls its own way, so θ keeps wandering."
               : unstable                           ? ". It is diverging: η is too large."
                          : ". The valley is long and flat; a larger η or standardised inputs may help."}};
    default:
      break;
  }
  if (descent->before() != nullptr) return explain_update(context, *descent);
  if (descent->position().step > 0) return {{fmt::format("After {}, θ = ", steps)}, bold(theta)};
  return {{"Descent starts at θ = "}, bold(theta), {" and steps against the gradient of the loss."}};
}

std::string hint(const Context& context, const Fits& fits) {
  const std::size_t inputs = context.problem.data.inputs.size();
  if (context.problem.design.rows() == 0)
    return inputs <= 2 ? "Click in the plot to add points." : "Choose some data.";
  switch (context.scene.view.topic) {
    case Topic::likelihood:
      return fmt::format("Change σ: the likelihood changes, but the best {} does not.", shape_name(context));
    case Topic::loss:
      return fits.descent ? "Press Play, then try a larger step size." : "Drag the ring among the contours.";
    case Topic::evaluation:
      return "Raise the degree, then press Draw again.";
    default:
      if (fits.mine)
        return inputs == 1 ? "Drag the handles to make the squares small."
                           : "Move the sliders to make the MSE small.";
      return inputs <= 2 ? "Drag a point, or click to add one."
                         : "The nearer the points are to the diagonal, the better the fit.";
  }
}

}  // namespace linlab::regression
