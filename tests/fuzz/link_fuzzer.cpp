#include <string>

#include "properties.hpp"
#include "scene/link.hpp"

using namespace linlab;
using namespace linlab::fuzz;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = as_text(data, size);
  require(from_base64url(to_base64url(text)) == text, "base64url keeps any bytes");
  Scene scene;
  if (!accepts([&] { scene = scene_from_link(text); })) return 0;
  const std::string link = scene_to_link(scene);
  require(accepts([&] { require(scene_to_link(scene_from_link(link)) == link, "sharing changes nothing"); }),
          "a shared link opens");
  return 0;
}
