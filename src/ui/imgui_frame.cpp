#include "ui/imgui_frame.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace linlab {

#ifdef LINLAB_DRAW_LISTS_ONLY

// Where the host has controls of its own, only Dear ImGui's draw list and fonts are used. This is what
// NewFrame and Render do for those, without linking its windows, navigation and settings.

ImDrawList* begin_frame() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  ImFontAtlas* atlas = context.IO.Fonts;
  ImFontAtlasUpdateNewFrame(atlas, ++context.FrameCount, true);
  ImGui::GetMainViewport()->Size = context.IO.DisplaySize;

  ImDrawListSharedData& shared = context.DrawListSharedData;
  shared.ClipRectFullscreen = {0, 0, context.IO.DisplaySize.x, context.IO.DisplaySize.y};
  shared.CurveTessellationTol = context.Style.CurveTessellationTol;
  shared.SetCircleTessellationMaxError(context.Style.CircleTessellationMaxError);
  shared.InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex |
                        ImDrawListFlags_AntiAliasedFill;
  shared.InitialFringeScale = 1;
  shared.FontAtlas = atlas;
  ImFontAtlasUpdateDrawListsSharedData(atlas);
  return ImGui::GetBackgroundDrawList();
}

void render_frame() {
  // The back end frees the textures of this list, when it is told to, if they have one owner.
  ImVector<ImTextureData*>& textures = ImGui::GetPlatformIO().Textures = ImGui::GetIO().Fonts->TexList;
  for (ImTextureData* texture : textures) texture->RefCount = 1;

  ImDrawData frame;
  frame.Valid = true;
  frame.DisplaySize = ImGui::GetIO().DisplaySize;
  frame.FramebufferScale = {1, 1};
  frame.Textures = &textures;
  frame.AddDrawList(ImGui::GetBackgroundDrawList());
  ImGui_ImplOpenGL3_RenderDrawData(&frame);
}

#else

ImDrawList* begin_frame() {
  ImGui::NewFrame();
  return ImGui::GetBackgroundDrawList();
}

void render_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

#endif

}  // namespace linlab
