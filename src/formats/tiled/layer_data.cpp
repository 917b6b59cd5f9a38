#include "formats/tiled/layer_data.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/tiled/packing.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

static_assert(std::endian::native == std::endian::little, "gids are stored lowest byte first");

// In cells, as Tiled has them.
constexpr int usual_chunk_side = 16;
constexpr int least_chunk_side = 4;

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

std::vector<Gid> gids_of(const TiledElement& data, const TiledElement& part, std::size_t cells) {
  if (!is_base64(data)) return gids_of_csv(part.content, part.place);
  const std::string bytes = decompressed(decode_base64(part.content, part.place),
                                         compression_of(data), cells * sizeof(Gid), part.place);
  if (bytes.size() % sizeof(Gid) != 0) {
    fail(part.place,
         "the data ends within a tile's id, so it is truncated or not encoded as stated");
  }
  std::vector<Gid> gids(bytes.size() / sizeof(Gid));
  std::ranges::copy(bytes, reinterpret_cast<char*>(gids.data()));
  return gids;
}

/// Of a map, a layer or a chunk.
CellBox stated_box(const TiledElement& element) {
  return {{element.integer("x", 0), element.integer("y", 0)},
          {.size = {element.size("width"), element.size("height"), 1, 1}}};
}

/// `total` counts the cells of all layers, and `cells` those of the element.
void check_cell_counts(const TiledElement& element, const Shape& cells, std::uint64_t most_cells,
                       std::uint64_t total) {
  if (cells.cells() > most_cells) {
    fail(element.place, "a {} of {} is past the limit of {} cells", element.kind, cells.text(),
         most_cells);
  }
  if (total > limits::cells) {
    fail(element.place, "the layers together are past the limit of {} cells", limits::cells);
  }
}

/// Calls `visit(gids, box)` for the layer's data, or for each of its chunks.
template <typename Visit>
void for_each_piece(const TiledElement& layer, const Visit& visit) {
  const TiledElement& data = layer.child("data");
  if (!data.gids.empty()) visit(data.gids, stated_box(layer));
  for (const TiledElement& chunk : data.children) visit(chunk.gids, stated_box(chunk));
}

/// The least box that holds all the map's tiles, or its stated one if it has none.
CellBox used_box(const TiledElement& map) {
  std::optional<CellBox> used;
  for (const TiledElement* layer : tile_layers(map)) {
    for_each_piece(*layer, [&](const std::vector<Gid>& gids, const CellBox& box) {
      for_each_point(box.shape, [&](const Point& at) {
        if (gids[box.shape.index(at)] == 0) return;
        const CellBox cell{{box.origin[0] + at[0], box.origin[1] + at[1]}};
        used = box_round(used.value_or(cell), cell);
      });
    });
  }
  return used ? *used : stated_box(map);
}

CellBox box_between(int left, int top, int right, int bottom) {
  return {{left, top}, {.size = {right - left, bottom - top, 1, 1}}};
}

}  // namespace

CellBox shared_box(const CellBox& one, const CellBox& other) {
  return box_between(std::max(one.origin[0], other.origin[0]),
                     std::max(one.origin[1], other.origin[1]), std::min(one.end(0), other.end(0)),
                     std::min(one.end(1), other.end(1)));
}

CellBox box_round(const CellBox& one, const CellBox& other) {
  return box_between(std::min(one.origin[0], other.origin[0]),
                     std::min(one.origin[1], other.origin[1]), std::max(one.end(0), other.end(0)),
                     std::max(one.end(1), other.end(1)));
}

void decode_layers(TiledElement& map, std::uint64_t most_cells) {
  std::uint64_t total = 0;
  // `sized` is the layer or the chunk that states the size of `part`.
  const auto decode = [&](const TiledElement& data, TiledElement& part, const TiledElement& sized) {
    const Shape shape = stated_box(sized).shape;
    total += shape.cells();
    check_cell_counts(sized, shape, most_cells, total);
    if (part.gids.empty()) part.gids = gids_of(data, part, shape.cells());
    part.content = std::string();
    if (part.gids.size() != shape.cells()) {
      fail(part.place, "the {} is {}, which is {} tiles, but its data holds {}", sized.kind,
           shape.text(), shape.cells(), part.gids.size());
    }
  };
  const bool infinite = map.flag("infinite", false);
  for (TiledElement* layer : tile_layers(map)) {
    TiledElement& data = layer->make("data");
    // An infinite map's empty layer has no chunks.
    const bool blank = data.gids.empty() && trimmed(data.content).empty();
    if (!data.child("chunk").exists() && !(infinite && blank)) decode(data, data, *layer);
    for (TiledElement& chunk : data.children) decode(data, chunk, chunk);
  }
}

CellBox join_chunks(TiledElement& map, std::uint64_t most_cells) {
  const CellBox box = map.flag("infinite", false) ? used_box(map) : stated_box(map);
  const std::vector<TiledElement*> layers = tile_layers(map);
  check_cell_counts(map, box.shape, most_cells, box.shape.cells() * layers.size());
  for (TiledElement* layer : layers) {
    std::vector<Gid> joined(box.shape.cells());
    for_each_piece(*layer, [&](const std::vector<Gid>& gids, const CellBox& piece) {
      copy_cells(gids, piece, joined, box);
    });
    layer->erase("x");
    layer->erase("y");
    layer->make("data").children.clear();
    layer->make("data").gids = std::move(joined);
  }
  return box;
}

void cut_into_chunks(TiledElement& layer, const CellBox& box, const TiledElement& size) {
  Shape side;
  CellBox whole;
  for (const int axis : {0, 1}) {
    const char* key = axis == 0 ? "width" : "height";
    const int stated = size.integer(key, 0);
    side.size[axis] = stated == 0 ? usual_chunk_side : std::max(stated, least_chunk_side);
    whole.origin[axis] = box.origin[axis] - floor_mod(box.origin[axis], side.size[axis]);
    whole.shape.size[axis] =
        box.end(axis) + floor_mod(-box.end(axis), side.size[axis]) - whole.origin[axis];
    layer.set(key, whole.shape.size[axis]);
  }
  if (whole.shape.cells() > limits::cells) {
    fail(size.place, "the chunks are past the limit of {} cells", limits::cells);
  }
  TiledElement& data = layer.make("data");
  const std::vector<Gid> gids = std::exchange(data.gids, {});
  for (int y = whole.origin[1]; y < whole.end(1); y += side.size[1]) {
    for (int x = whole.origin[0]; x < whole.end(0); x += side.size[0]) {
      TiledElement chunk{.kind = "chunk", .gids = std::vector<Gid>(side.cells())};
      chunk.set("x", x);
      chunk.set("y", y);
      chunk.set_size(side.size[0], side.size[1]);
      copy_cells(gids, box, chunk.gids, {{x, y}, side});
      data.children.push_back(std::move(chunk));
    }
  }
}

bool is_base64(const TiledElement& data) {
  return data.one_of("encoding", {"csv", "base64"}) == 1;
}

std::string encode_gids(const TiledElement& data, const TiledElement& part, int width) {
  if (is_base64(data)) {
    const auto* bytes = reinterpret_cast<const char*>(part.gids.data());
    return encode_base64(compressed({bytes, part.gids.size() * sizeof(Gid)}, compression_of(data)));
  }
  std::string text;
  for (std::size_t at = 0; at < part.gids.size(); ++at) {
    if (at > 0) text += at % width == 0 ? ",\n" : ",";
    text += fmt::format_int(part.gids[at]).c_str();
  }
  return text;
}

}  // namespace tilewright
