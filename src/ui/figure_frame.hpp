#pragma once

#include "ui/canvas.hpp"
#include "ui/style.hpp"
#include "view/figure.hpp"

// What stands around a figure's marks: axes, their labels and the legend.
namespace linlab {

/// What is left of `box` for the marks.
Box plotting_area(const Figure& figure, const Box& box, const Style& style);

void paint_grid(const Figure& figure, const Box& area, const Style& style, Canvas& canvas);
void paint_frame(const Figure& figure, const Box& box, const Box& area, const Style& style, Canvas& canvas);

}  // namespace linlab
