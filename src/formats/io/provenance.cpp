#include "formats/io/provenance.hpp"

#include "formats/tiled/element.hpp"

namespace tilewright {

void set_tiled_properties(Provenance provenance, TiledElement& map) {
  if (!map.child("properties").exists()) {
    map.children.insert(map.children.begin(), {.kind = "properties"});
  }
  std::vector<TiledElement>& properties = map.make("properties").children;
  for (const auto& [name, text] : provenance.by_name()) {
    std::erase_if(properties, [key = name](const auto& one) { return one.text("name") == key; });
    if (text->empty()) continue;
    properties.push_back({.kind = "property", .attributes = {{"name", name}, {"value", *text}}});
  }
}

Provenance provenance_of_tiled(const TiledElement& map) {
  Provenance provenance;
  for (const TiledElement& property : map.child("properties").children) {
    for (const auto& [name, text] : provenance.by_name()) {
      if (property.text("name") == name) *text = property.text("value");
    }
  }
  return provenance;
}

}  // namespace tilewright
