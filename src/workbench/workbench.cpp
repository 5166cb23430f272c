#include "workbench/workbench.hpp"
