#pragma once

#include "view/lab.hpp"

namespace linlab {

Card features_card(const Context& context);

}  // namespace linlab
