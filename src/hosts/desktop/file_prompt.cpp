#include "hosts/desktop/file_prompt.hpp"

#include <imgui.h>

#include <string_view>
#include <utility>

#include "hosts/desktop/files.hpp"
#include "scene/json.hpp"
#include "scene/link.hpp"

namespace linlab {
namespace {

struct Wording {
  const char* question;
  const char* verb;
  std::string_view path;
};

Wording wording(Request request) {
  if (request == Request::share) return {"Save the scene as", "Save", "scene.json"};
  if (request == Request::export_results) return {"Save the plot as", "Save", "plot.svg"};
  return {"A CSV file, a scene file or a link. Files can also be dropped on the window.", "Open", ""};
}

}  // namespace

void FilePrompt::ask(Request request) {
  request_ = request;
  opening_ = true;
  path_ = {};
  wording(request).path.copy(path_.data(), path_.size() - 1);
}

void FilePrompt::add() {
  if (std::exchange(opening_, false)) ImGui::OpenPopup("file");
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal("file", nullptr,
                              ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize))
    return;
  ImGui::TextUnformatted(wording(request_).question);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(32 * ImGui::GetFontSize());
  confirmed_ = ImGui::InputText("##path", path_.data(), path_.size(),
                                ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  confirmed_ = ImGui::Button(wording(request_).verb) || confirmed_;
  ImGui::SameLine();
  if (ImGui::Button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || confirmed_)
    ImGui::CloseCurrentPopup();
  if (request_ == Request::share) {
    ImGui::SameLine();
    if (ImGui::Button("Copy a link instead")) {
      ImGui::SetClipboardText(scene_to_link(playground_.presenter().workbench().scene()).c_str());
      ImGui::CloseCurrentPopup();
    }
  }
  ImGui::EndPopup();
}

void FilePrompt::apply() {
  if (!std::exchange(confirmed_, false)) return;
  Presenter& presenter = playground_.presenter();
  const Scene& scene = presenter.workbench().scene();
  if (request_ == Request::share) {
    write_file(path_.data(), write_scene(scene));
  } else if (request_ == Request::export_results) {
    write_file(path_.data(), playground_.svg("plot", 960, 640));
  } else {
    presenter.apply(SetScene{open_scene(path_.data(), scene.model.kind)});
  }
}

}  // namespace linlab
