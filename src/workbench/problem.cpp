#include "workbench/problem.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "scene/source.hpp"

namespace linlab {

Matrix evaluate_features(const FeatureMap& features, const Examples& examples, const Table& table) {
  Matrix values = Matrix::zeros(examples.size(), features.size() - (features.bias() ? 1 : 0));
  for (int i = 0; i < values.rows; ++i) {
    const std::span<double> row = values.row(i);
    features.evaluate(examples.x.row(i), row);
    for (int j = 0; j < values.columns; ++j) {
      if (std::isfinite(row[j])) continue;
      throw Error("undefined-feature", "features",
                  fmt::format("The feature {} is undefined or too large on {} {}. Change the feature, or "
                              "change or remove that row.",
                              features.names()[j], table.lines.empty() ? "row" : "line",
                              table.line(examples.table_rows[i])));
    }
  }
  return values;
}

std::shared_ptr<const Problem> make_problem(const Scene& scene) {
  return make_problem(scene, table_of(scene.data.source));
}

std::shared_ptr<const Problem> make_problem(const Scene& scene, std::shared_ptr<const Table> table) {
  Dataset data = select(table, scene.data.selection, task_of(scene.model));
  FeatureMap features(scene.features, data.training.x);
  Design design{data.training.x, features.bias()};
  std::shared_ptr<const Matrix> storage;
  if (!features.is_identity()) {
    storage = std::make_shared<const Matrix>(evaluate_features(features, data.training, *table));
    design.features = storage->view();
    // The test rows are scored later, where a refusal would come too late.
    evaluate_features(features, data.test, *table);
  }
  return std::make_shared<const Problem>(
      Problem{std::move(table), std::move(data), std::move(features), design, std::move(storage)});
}

}  // namespace linlab
