#include "core/logistic_loss.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>

#include "core/elementary.hpp"
#include "core/lanes.hpp"

namespace linlab {
namespace {

using LaneBits = std::int64_t __attribute__((vector_size(16)));

constexpr int block_rows = 64;
constexpr int tile = 4;  ///< Two columns are multiplied by this many at once.

void store_lanes(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }
Lanes absolute(Lanes x) { return __builtin_elementwise_abs(x); }

/// log(1 + x) for x ≥ 0. The quotient makes up for the rounding of 1 + x.
double log_of_one_plus(double x) {
  const double sum = 1 + x;
  return sum == 1 ? x : portable::log(sum) * x / (sum - 1);
}

/// exp(−x) for x ≥ 0, as 2ᵏ·exp(r) with a small r. From x = 300 on it is 0, which keeps slow
/// subnormal numbers out of the sums.
Lanes decay(Lanes x) {
  constexpr double rounder = 0x1.8p52;  // Adding it leaves the nearest whole number in the low bits.
  const Lanes rounded = rounder - x * std::numbers::log2e;
  const Lanes k = rounded - rounder;
  // NOLINTNEXTLINE(modernize-use-std-numbers): ln 2 in two pieces, so that the first product is exact.
  const Lanes r = -x - k * 0x1.62e42feep-1 - k * 0x1.a39ef35793c76p-33;
  const Lanes r2 = r * r;
  const Lanes r4 = r2 * r2;
  // Taylor's series, in groups that the processor can work on side by side.
  const Lanes low = r + r2 * (1. / 2 + r * (1. / 6));
  const Lanes middle = (1. / 24 + r * (1. / 120)) + r2 * (1. / 720 + r * (1. / 5040));
  const Lanes high = (1. / 40320 + r * (1. / 362880)) + r2 * (1. / 3628800 + r * (1. / 39916800));
  const Lanes series = 1 + (low + r4 * (middle + r4 * (high + r4 * (1. / 479001600))));
  const LaneBits power = (std::bit_cast<LaneBits>(rounded) + 1023) << 52;
  return std::bit_cast<Lanes>(std::bit_cast<LaneBits>(series * std::bit_cast<Lanes>(power)) & (x < 300));
}

/// The dot products of two columns with `tile` others; columns lie `block_rows` apart.
std::array<double, 2 * std::size_t{tile}> products(const double* left, const double* right, int count) {
  std::array<Lanes, 2 * std::size_t{tile}> sums{};
  for (int i = 0; i < count; i += 2) {
    const Lanes first = load_lanes(left + i);
    const Lanes second = load_lanes(left + block_rows + i);
    for (std::ptrdiff_t k = 0; k < tile; ++k) {
      const Lanes other = load_lanes(right + k * block_rows + i);
      sums[k] += first * other;
      sums[tile + k] += second * other;
    }
  }
  std::array<double, 2 * std::size_t{tile}> totals{};
  for (std::size_t k = 0; k < totals.size(); ++k) totals[k] = sums[k][0] + sums[k][1];
  return totals;
}

}  // namespace

double sigmoid(double score) {
  const double e = portable::exp(-std::abs(score));
  return (score >= 0 ? 1 : e) / (1 + e);
}

double logistic_loss(double margin) {
  return std::max(-margin, 0.0) + log_of_one_plus(portable::exp(-std::abs(margin)));
}

/// A few rows, stored column by column so that every loop works on two rows at once. An odd last
/// row gets a neighbour that counts for nothing.
class LogisticLoss::Block {
 public:
  explicit Block(const LogisticLoss& loss)
      : loss_(loss),
        features_(Matrix::zeros(loss.size() + tile, block_rows)),
        weighted_(Matrix::zeros(loss.size() + 2, block_rows)),
        unmixed_(Matrix::zeros(loss.axes_ ? loss.axes_->columns : 0, block_rows)) {}

  void load(int first, int count) {
    count_ = count;
    const LabelledRows& rows = loss_.rows_;
    for (int i = 0; i < count; ++i) signs_[i] = rows.sign(first + i);
    Matrix& columns = loss_.axes_ ? unmixed_ : features_;
    load_columns(first, columns);
    if (rows.design.bias) std::fill_n(&columns(rows.design.features.columns, 0), count, 1.0);
    for (int j = 0; count % 2 == 1 && j < rows.design.size(); ++j) columns(j, count) = 0;
    for (int k = 0; loss_.axes_ && k < loss_.size(); ++k)
      combine(loss_.axes_->row(k), unmixed_, &features_(k, 0));
  }

  /// Returns the rows' loss, and keeps its two derivatives by each row's score.
  double evaluate(Row theta) {
    std::array<double, block_rows> scores;
    combine(theta, features_, scores.data());
    if (count_ % 2 == 1) {
      signs_[count_] = 1;
      scores[count_] = 1000;
    }
    Lanes linear{};
    Lanes product{};  // Π(1 + eᵢ) − 1, so that one logarithm serves all rows and small terms survive.
    for (int i = 0; i < count_; i += 2) {
      const Lanes y = load_lanes(&signs_[i]);
      const Lanes margin = y * load_lanes(&scores[i]);
      const Lanes e = decay(absolute(margin));
      const Lanes likelier = 1 / (1 + e);
      const Lanes rarer = e * likelier;
      linear += absolute(margin) - margin;
      product += e + product * e;
      store_lanes(&weighted_(0, i), -y * (margin < 0 ? likelier : rarer));
      store_lanes(&curvatures_[i], likelier * rarer);
    }
    return (linear[0] + linear[1]) / 2 + log_of_one_plus(product[0] + product[1] + product[0] * product[1]);
  }

  /// Column 0 of `weighted_` makes the gradient, and column j + 1 the Hessian's row j.
  void add_derivatives(LossSums& sums) {
    const int size = loss_.size();
    const int last = sums.hessian.rows;
    for (int j = 0; j < last; ++j) {
      const double* feature = &features_(j, 0);
      double* weighted = &weighted_(j + 1, 0);
      for (int i = 0; i < count_; i += 2) {
        store_lanes(weighted + i, load_lanes(&curvatures_[i]) * load_lanes(feature + i));
      }
    }
    for (int left = 0; left <= last; left += 2) {
      for (int right = 0; right < (left == 0 ? size : std::min(left + 1, size)); right += tile) {
        const auto totals = products(&weighted_(left, 0), &features_(right, 0), count_);
        double* first = left == 0 ? sums.gradient.data() : &sums.hessian(left - 1, 0);
        for (int k = 0; k < tile && right + k < size; ++k) {
          first[right + k] += totals[k];
          if (left < last) sums.hessian(left, right + k) += totals[tile + k];
        }
      }
    }
  }

 private:
  void load_columns(int first, Matrix& columns) const {
    const MatrixView& rows = loss_.rows_.design.features;
    const Basis* basis = loss_.basis_;
    if (basis && !basis->is_linear()) {
      Vector conditioned(rows.columns);
      for (int i = 0; i < count_; ++i) {
        basis->condition(rows.row(first + i), conditioned);
        for (int j = 0; j < rows.columns; ++j) columns(j, i) = conditioned[j];
      }
      return;
    }
    for (int j = 0; j < rows.columns; ++j) {
      const double centre = basis ? basis->centres()[j] : 0;
      const double scale = basis ? basis->scales()[j] : 1;
      const double* from = rows.row(first).data() + j;
      const std::ptrdiff_t stride = rows.stride;
      double* to = &columns(j, 0);
      const int count = count_;
      int i = 0;
      for (; i + 1 < count; i += 2)
        store_lanes(to + i, (Lanes{from[i * stride], from[(i + 1) * stride]} - centre) * scale);
      if (i < count) to[i] = (from[i * stride] - centre) * scale;
    }
  }

  /// Writes Σ factors[j]·(column j), for a few rows at a time so that the sums stay in registers.
  void combine(Row factors, const Matrix& columns, double* sum) const {
    for (int i = 0; i < count_; i += 2 * tile) {
      std::array<Lanes, tile> sums{};
      const double* column = columns.values.data() + i;
      for (const double factor : factors) {
        for (std::ptrdiff_t k = 0; k < tile && factor != 0; ++k)
          sums[k] += factor * load_lanes(column + 2 * k);
        column += block_rows;
      }
      for (std::ptrdiff_t k = 0; k < tile; ++k) store_lanes(sum + i + 2 * k, sums[k]);
    }
  }

  const LogisticLoss& loss_;
  int count_ = 0;
  Matrix features_;
  Matrix weighted_;
  Matrix unmixed_;
  std::array<double, block_rows> signs_{};
  std::array<double, block_rows> curvatures_{};
};

LossSums LogisticLoss::begin(bool with_hessian) const {
  const int side = with_hessian ? size() : 0;
  return {.gradient = Vector(size()), .hessian = Matrix::zeros(side, side)};
}

bool LogisticLoss::add_rows(Row theta, LossSums& sums, Budget& budget) const {
  if (sums.next_row == rows()) return true;
  const std::int64_t row_cost = 12 + size() * (2 + sums.hessian.rows / 4 + (axes_ ? axes_->columns / 4 : 0));
  Block block(*this);
  budget.spend(500);
  do {
    const int count = std::min(block_rows, rows() - sums.next_row);
    block.load(sums.next_row, count);
    sums.loss += block.evaluate(theta);
    block.add_derivatives(sums);
    sums.next_row += count;
    budget.spend(count * row_cost);
  } while (sums.next_row < rows() && !budget.exhausted());
  return sums.next_row == rows();
}

}  // namespace linlab
