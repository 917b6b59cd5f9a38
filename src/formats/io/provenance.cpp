#include "formats/io/provenance.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "formats/io/binary.hpp"
#include "formats/io/own_results.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {
namespace {

constexpr std::array<std::pair<std::string_view, std::string Provenance::*>, 2> fields{{
    {"tilewright:seed", &Provenance::seed},
    {"tilewright:world_region", &Provenance::world_region},
}};

/// The signature and the chunk IHDR, which must come first.
constexpr std::size_t png_head = 33;
/// A chunk's length, type and checksum.
constexpr std::size_t chunk_frame = 12;

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// A keyword, a zero and its text.
std::string text_chunk(std::string_view entry) {
  const std::string body = "tEXt" + std::string(entry);
  return big_endian(body.size() - 4) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

void note(std::string_view name, std::string_view text, Provenance& provenance) {
  for (const auto& [known, field] : fields) {
    if (name == known) provenance.*field = text;
  }
}

}  // namespace

Sink with_png_text(const Provenance& provenance, const Sink& sink) {
  std::string chunks = text_chunk(png_software);
  for (const auto& [name, field] : fields) {
    if (!(provenance.*field).empty())
      chunks += text_chunk(std::string(name) + '\0' + provenance.*field);
  }
  return [&sink, chunks, before = png_head](std::string_view bytes) mutable {
    if (before > 0 && bytes.size() >= before) {
      sink(std::string(bytes.substr(0, before)) + chunks + std::string(bytes.substr(before)));
    } else {
      sink(bytes);
    }
    before -= std::min(before, bytes.size());
  };
}

Provenance provenance_of_png(std::string_view bytes) {
  Provenance provenance;
  if (!bytes.starts_with("\x89PNG")) return provenance;
  for (std::uint64_t at = png_head; at + chunk_frame <= bytes.size();) {
    const std::uint32_t length = big_endian_at(bytes, at);
    if (bytes.substr(at + 4, 4) == "tEXt") {
      const std::string_view data = bytes.substr(at + 8, length);
      const std::size_t end = data.find('\0');
      if (end != std::string_view::npos)
        note(data.substr(0, end), data.substr(end + 1), provenance);
    }
    at += std::uint64_t{length} + chunk_frame;
  }
  return provenance;
}

void set_tiled_properties(const Provenance& provenance, TiledElement& map) {
  if (!map.child("properties").exists()) {
    map.children.insert(map.children.begin(), {.kind = "properties"});
  }
  std::vector<TiledElement>& properties = map.make("properties").children;
  for (const auto& field : fields) {
    std::erase_if(properties, [&](const auto& one) { return one.text("name") == field.first; });
    const std::string& text = provenance.*field.second;
    if (text.empty()) continue;
    properties.push_back(
        {.kind = "property", .attributes = {{"name", std::string(field.first)}, {"value", text}}});
  }
}

Provenance provenance_of_tiled(const TiledElement& map) {
  Provenance provenance;
  for (const TiledElement& property : map.child("properties").children) {
    note(property.text("name"), property.text("value"), provenance);
  }
  return provenance;
}

}  // namespace tilewright
