#include "workbench/make_model.hpp"

#include "core/error.hpp"
#include "workbench/classifier.hpp"
#include "workbench/logistic_model.hpp"
#include "workbench/perceptron_model.hpp"
#include "workbench/regression_model.hpp"

namespace linlab {

// Never inlined, so that src/hosts/web/first_visit.cpp can stand in for it.
[[gnu::noinline]] std::unique_ptr<Model> make_fitted_model(const std::shared_ptr<const Problem>& problem,
                                                           const ModelOptions& options) {
  if (options.kind == ModelKind::logistic) return std::make_unique<LogisticModel>(problem, options);
  return std::make_unique<RegressionModel>(problem, options);
}

std::unique_ptr<Model> make_model(const std::shared_ptr<const Problem>& problem,
                                  const ModelOptions& options) {
  const bool perceptron = options.kind == ModelKind::perceptron;
  const bool binary = joint_map_of(options, problem->data) == JointMapKind::binary;
  if (only_binary_perceptron && !(perceptron && binary)) {
    throw Error("labs-not-loaded", "model", "The code of this lab has not been loaded.");
  }
  if (!perceptron) return make_fitted_model(problem, options);
  return std::make_unique<PerceptronModel>(problem, options);
}

}  // namespace linlab
