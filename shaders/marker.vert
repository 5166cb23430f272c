// One square per marker, just large enough for its shape and its rim.
layout(location = 0) in vec2 centre;  // In CSS pixels.
layout(location = 1) in vec4 marker_colour;
layout(location = 2) in float shape_index;

out vec2 offset;  // From the centre, in device pixels.
flat out vec4 fill;
flat out vec4 star;

uniform vec4 to_clip;  // Clip space is centre * to_clip.xy + to_clip.zw.
uniform float ratio;
uniform float radius;
uniform vec4 stars[10];  // See Star in ui/shapes.hpp.

void main() {
  fill = marker_colour;
  star = stars[int(shape_index)];
  vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (radius * star.y + min(radius, 2.5));
  offset = corner * ratio;
  star.yz *= radius * ratio;
  gl_Position = vec4((centre + corner) * to_clip.xy + to_clip.zw, 0.0, 1.0);
}
