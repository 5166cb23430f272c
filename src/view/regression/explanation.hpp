#pragma once

#include <string>

#include "view/regression/fits.hpp"

namespace linlab::regression {

/// The descent's current step in words and numbers, or how it ended. Empty under the closed form.
Text explain_step(const Context& context);

/// One line on what to try in the current topic.
std::string hint(const Context& context, const Fits& fits);

}  // namespace linlab::regression
