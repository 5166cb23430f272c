#include "workbench/make_model.hpp"

#include "core/error.hpp"

namespace linlab {

std::unique_ptr<Model> make_model([[maybe_unused]] const std::shared_ptr<const Problem>& problem,
                                  const ModelOptions& options) {
  switch (options.kind) {
    case ModelKind::least_squares:
      break;

    case ModelKind::perceptron:
      break;

    case ModelKind::logistic:
      break;
  }
  throw Error("bad-value", "model.kind", "model.kind must be least-squares, perceptron or logistic.");
}

}  // namespace linlab
