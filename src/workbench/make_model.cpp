#include "workbench/make_model.hpp"

#include <utility>

#include "workbench/logistic_model.hpp"
#include "workbench/perceptron_model.hpp"
#include "workbench/regression_model.hpp"

namespace linlab {

std::unique_ptr<Model> make_model(const std::shared_ptr<const Problem>& problem,
                                  const ModelOptions& options) {
  switch (options.kind) {
    case ModelKind::least_squares:
      return std::make_unique<RegressionModel>(problem, options);
    case ModelKind::perceptron:
      return std::make_unique<PerceptronModel>(problem, options);
    case ModelKind::logistic:
      return std::make_unique<LogisticModel>(problem, options);
  }
  std::unreachable();
}

}  // namespace linlab
