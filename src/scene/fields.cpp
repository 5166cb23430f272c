#include "scene/fields.hpp"
