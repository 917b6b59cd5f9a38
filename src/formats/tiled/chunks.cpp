#include "formats/tiled/chunks.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/shape.hpp"

namespace tilewright {
namespace {

GidBox stated_box(const TiledElement& element) {
  return {{element.integer("x", 0), element.integer("y", 0)},
          {.size = {element.size("width"), element.size("height"), 1, 1}}};
}

/// Calls `visit(gids, box)` for the layer's data, or for each of its chunks.
template <typename Visit>
void for_each_piece(const TiledElement& layer, const Visit& visit) {
  const TiledElement& data = layer.child("data");
  if (!data.gids.empty()) visit(data.gids, stated_box(layer));
  for (const TiledElement& chunk : data.children) visit(chunk.gids, stated_box(chunk));
}

std::optional<GidBox> used_box(const TiledElement& map) {
  Point least{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Point most{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};
  for (const TiledElement* layer : tile_layers(map)) {
    for_each_piece(*layer, [&](std::span<const Gid> gids, const GidBox& box) {
      for_each_point(box.shape, [&](const Point& at) {
        if (gids[box.shape.index(at)] == 0) return;
        for (const int axis : {0, 1}) {
          least[axis] = std::min(least[axis], box.origin[axis] + at[axis]);
          most[axis] = std::max(most[axis], box.origin[axis] + at[axis]);
        }
      });
    });
  }
  if (least[0] > most[0]) return std::nullopt;
  return GidBox{least, {.size = {most[0] - least[0] + 1, most[1] - least[1] + 1, 1, 1}}};
}

}  // namespace

void copy_gids(std::span<const Gid> from, const GidBox& from_box, std::span<Gid> to,
               const GidBox& to_box) {
  Point begin{};
  Point end{};
  for (const int axis : {0, 1}) {
    begin[axis] = std::max(from_box.origin[axis], to_box.origin[axis]);
    end[axis] = std::min(from_box.origin[axis] + from_box.shape.size[axis],
                         to_box.origin[axis] + to_box.shape.size[axis]);
  }
  for (int y = begin[1]; y < end[1] && begin[0] < end[0]; ++y) {
    const auto start = [&](const GidBox& box) {
      return box.shape.index({begin[0] - box.origin[0], y - box.origin[1]});
    };
    std::copy_n(&from[start(from_box)], end[0] - begin[0], &to[start(to_box)]);
  }
}

GidBox join_chunks(TiledElement& map, std::uint64_t most_cells) {
  const std::optional<GidBox> used = map.flag("infinite", false) ? used_box(map) : std::nullopt;
  const GidBox box = used ? *used : stated_box(map);
  const std::vector<TiledElement*> layers = tile_layers(map);
  if (box.shape.cells() > most_cells) {
    fail(map.place, "a map of {} is past the limit of {} cells", box.shape.text(), most_cells);
  }
  if (box.shape.cells() * layers.size() > limits::cells) {
    fail(map.place, "the layers together are past the limit of {} cells", limits::cells);
  }
  for (TiledElement* layer : layers) {
    std::vector<Gid> joined(box.shape.cells());
    for_each_piece(*layer, [&](std::span<const Gid> gids, const GidBox& piece) {
      copy_gids(gids, piece, joined, box);
    });
    layer->erase("x");
    layer->erase("y");
    layer->make("data").children.clear();
    layer->make("data").gids = std::move(joined);
  }
  return box;
}

void cut_into_chunks(TiledElement& layer, const GidBox& box, const TiledElement& size) {
  TiledElement& data = layer.make("data");
  const std::vector<Gid> gids = std::exchange(data.gids, {});
  Point side{};
  Point begin{};
  Point end{};
  for (const int axis : {0, 1}) {
    const char* key = axis == 0 ? "width" : "height";
    const int stated = size.integer(key, 0);
    // As Tiled takes it.
    side[axis] = stated == 0 ? 16 : std::max(stated, 4);
    const int past = box.origin[axis] + box.shape.size[axis];
    begin[axis] = box.origin[axis] - floor_mod(box.origin[axis], side[axis]);
    end[axis] = past + floor_mod(-past, side[axis]);
    layer.set(key, end[axis] - begin[axis]);
  }
  if (stated_box(layer).shape.cells() > limits::cells) {
    fail(size.place, "the chunks are past the limit of {} cells", limits::cells);
  }
  for (int y = begin[1]; y < end[1]; y += side[1]) {
    for (int x = begin[0]; x < end[0]; x += side[0]) {
      TiledElement chunk{.kind = "chunk"};
      chunk.set("x", x);
      chunk.set("y", y);
      chunk.set("width", side[0]);
      chunk.set("height", side[1]);
      chunk.gids.resize(stated_box(chunk).shape.cells());
      copy_gids(gids, box, chunk.gids, stated_box(chunk));
      data.children.push_back(std::move(chunk));
    }
  }
}

}  // namespace tilewright
