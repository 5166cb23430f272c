#pragma once

#include <vector>

#include "view/regression/fits.hpp"
#include "view/regression/studies.hpp"

// The cards of each topic. They need `Fits::optimum`, and those of formulas and loss `Fits::sums` too.
namespace linlab::regression {

std::vector<Card> result_cards(const Context& context, const Fits& fits);
std::vector<Card> formula_cards(const Context& context, const Fits& fits);
std::vector<Card> likelihood_cards(const Context& context, const Fits& fits);
std::vector<Card> loss_cards(const Context& context, const Fits& fits);
std::vector<Card> evaluation_cards(const Context& context, const DegreeStudy& degrees,
                                   const RedrawStudy& redraws);

/// The MSE in large type, with the curve's equation.
Paragraph mse_headline(const Context& context, const Curve& curve);
/// The scene's σ, or else the most likely one for this curve.
double shown_sigma(const Context& context, const Curve& curve);

/// Moves the two chosen entries of the user's θ to a place among the contours.
Command drag_parameters(const Context& context, const Fits& fits, Point to);

}  // namespace linlab::regression
