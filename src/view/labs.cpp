#include "view/labs.hpp"

#include "view/logistic/logistic_lab.hpp"
#include "view/multiclass/multiclass_lab.hpp"
#include "view/perceptron/perceptron_lab.hpp"
#include "view/regression/regression_lab.hpp"

namespace linlab {

LabId lab_of(const Scene& scene, const Dataset& data) {
  if (scene.model.kind == ModelKind::least_squares) return LabId::regression;
  if (scene.model.kind == ModelKind::logistic) return LabId::logistic;
  const bool binary =
      scene.model.joint_map ? scene.model.joint_map == JointMapKind::binary : data.positive.has_value();
  return binary ? LabId::perceptron : LabId::multiclass;
}

std::unique_ptr<Lab> make_lab(LabId lab) {
  switch (lab) {
    case LabId::regression:
      return make_regression_lab();
    case LabId::multiclass:
      return make_multiclass_lab();
    case LabId::logistic:
      return make_logistic_lab();
    case LabId::perceptron:
      break;
  }
  return make_perceptron_lab();
}

Scene opening_scene(LabId lab) {
  switch (lab) {
    case LabId::regression:
      return {.data = {GeneratorOptions{.name = "line", .count = 16}}, .model = {ModelKind::least_squares}};
    case LabId::multiclass:
      return {.data = {PresetSource{"three-clouds"}},
              .model = {ModelKind::perceptron, JointMapKind::multiclass}};
    case LabId::logistic:
      return {.data = {GeneratorOptions{.name = "clouds", .count = 60, .noise = 1.5}},
              .model = {ModelKind::logistic},
              .step = end_of_run};
    case LabId::perceptron:
      break;
  }
  return {.data = {GeneratorOptions{.name = "gap", .count = 36, .seed = 46}}};
}

}  // namespace linlab
