#pragma once

#include <memory>

#include "scene/scene.hpp"
#include "workbench/model.hpp"
#include "workbench/problem.hpp"

namespace linlab {

/// The model of `options.kind`, at step 0 and before any work. Throws `Error`.
std::unique_ptr<Model> make_model(const std::shared_ptr<const Problem>& problem, const ModelOptions& options);
/// Its part for least squares and logistic regression.
std::unique_ptr<Model> make_fitted_model(const std::shared_ptr<const Problem>& problem,
                                         const ModelOptions& options);

/// The web host starts with the code of the binary perceptron alone (docs/architecture.md). Until it
/// clears this, `make_model` throws "labs-not-loaded" for any other model.
inline bool only_binary_perceptron = false;

}  // namespace linlab
