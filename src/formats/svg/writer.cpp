#include <fmt/format.h>

#include <iterator>

#include "content/colour_names.hpp"
#include "formats/svg/svg.hpp"

namespace tilewright {

void encode_svg(const Polygons& shapes, const Sink& sink) {
  sink(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
      "\n",
      shapes.size[0], shapes.size[1]));
  for (const Polygon& face : shapes.faces) {
    const Colour colour = shapes.finishes[face.finish]->colour;
    std::string path = fmt::format(R"(<path fill="{}")", colour_name(colour).substr(0, 7));
    const auto out = std::back_inserter(path);
    if (colour.a != 255) fmt::format_to(out, R"( fill-opacity="{:.3f}")", colour.a / 255.0);
    path += R"( d=")";
    for (const std::vector<std::uint32_t>& loop : face.loops) {
      for (const std::uint32_t& vertex : loop) {
        const Position& at = shapes.vertices[vertex];
        fmt::format_to(out, "{}{} {}", &vertex == loop.data() ? 'M' : 'L', at[0], at[1]);
      }
      path += 'Z';
    }
    sink(path + "\"/>\n");
  }
  sink("</svg>\n");
}

}  // namespace tilewright
