#pragma once

#include <span>

#include "ui/canvas.hpp"

namespace linlab {

/// The part of a layout that the viewport shows, and the device pixels to a CSS pixel.
struct Viewport {
  Box region;
  float ratio = 1;
};

/// The GL programs for what grows with the number of pixels or of points.
class Shaders {
 public:
  Shaders();
  ~Shaders();
  Shaders(const Shaders&) = delete;
  Shaders& operator=(const Shaders&) = delete;

  void field(const Viewport& viewport, const Theme& theme, const Box& area, const Field& field) const;
  void contours(const Viewport& viewport, const Box& area, const Contours& contours, const Pen& pen) const;
  void dots(const Viewport& viewport, const Theme& theme, std::span<const Dot> dots, float radius,
            float line_width) const;

 private:
  void shade(const Viewport& viewport, const Box& area, const Samples& samples, int mode, Colour ink) const;

  unsigned field_program_ = 0;
  unsigned marker_program_ = 0;
  unsigned samples_texture_ = 0;
  unsigned marker_buffer_ = 0;
  unsigned field_vertices_ = 0;
  unsigned marker_vertices_ = 0;
};

}  // namespace linlab
