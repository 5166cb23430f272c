#include "ui/control_layout.hpp"

#include <algorithm>

#include "view/slider.hpp"

namespace linlab {
namespace {

/// How far a line may be squeezed before it wraps; labels have that much padding.
constexpr float most_squeeze = 0.84F;

bool has_caption(const Control& control) {
  return control.captioned && control.role != Role::button && control.role != Role::checkbox &&
         control.role != Role::tabs;
}

float option_width(const Control& control, const Option& option, const Style& style) {
  return style.width(option.label, control.role == Role::tabs) + style.px(option.marker ? 39 : 22);
}

/// The room for an uncaptioned slider's readout, in coarse steps so that the track holds still.
float readout_width(const Control& slider, const Style& style) {
  const float width = style.width(value_text(slider));
  return style.px(width < style.px(58) ? 64 : width < style.px(104) ? 110 : 160);
}

/// How many of `widths` go on one line.
std::size_t line_length(std::span<const float> widths, float room, float gap) {
  std::size_t count = 1;
  float used = widths[0];
  while (count < widths.size() && (used + widths[count]) * most_squeeze + count * gap <= room)
    used += widths[count++];
  return count;
}

float sum(std::span<const float> values) {
  float total = 0;
  for (const float value : values) total += value;
  return total;
}

/// Segments wrap; tabs stay on one line.
void place_options(PlacedControl& placed, const Style& style) {
  const Control& control = *placed.control;
  const bool tabs = control.role == Role::tabs;
  const float gap = tabs ? 0 : style.px(4);
  const float height = placed.box.height;
  std::vector<float> widths;
  widths.reserve(control.options.size());
  for (const Option& option : control.options) widths.push_back(option_width(control, option, style));
  float top = placed.box.top;
  for (std::span<const float> rest = widths; !rest.empty(); top += height + gap) {
    const auto line = rest.first(tabs ? rest.size() : line_length(rest, placed.box.width, gap));
    const float extra = (placed.box.width - (line.size() - 1) * gap - sum(line)) / line.size();
    float left = placed.box.left;
    for (const float width : line) {
      placed.options.push_back({left, top, width + extra, height});
      left += width + extra + gap;
    }
    placed.box.height = top + height - placed.box.top;
    rest = rest.subspan(line.size());
  }
}

/// `room` has the height of the line's controls, and any caption stands above it.
PlacedControl place_control(const Control& control, const Box& room, const Style& style) {
  PlacedControl placed{.control = &control, .box = room};
  if (has_caption(control)) placed.caption = {room.left, room.top - style.px(18), room.width, style.px(17)};
  if (control.role == Role::segments || control.role == Role::tabs) place_options(placed, style);
  if (control.role == Role::slider) {
    Box& shared = control.captioned ? placed.caption : placed.box;
    const float width = control.captioned ? style.small_width(value_text(control)) + style.gap()
                                          : readout_width(control, style);
    shared.width -= std::min(width, 0.7F * shared.width);
    placed.readout = {shared.right(), shared.top, room.right() - shared.right(), shared.height};
  }
  return placed;
}

bool is_slim(const Control& control) {
  return control.role == Role::checkbox || control.role == Role::slider;
}

/// Returns the line's bottom.
float place_line(std::span<const Control> line, std::span<const float> widths, Box room, bool stretch,
                 const Style& style, std::vector<PlacedBlock>& placed) {
  const float extra = room.width - (line.size() - 1) * style.gap() - sum(widths);
  const auto sliders = std::ranges::count(line, Role::slider, &Control::role);
  const bool shared = extra < 0 || (stretch && sliders == 0);
  if (std::ranges::any_of(line, has_caption)) room.top += style.px(18);
  room.height = std::ranges::all_of(line, is_slim) ? style.slim_height() : style.control_height();
  float bottom = room.top;
  for (std::size_t i = 0; i < line.size(); ++i) {
    // In a toolbar, the buttons after the choices go to the right.
    const bool starts_buttons = i > 0 && line[i].role == Role::button && line[i - 1].role != Role::button;
    if (!shared && sliders == 0 && starts_buttons) room.left += extra;
    room.width = widths[i] + (shared                         ? extra * widths[i] / sum(widths)
                              : line[i].role == Role::slider ? extra / sliders
                                                             : 0);
    // A slider's readout keeps its distance from the next one's caption.
    const float air = line[i].role == Role::slider && i + 1 < line.size() ? style.gap() : 0;
    PlacedControl control =
        place_control(line[i], {room.left, room.top, room.width - air, room.height}, style);
    bottom = std::max(bottom, control.box.bottom());
    placed.emplace_back(std::move(control));
    room.left += room.width + style.gap();
  }
  return bottom;
}

}  // namespace

float natural_width(const Control& control, const Style& style) {
  float width = 0;
  switch (control.role) {
    case Role::button:
      // Play becomes Pause without moving its neighbours.
      return std::max(style.width(control.label) + style.px(24), style.px(control.primary ? 76 : 44));
    case Role::checkbox:
      return (style.width(control.label) + style.px(26)) / most_squeeze;
    case Role::select:
      for (const Option& option : control.options)
        width = std::max(width, option_width(control, option, style));
      width = std::min(width + style.px(12), style.px(200));
      break;
    case Role::segments:
    case Role::tabs:
      for (const Option& option : control.options)
        width += option_width(control, option, style) + style.px(4);
      break;
    case Role::slider:
      return control.captioned ? style.small_width(control.label) + style.px(60) : style.px(190);
    case Role::number:
    case Role::text:
      width = style.px(control.role == Role::number ? 80 : 180);
      break;
  }
  return std::max(width, has_caption(control) ? style.small_width(control.label) : 0);
}

float place_controls(std::span<const Control> controls, const Box& room, bool stretch, const Style& style,
                     std::vector<PlacedBlock>& placed) {
  std::vector<float> widths;
  widths.reserve(controls.size());
  for (const Control& control : controls) widths.push_back(natural_width(control, style));
  float bottom = room.top;
  for (std::size_t first = 0; first < controls.size();) {
    const auto rest = std::span<const float>(widths).subspan(first);
    const std::size_t count = line_length(rest, room.width, style.gap());
    const float top = first == 0 ? bottom : bottom + style.gap();
    bottom = place_line(controls.subspan(first, count), rest.first(count), {room.left, top, room.width, 0},
                        stretch, style, placed);
    first += count;
  }
  return bottom - room.top;
}

}  // namespace linlab
