// The plotting area as a rectangle, from four vertices without attributes.
out vec2 place;  // From (0, 0) at its lower left corner to (1, 1).

uniform vec4 area;  // That corner and its size, in clip space.

void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(area.xy + place * area.zw, 0.0, 1.0);
}
