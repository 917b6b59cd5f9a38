// Irregular grids of quads, after Oskar Stålberg's Townscaper: triangles are merged in random
// pairs, and every piece is cut into quads.
#include <numeric>
#include <optional>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/random.hpp"
#include "grids/meshes.hpp"

namespace tilewright {
namespace {

constexpr int least_side = 4;

/// A position, in twelfths of a triangle's base and sixths of its height, so that the middles of
/// triangles and of their sides are whole.
struct Spot {
  int x = 0;
  int y = 0;
};

/// Rows of triangles that point up and down by turns.
struct Strips {
  int length = 0;
  int rows = 0;

  [[nodiscard]] std::int64_t triangles() const { return std::int64_t{length} * rows; }
};

constexpr std::int8_t single = -1;

/// For each triangle, the side across which it is merged with another, or `single`. Side 1 is the
/// level one, and a neighbour's way back has the same number.
using Merges = std::vector<std::int8_t>;

/// Clockwise from the apex.
std::array<Spot, 3> corners_of(int x, int y) {
  const int middle = 6 * (x + 1);
  const int way = (x + y) % 2 == 0 ? 1 : -1;
  const int apex = 6 * y + 3 - 3 * way;
  return {{{middle, apex}, {middle + 6 * way, apex + 6 * way}, {middle - 6 * way, apex + 6 * way}}};
}

std::optional<std::size_t> partner_of(const Strips& strips, int x, int y, int side) {
  const int way = (x + y) % 2 == 0 ? 1 : -1;
  // At the ends of the rows, such a pair would have a straight angle on the rim.
  if (side == 1 && (x == 0 || x == strips.length - 1)) return std::nullopt;
  x += (1 - side) * way;
  y += side % 2 * way;
  if (x < 0 || x >= strips.length || y < 0 || y >= strips.rows) return std::nullopt;
  return static_cast<std::size_t>(y) * strips.length + x;
}

/// Exactly `wanted` pairs, or nothing if chance leaves too few.
std::optional<Merges> merge_pairs(const Strips& strips, std::int64_t wanted, Random& random) {
  std::vector<std::uint32_t> waiting(strips.triangles());
  std::iota(waiting.begin(), waiting.end(), 0);
  Merges merges(waiting.size(), single);
  for (auto left = static_cast<std::uint32_t>(waiting.size()); wanted > 0 && left > 0; --left) {
    checkpoint_at_turn(left);
    const std::uint32_t triangle = std::exchange(waiting[random.below(left)], waiting[left - 1]);
    const std::uint32_t first = random.below(3);
    for (std::uint32_t tried = 0; tried < 3 && merges[triangle] == single; ++tried) {
      const auto side = static_cast<std::int8_t>((first + tried) % 3);
      const auto partner = partner_of(strips, static_cast<int>(triangle % strips.length),
                                      static_cast<int>(triangle / strips.length), side);
      if (!partner || merges[*partner] != single) continue;
      merges[triangle] = merges[*partner] = side;
      --wanted;
    }
  }
  return wanted == 0 ? std::optional(std::move(merges)) : std::nullopt;
}

/// A triangle gives three quads and a pair four, so the count is 3 * triangles - 2 * pairs. Chance
/// can pair nearly nine triangles in ten, which makes about 2.2 quads of each.
std::pair<Strips, Merges> plan(int width, int height, Random& random) {
  const std::int64_t quads = std::int64_t{width} * height;
  const bool wide = width >= height;
  // So many rows, or triangles in a row, keep the quads near to squares.
  int across = wide ? (20 * height + 19) / 39 : (8 * width + 4) / 9;
  if (quads % 2 == 1 && across % 2 == 0) --across;
  // Fewer triangles need fewer pairs. Only a small grid can run out of both, and have to start
  // again.
  for (int run = 0; run < 1000; ++run) {
    for (auto along = static_cast<int>(10 * quads / 22 / across) + 1;; along -= 1 + along / 256) {
      if ((along * across + quads) % 2 == 1) --along;
      const Strips strips = wide ? Strips{along, across} : Strips{across, along};
      const std::int64_t pairs = (3 * strips.triangles() - quads) / 2;
      if (pairs < 0) break;
      if (auto merges = merge_pairs(strips, pairs, random)) return {strips, std::move(*merges)};
    }
  }
  throw InternalError("no irregular grid has the size asked for");
}

/// Quads whose vertices are still spots.
class Cutter {
 public:
  std::vector<Spot> spots;
  std::vector<Face> faces;

  Cutter(const Strips& strips, std::size_t quads)
      : columns_(2 * static_cast<std::size_t>(strips.length) + 3),
        numbers_(columns_ * (2 * strips.rows + 1), unused) {
    faces.reserve(quads);
    spots.reserve(quads + columns_ + 4 * static_cast<std::size_t>(strips.rows));
  }

  /// A quad at each corner. A pair shares two corners, and each of its triangles cuts one of them.
  void cut(const std::array<Spot, 3>& corners, int merged) {
    const auto middle = [&](int side) {
      const Spot from = corners[side % 3];
      const Spot to = corners[(side + 1) % 3];
      return Spot{(from.x + to.x) / 2, (from.y + to.y) / 2};
    };
    const Spot centre = merged != single
                            ? middle(merged)
                            : Spot{corners[0].x, (corners[0].y + 2 * corners[1].y) / 3};
    for (int corner = 0; corner < 3; ++corner) {
      if (merged != single && corner == (merged + 1) % 3) continue;
      Spot onward = middle(corner);
      if (corner == merged) {
        // The partner is this triangle turned half round about the centre.
        onward = {2 * centre.x - middle(merged + 1).x, 2 * centre.y - middle(merged + 1).y};
      }
      add({corners[corner], onward, centre, middle(corner + 2)});
    }
  }

 private:
  static constexpr std::uint32_t unused = ~std::uint32_t{0};

  void add(const std::array<Spot, 4>& corners) {
    // Starting at the top left stands a tile's art as nearly upright as it can be.
    const auto first =
        std::ranges::min_element(corners, {}, [](Spot spot) { return 4 * spot.x + 7 * spot.y; }) -
        corners.begin();
    Face& face = faces.emplace_back();
    for (int i = 0; i < 4; ++i) face.corners[i] = number(corners[(first + i) % 4]);
  }

  std::uint32_t number(Spot spot) {
    // No two spots share a slot, though a triangle's centre is rounded to one.
    std::uint32_t& slot = numbers_[(spot.y + 1) / 3 * columns_ + spot.x / 3];
    if (slot == unused) {
      slot = static_cast<std::uint32_t>(spots.size());
      spots.push_back(spot);
    }
    return slot;
  }

  std::size_t columns_;
  std::vector<std::uint32_t> numbers_;
};

/// The faces in rows of `width` from the top, each from left to right.
std::vector<Face> in_rows(const Cutter& cutter, int width) {
  const std::size_t count = cutter.faces.size();
  std::vector<std::uint32_t> across(count);
  std::vector<std::uint32_t> down(count);
  for (std::size_t face = 0; face < count; ++face) {
    checkpoint_at_turn(face);
    for (const std::uint32_t vertex : cutter.faces[face].corners) {
      across[face] += cutter.spots[vertex].x;
      down[face] += cutter.spots[vertex].y;
    }
    // Faces of one height are shared evenly between two rows, and not the left ones to the first.
    down[face] = 16 * down[face] + static_cast<std::uint32_t>(across[face] * golden_gamma >> 60);
  }
  std::vector<std::uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  std::vector<std::uint32_t> row(count);
  for (std::uint32_t rank = 0; const std::uint32_t face : sorted_by_key(numbers, down)) {
    row[face] = rank++ / width;
  }
  std::vector<Face> faces;
  faces.reserve(count);
  for (const std::uint32_t face : sorted_by_key(sorted_by_key(numbers, across), row)) {
    faces.push_back(cutter.faces[face]);
  }
  return faces;
}

/// The ends of the rows zigzag, and are made straight.
Vertex vertex_at(Spot spot, const Strips& strips, int width, int height) {
  const auto share = [](int part, int whole, int size) {
    return static_cast<float>(static_cast<double>(part) * size / whole);
  };
  const int end = 6 * strips.length;
  const int row = std::min(spot.y / 6, strips.rows - 1);
  const int down = spot.y - 6 * row;
  const int left = row % 2 == 0 ? 6 - down : down;
  const int right = end + ((row + strips.length) % 2 == 1 ? down : 6 - down);
  int x = spot.x - 3;
  if (spot.x == left) x = 0;
  if (spot.x == right) x = end;
  return {share(x, end, width), share(spot.y, 6 * strips.rows, height), 0};
}

}  // namespace

Mesh irregular_quads(int width, int height, std::uint64_t seed, std::string_view place) {
  if (std::min(width, height) < least_side) {
    fail(place, "an irregular grid must be at least {0}x{0}, not {1}x{2}", least_side, width,
         height);
  }
  Random random(seed);
  const auto [strips, merges] = plan(width, height, random);
  Cutter cutter(strips, static_cast<std::size_t>(width) * height);
  auto merge = merges.begin();
  for (int y = 0; y < strips.rows; ++y) {
    checkpoint(strips.length);
    for (int x = 0; x < strips.length; ++x) cutter.cut(corners_of(x, y), *merge++);
  }
  Mesh mesh{.faces = in_rows(cutter, width), .rough = true};
  mesh.vertices.reserve(cutter.spots.size());
  for (const Spot spot : cutter.spots) {
    mesh.vertices.push_back(vertex_at(spot, strips, width, height));
  }
  return mesh;
}

}  // namespace tilewright
