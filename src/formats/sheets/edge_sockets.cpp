#include "formats/sheets/edge_sockets.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {
namespace {

/// Where none is given. It allows for shading and dithering along an edge.
constexpr double usual_tolerance = 0.1;
/// A pixel may slide along an edge by one part in so many.
constexpr std::ptrdiff_t slide_parts = 12;
/// With all eight variants of each, these reach the limit on tiles.
constexpr std::size_t most_pictured_tiles = limits::tiles / 8;

/// Read clockwise round the tile.
using Edge = std::vector<Colour>;

constexpr std::array clockwise_sides{"-y", "+x", "+y", "-x"};

std::array<Edge, 4> edges_of(const Image& art) {
  std::array<Edge, 4> edges;
  const int right = art.width - 1;
  const int bottom = art.height - 1;
  for (int x = 0; x <= right; ++x) {
    edges[0].push_back(art.at(x, 0));
    edges[2].push_back(art.at(right - x, bottom));
  }
  for (int y = 0; y <= bottom; ++y) {
    edges[1].push_back(art.at(right, y));
    edges[3].push_back(art.at(0, bottom - y));
  }
  return edges;
}

/// Whether each pixel of one edge has its like in the other.
bool is_covered(const Edge& edge, const Edge& other, std::ptrdiff_t slide, std::int64_t room) {
  const std::ptrdiff_t last = std::ssize(edge) - 1;
  for (std::ptrdiff_t at = 0; at <= last && room >= 0; ++at) {
    std::int64_t least = squared_difference(edge[at], other[at]);
    for (std::ptrdiff_t near = std::max(at, slide) - slide;
         near <= std::min(last, at + slide) && least > 0; ++near) {
      least = std::min(least, squared_difference(edge[at], other[near]));
    }
    room -= least;
  }
  return room >= 0;
}

/// Distinct edges, each with its reverse, sorted into classes of those that are alike.
class EdgeClasses {
 public:
  /// Returns the edge's number.
  std::size_t add(const Edge& edge) {
    const Edge reverse(edge.rbegin(), edge.rend());
    for (const Edge* each : {&edge, &reverse}) {
      if (!numbers_.try_emplace(*each, edges_.size()).second) continue;
      classes_.push_back(edges_.size());
      edges_.push_back(*each);
    }
    return numbers_[edge];
  }

  void join_alike(double tolerance, std::string_view place) {
    for (std::size_t one = 0; one < edges_.size(); ++one) {
      const Edge& edge = edges_[one];
      const std::int64_t room = tolerated_difference(tolerance, edge.size(), place);
      const std::ptrdiff_t slide = tolerance == 0 ? 0 : std::ssize(edge) / slide_parts;
      // What holds of two edges holds of their reverses.
      if (reverse_of(one) < one) continue;
      for (std::size_t other = one + 1; other < edges_.size(); ++other) {
        const Edge& second = edges_[other];
        if (second.size() != edge.size() || classes_[one] == classes_[other]) continue;
        if (is_covered(edge, second, slide, room) && is_covered(second, edge, slide, room)) {
          join(one, other);
          join(reverse_of(one), reverse_of(other));
        }
      }
    }
  }

  /// One label if the class is its own reverse, and else two, which its reverse has the other way.
  Socket socket(std::size_t edge) {
    const std::size_t forwards = classes_[edge];
    const std::size_t backwards = classes_[reverse_of(edge)];
    const std::size_t number =
        labels_.try_emplace(std::min(forwards, backwards), labels_.size() + 1).first->second;
    const std::string label = fmt::format("e{}", number);
    if (forwards == backwards) return {label};
    return forwards < backwards ? Socket{label + "a", label + "b"}
                                : Socket{label + "b", label + "a"};
  }

 private:
  [[nodiscard]] std::size_t reverse_of(std::size_t edge) const {
    return numbers_.at({edges_[edge].rbegin(), edges_[edge].rend()});
  }

  void join(std::size_t one, std::size_t other) {
    const auto [kept, dropped] = std::minmax({classes_[one], classes_[other]});
    std::ranges::replace(classes_, dropped, kept);
  }

  std::vector<Edge> edges_;
  std::map<Edge, std::size_t> numbers_;
  std::vector<std::size_t> classes_;  ///< for each edge, the first edge of its class
  std::map<std::size_t, std::size_t> labels_;
};

}  // namespace

void derive_edge_sockets(std::span<TileEntry> tiles, std::optional<double> tolerance,
                         std::string_view place) {
  if (tiles.empty()) fail(place, "there is no tile here that is not wholly transparent");
  const Image& first = tiles.front().art.front();
  EdgeClasses classes;
  std::vector<std::size_t> numbers;
  for (const TileEntry& tile : tiles) {
    const Image& art = tile.art.front();
    if (art.width != first.width || art.height != first.height) {
      fail(tile.place, "the tiles must be of one size, but '{}' is {}x{} and '{}' is {}x{}",
           tile.name, art.width, art.height, tiles.front().name, first.width, first.height);
    }
    for (const Edge& edge : edges_of(art)) numbers.push_back(classes.add(edge));
  }
  classes.join_alike(tolerance.value_or(usual_tolerance), place);
  auto number = numbers.begin();
  for (TileEntry& tile : tiles) {
    for (const char* side : clockwise_sides) tile.sockets[side] = classes.socket(*number++);
  }
}

void check_pictured_tiles(std::size_t count, std::string_view place) {
  if (count > most_pictured_tiles) {
    fail(place, "the different tiles are past the limit of {} for sockets found from art",
         most_pictured_tiles);
  }
}

std::int64_t squared_difference(Colour one, Colour other) {
  const auto apart = [&](int a, int b) { return std::abs(a * one.a - b * other.a); };
  const std::int64_t largest = std::max(
      {apart(one.r, other.r), apart(one.g, other.g), apart(one.b, other.b), apart(255, 255)});
  return largest * largest;
}

std::int64_t tolerated_difference(double tolerance, std::size_t pixels, std::string_view place) {
  if (std::isnan(tolerance) || tolerance < 0 || tolerance > 1) {
    fail(place, "the tolerance for pictures must be from 0 to 1, not {}", tolerance);
  }
  const std::int64_t each = std::llround(tolerance * 255 * 255);
  return each * each * static_cast<std::int64_t>(pixels);
}

}  // namespace tilewright
