// The graph that the cuts make. Its vertices are the solver's cells, and its edges their ports.
#pragma once

#include <functional>

#include "base/bitset.hpp"
#include "continuous/cuts.hpp"

namespace tilewright::continuous {

inline constexpr std::size_t most_vertices = 1 << 22;

struct Link {
  Index to;
  Index ray;
};

struct Arrangement {
  std::vector<Vec> points;
  /// The tiles that each vertex may hold are `allowed[kinds[vertex]]`: those whose planes pass
  /// through it, and that send nothing out of the box.
  std::vector<Index> kinds;
  std::vector<Bitset> allowed;
  std::vector<std::size_t> first_link;  ///< for each vertex, and one more
  std::vector<Link> all_links;

  [[nodiscard]] std::span<const Link> links(Index vertex) const {
    return std::span(all_links).subspan(first_link[vertex],
                                        first_link[vertex + 1] - first_link[vertex]);
  }
  /// The next vertex along a ray, or `nowhere`.
  [[nodiscard]] Index next(Index vertex, Index ray) const {
    const auto link = std::ranges::find(links(vertex), ray, &Link::ray);
    return link == links(vertex).end() ? nowhere : link->to;
  }
};

/// `tell` hears now and then how many vertices there are so far.
Arrangement arrange(const Catalogue& catalogue, const Pattern& pattern, const Cuts& cuts,
                    const std::function<void(std::size_t)>& tell);

}  // namespace tilewright::continuous
