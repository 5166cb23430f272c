#pragma once

#include <functional>
#include <span>
#include <string>

#include "view/regression/fits.hpp"

// The data plot, by the number of inputs. `others` are the fits of other samples.
namespace linlab::regression {

/// One input: the target against it, with the curves, the residuals and their squares.
Figure curve_plot(const Context& context, const Fits& fits, std::span<const Predictor> others);
/// Two inputs: the fit as a coloured field with contours, under points coloured by their target.
Figure field_plot(const Context& context, const Fits& fits, std::span<const Predictor> others);
/// More: the actual target against the predicted one.
Figure prediction_plot(const Context& context, const Fits& fits);

/// Draws the training rows at `figure.rows`, and the test rows hollow.
void add_points(Figure& figure, std::span<const Point> test_places);
/// Joins each point to the height in `ends`; of many points, only evenly spaced ones.
void add_residuals(Figure& figure, const std::function<double(int row)>& ends);
/// "The best line is ŷ = 0.8x + 1.4, with MSE 0.72." for each curve that is shown.
std::string describe(const Context& context, const Fits& fits);

/// Lines are drawn for every this-manieth of `count` rows, so that there are at most `most`.
inline int stride_for(std::size_t count, int most) { return static_cast<int>(count - 1 + most) / most; }

}  // namespace linlab::regression
