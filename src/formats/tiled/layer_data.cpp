#include "formats/tiled/layer_data.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/tiled/packing.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

Compression compression_of(const TiledElement& data) {
  return static_cast<Compression>(data.one_of("compression", {"none", "zlib", "gzip", "zstd"}));
}

std::vector<Gid> gids_of_csv(std::string_view text, std::string_view place) {
  std::vector<Gid> gids;
  while (!(text = trimmed(text)).empty()) {
    const std::string_view field = text.substr(0, text.find(','));
    const std::optional<Gid> gid = parse_integer<Gid>(trimmed(field));
    if (!gid) {
      fail(place, "expected a tile's id and a comma as entry {}, not '{}'", gids.size() + 1,
           excerpt(field));
    }
    gids.push_back(*gid);
    text.remove_prefix(std::min(text.size(), field.size() + 1));
  }
  return gids;
}

/// The lowest byte of each comes first.
std::vector<Gid> gids_of_bytes(std::string_view bytes, std::string_view place) {
  if (bytes.size() % sizeof(Gid) != 0) {
    fail(place, "the data ends within a tile's id, so it is truncated or not encoded as stated");
  }
  std::vector<Gid> gids(bytes.size() / sizeof(Gid));
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    gids[at / sizeof(Gid)] |= Gid{static_cast<std::uint8_t>(bytes[at])} << at % sizeof(Gid) * 8;
  }
  return gids;
}

class LayerDecoder {
 public:
  explicit LayerDecoder(std::uint64_t most_cells) : most_cells_(most_cells) {}

  /// `box` is the layer or the chunk that states the size.
  void decode(const TiledElement& data, TiledElement& part, const TiledElement& box) {
    const int width = box.size("width");
    const int height = box.size("height");
    const std::uint64_t cells = static_cast<std::uint64_t>(width) * height;
    if (cells > most_cells_) {
      fail(box.place, "a {} of {}x{} is past the limit of {} cells", box.kind, width, height,
           most_cells_);
    }
    total_ += cells;
    if (total_ > limits::cells) {
      fail(box.place, "the layers together are past the limit of {} cells", limits::cells);
    }
    if (part.gids.empty()) part.gids = gids_of(data, part, cells);
    part.content = std::string();
    if (part.gids.size() != cells) {
      fail(part.place, "the {} is {}x{}, which is {} tiles, but its data holds {}", box.kind, width,
           height, cells, part.gids.size());
    }
  }

 private:
  static std::vector<Gid> gids_of(const TiledElement& data, const TiledElement& part,
                                  std::size_t cells) {
    if (!is_base64(data)) return gids_of_csv(part.content, part.place);
    return gids_of_bytes(decompressed(decode_base64(part.content, part.place), compression_of(data),
                                      cells * sizeof(Gid), part.place),
                         part.place);
  }

  std::uint64_t most_cells_;
  std::uint64_t total_ = 0;
};

}  // namespace

void decode_layers(TiledElement& map, std::uint64_t most_cells) {
  LayerDecoder decoder(most_cells);
  const bool infinite = map.flag("infinite", false);
  for (TiledElement* layer : tile_layers(map)) {
    TiledElement& data = layer->make("data");
    // An infinite map's empty layer has no chunks.
    const bool blank = data.gids.empty() && trimmed(data.content).empty();
    if (!data.child("chunk").exists() && !(infinite && blank)) decoder.decode(data, data, *layer);
    for (TiledElement& chunk : data.children) decoder.decode(data, chunk, chunk);
  }
}

bool is_base64(const TiledElement& data) {
  return data.one_of("encoding", {"csv", "base64"}) == 1;
}

std::string encode_gids(const TiledElement& data, const TiledElement& part, int width) {
  std::string text;
  if (is_base64(data)) {
    for (const Gid gid : part.gids) {
      for (int shift = 0; shift < 32; shift += 8) text.push_back(static_cast<char>(gid >> shift));
    }
    return encode_base64(compressed(std::move(text), compression_of(data)));
  }
  std::array<char, 16> digits{};
  for (std::size_t at = 0; at < part.gids.size(); ++at) {
    if (at > 0) text += at % width == 0 ? ",\n" : ",";
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), part.gids[at]).ptr);
  }
  return text;
}

}  // namespace tilewright
