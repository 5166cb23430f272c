#include "scene/restrictions.hpp"

#include <algorithm>
#include <vector>

namespace linlab {
namespace {

bool names(const std::vector<Part>& parts, Part part) {
  const bool in_transport = part == Part::stepping || part == Part::timeline;
  return std::ranges::contains(parts, part) ||
         (in_transport && std::ranges::contains(parts, Part::transport));
}

}  // namespace

bool is_hidden(const Scene& scene, Part part) { return names(scene.hide, part); }

bool is_usable(const Scene& scene, Part part) {
  // Editing points would get round locked data.
  if (part == Part::points && names(scene.lock, Part::data)) return false;
  return !is_hidden(scene, part) && !names(scene.lock, part);
}

}  // namespace linlab
