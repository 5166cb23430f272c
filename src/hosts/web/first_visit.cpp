// What a first visit does without. Linked in place of the real definitions, these leave in the program
// only what the binary perceptron needs; tools/split.mjs moves all else to linlab-more.wasm.
// The real ones must not be reached before that has arrived.
#include "ui/playground.hpp"
#include "view/logistic/logistic_lab.hpp"
#include "view/multiclass/multiclass_lab.hpp"
#include "view/regression/regression_lab.hpp"
#include "workbench/make_model.hpp"

// NOLINTBEGIN(readability-named-parameter, readability-convert-member-functions-to-static)
namespace linlab {

// Behind `only_binary_perceptron`.
std::unique_ptr<Model> make_fitted_model(const std::shared_ptr<const Problem>&, const ModelOptions&) {
  return {};
}
std::unique_ptr<Lab> make_logistic_lab() { return {}; }
std::unique_ptr<Lab> make_multiclass_lab() { return {}; }
std::unique_ptr<Lab> make_regression_lab() { return {}; }

// Called only by a dialog, which web/playground/parts.ts loads together with it.
std::string Playground::svg(std::string_view, float, float) { return {}; }

}  // namespace linlab
// NOLINTEND(readability-named-parameter, readability-convert-member-functions-to-static)
