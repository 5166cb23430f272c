#include "view/perceptron/along_theta.hpp"

#include <algorithm>

namespace linlab {
namespace {

void normalise(Vector& v) {
  const double length = norm(v);
  for (double& entry : v) entry = length > 0 ? entry / length : 0;
}

/// The first principal direction across `normal`, by power iteration on a few hundred rows.
Vector widest_across(const MatrixView& x, const Vector& normal) {
  const int stride = std::max(1, x.rows / 200);
  Vector mean(x.columns);
  const int used = (x.rows + stride - 1) / stride;
  for (int i = 0; i < x.rows; i += stride) add_multiple(mean, 1.0 / used, x.row(i));

  Vector direction(x.columns);
  for (int j = 0; j < x.columns; ++j) direction[j] = 1 / (j + 1.5);
  for (int round = 0;; ++round) {
    add_multiple(direction, -dot(direction, normal), normal);
    normalise(direction);
    if (round == 8) return direction;
    Vector next(x.columns);
    for (int i = 0; i < x.rows; i += stride) {
      const double along = dot(direction, x.row(i)) - dot(direction, mean);
      add_multiple(next, along, x.row(i));
      add_multiple(next, -along, mean);
    }
    direction = next;
  }
}

}  // namespace

std::vector<Point> project_along(const Design& design, Row theta) {
  const MatrixView& x = design.features;
  Vector normal(theta.begin(), theta.begin() + x.columns);
  const double length = norm(normal);
  const double offset = design.bias && length > 0 ? theta.back() / length : 0;
  normalise(normal);
  if (length == 0 && !normal.empty()) normal[0] = 1;
  const Vector across = x.columns > 1 ? widest_across(x, normal) : Vector();
  std::vector<Point> points(x.rows);
  for (int i = 0; i < x.rows; ++i) points[i] = {dot(normal, x.row(i)) + offset, dot(across, x.row(i))};
  return points;
}

}  // namespace linlab
