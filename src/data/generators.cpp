#include "data/generators.hpp"
