#pragma once

#include "view/lab.hpp"
#include "workbench/perceptron_model.hpp"

namespace linlab {

/// The data plot of the binary perceptron.
Figure binary_plot(const Context& context, const PerceptronModel& model);

/// Rings the violated rows and the one just used, at `figure.rows`, and names both in the legend.
void add_run_rings(const PerceptronModel& model, Figure& figure);

}  // namespace linlab
