#include "formats/json/polygons_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>
#include <string>

#include "content/colour_names.hpp"
#include "json/json.hpp"

namespace tilewright {
namespace {

/// An item to a line.
template <typename Items, typename Text>
void write_list(const Sink& sink, std::string_view key, const Items& items, Text text_of) {
  sink(fmt::format(",\n\"{}\": [", key));
  for (const auto& item : items) sink((&item == items.data() ? "\n" : ",\n") + text_of(item));
  sink("]");
}

}  // namespace

void encode_polygons_json(const Polygons& shapes, const Sink& sink) {
  const auto position = [&](const Position& at) {
    return fmt::format("[{}]", fmt::join(std::span(at).first(shapes.dims), ", "));
  };
  sink(R"({"version": 1, "size": )" + position(shapes.size));
  write_list(sink, "materials", shapes.finishes, [](const auto& finish) {
    return fmt::format(R"({{"name": {}, "colour": "{}"}})", json_string(finish->name),
                       colour_name(finish->colour));
  });
  write_list(sink, "vertices", shapes.vertices, position);
  write_list(sink, "faces", shapes.faces, [&](const Polygon& face) {
    return fmt::format(R"({{"material": {}, "loops": {}{}}})", face.finish, face.loops,
                       shapes.dims == 3 ? fmt::format(R"(, "triangles": {})", face.triangles) : "");
  });
  sink("}\n");
}

}  // namespace tilewright
