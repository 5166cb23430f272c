#pragma once

#include <span>
#include <vector>

#include "core/joint_map.hpp"
#include "core/matrix.hpp"

namespace linlab {

/// "This row's own label must outscore this rival."
struct Inequality {
  int row = 0;
  int rival = 0;
  bool operator==(const Inequality&) const = default;
};

struct WeightedInequality {
  Inequality inequality;
  double weight = 0;
};

/// An inequality with its θ·a.
struct Evaluated {
  Inequality inequality;
  double value = 0;
};

/// The system θ·a > 0, with one a = φ(xᵢ, yᵢ) − φ(xᵢ, y) for each row i and each label y ≠ yᵢ.
/// The vectors are never stored. Cheap to copy; the rows must outlive it.
class Inequalities {
 public:
  /// Row i of `x` has the label `labels[i]`.
  Inequalities(SharedJointMap map, MatrixView x, std::vector<int> labels);
  /// aᵢ = yᵢ·(φ(xᵢ), 1), where yᵢ is +1 if `classes[i]` is `positive` and −1 if not.
  static Inequalities binary(const Design& design, std::span<const int> classes, int positive);
  /// The rows of `vectors` are the aᵢ themselves.
  static Inequalities bare(MatrixView vectors);
  /// The same labels with other rows, or another map.
  Inequalities with(SharedJointMap map, MatrixView x) const;

  const JointMap& map() const { return *map_; }
  const SharedJointMap& shared_map() const { return map_; }
  const MatrixView& x() const { return x_; }
  int rows() const { return x_.rows; }
  int size() const { return map_->size(); }
  int label(int row) const { return (*labels_)[row]; }
  /// The number of inequalities in each row.
  int rivals() const { return map_->labels() - 1; }
  /// The row's inequalities in order, for `k` from 0 to `rivals()` − 1.
  Inequality at(int row, int k) const { return {row, k < label(row) ? k : k + 1}; }
  /// The multiply-adds that it takes to evaluate a row.
  int row_cost() const { return map_->shape().score_cost + 4; }

  /// a
  Vector vector(Inequality inequality) const;
  void write_vector(Inequality inequality, std::span<double> a) const;
  /// θ·a, as the difference of two scores.
  double value(Inequality inequality, Row theta) const;
  /// The inequality with the lowest θ·a in the rows from `begin` up to `end`; of equals, the first.
  /// Its value is +∞ if there is none.
  Evaluated lowest(Row theta, int begin, int end) const;
  /// The first of these rows that has a θ·a ≤ 0, or `end`.
  int first_not_positive(Row theta, int begin, int end) const;
  /// The largest ‖a‖ in these rows.
  double longest(int begin, int end) const;

 private:
  SharedJointMap map_;
  MatrixView x_;
  std::shared_ptr<const std::vector<int>> labels_;
};

}  // namespace linlab
