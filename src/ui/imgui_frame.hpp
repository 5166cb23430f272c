#pragma once

struct ImDrawList;

// A frame of Dear ImGui, of the size `ImGuiIO::DisplaySize`.
namespace linlab {

/// Returns the list to draw in.
ImDrawList* begin_frame();
/// Draws the frame in the current GL context.
void render_frame();

}  // namespace linlab
