#pragma once

#include <memory>

#include "view/lab.hpp"

namespace linlab {

std::unique_ptr<Lab> make_logistic_lab();

}  // namespace linlab
