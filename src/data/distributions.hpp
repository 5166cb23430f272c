#pragma once

#include <cmath>

#include "data/generators.hpp"
#include "data/table.hpp"

// The generators of points. Saved links depend on every draw; docs/scene.md defines them.
namespace linlab {

Table draw_gap(const GeneratorOptions& options);
Table draw_bands(const GeneratorOptions& options);
Table draw_clouds(const GeneratorOptions& options);
Table draw_xor(const GeneratorOptions& options);
Table draw_rings(const GeneratorOptions& options);
Table draw_words(const GeneratorOptions& options);

Table draw_line(const GeneratorOptions& options);
Table draw_plane(const GeneratorOptions& options);
Table draw_sine(const GeneratorOptions& options);

/// To the nearest multiple of 1/`scale`, so that points read well and make short links.
inline double rounded(double value, double scale) { return std::round(value * scale) / scale + 0.0; }

}  // namespace linlab
