#include "solver/rules.hpp"

#include <numeric>
#include <string_view>
#include <unordered_map>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

using TileLists = std::vector<std::vector<Tile>>;

/// Each tile has the list that `list_of` says. Those with equal lists share a socket.
Relation relation_of_lists(TileLists lists, std::span<const std::uint32_t> list_of) {
  constexpr std::uint32_t unseen = UINT32_MAX;
  Relation relation;
  std::vector<std::uint32_t> socket_of_list(lists.size(), unseen);
  // The keys are the lists' own bytes, which stay where they are when a list moves.
  std::unordered_map<std::string_view, std::uint32_t> socket_of_bytes;
  for (const std::uint32_t number : list_of) {
    if (socket_of_list[number] == unseen) {
      std::vector<Tile>& list = lists[number];
      checkpoint(list.size());
      const std::string_view bytes(reinterpret_cast<const char*>(list.data()),
                                   list.size() * sizeof(Tile));
      const auto [entry, is_new] = socket_of_bytes.try_emplace(bytes, relation.fits.size());
      if (is_new) relation.fits.push_back(std::move(list));
      socket_of_list[number] = entry->second;
    }
    relation.socket.push_back(socket_of_list[number]);
  }
  return relation;
}

/// The same pairs from their other end. Tiles that the same sockets fit share a socket there.
Relation reversed(const Relation& relation) {
  const std::size_t tiles = relation.socket.size();
  const TileLists holders = relation.holders();
  TileLists fitted_by(tiles);
  for (std::size_t socket = 0; socket < holders.size(); ++socket) {
    checkpoint(relation.fits[socket].size());
    for (const Tile tile : relation.fits[socket]) {
      fitted_by[tile].push_back(static_cast<Tile>(socket));
    }
  }
  std::vector<std::uint32_t> own(tiles);
  std::iota(own.begin(), own.end(), 0);
  Relation back = relation_of_lists(std::move(fitted_by), own);
  for (std::vector<Tile>& fits : back.fits) {
    for (const Tile socket : std::exchange(fits, {})) {
      fits.insert(fits.end(), holders[socket].begin(), holders[socket].end());
    }
    checkpoint(fits.size());
    if (!std::ranges::is_sorted(fits)) std::ranges::sort(fits);
  }
  return back;
}

Relation relation_of_labels(std::span<const std::uint32_t> near,
                            std::span<const std::uint32_t> far) {
  std::vector<std::uint32_t> labels(near.begin(), near.end());
  std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  const auto socket_of = [&](std::uint32_t label) {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(labels, label) - labels.begin());
  };

  Relation relation;
  relation.fits.resize(labels.size());
  for (std::size_t tile = 0; tile < near.size(); ++tile) {
    relation.socket.push_back(socket_of(near[tile]));
    const std::uint32_t socket = socket_of(far[tile]);
    if (socket < labels.size() && labels[socket] == far[tile]) {
      relation.fits[socket].push_back(static_cast<Tile>(tile));
    }
  }
  return relation;
}

}  // namespace

TileLists Relation::holders() const {
  TileLists lists(fits.size());
  for (Tile tile = 0; tile < socket.size(); ++tile) lists[socket[tile]].push_back(tile);
  return lists;
}

void Rules::add_pairs(const BitMatrix& after) {
  TileLists lists(after.kinds());
  for (std::size_t kind = 0; kind < lists.size(); ++kind) {
    lists[kind] = members_of<Tile>(after.of_kind(kind));
    checkpoint(words_for(after.size()) + lists[kind].size());
  }
  Relation forward = relation_of_lists(std::move(lists), after.kind_of_rows());
  relations.push_back(reversed(forward));
  relations.push_back(std::move(forward));
}

void Rules::add_sockets(std::span<const std::uint32_t> negative,
                        std::span<const std::uint32_t> positive) {
  relations.push_back(relation_of_labels(negative, positive));
  relations.push_back(relation_of_labels(positive, negative));
}

// IEEE 754 fixes the result of each of these operations, so every platform gets the same numbers.
std::vector<std::uint32_t> integer_weights(std::span<const double> weights) {
  constexpr double total = 1 << 30;
  double largest = 0;
  for (const double weight : weights) largest = std::max(largest, weight);
  std::vector<std::uint32_t> whole(weights.size());
  if (largest == 0) return whole;

  double sum = 0;
  for (const double weight : weights) sum += weight / largest;
  for (std::size_t tile = 0; tile < weights.size(); ++tile) {
    const auto scaled = static_cast<std::uint32_t>(weights[tile] / largest / sum * total);
    whole[tile] = weights[tile] > 0 ? std::max(scaled, 1U) : 0;
  }
  return whole;
}

}  // namespace tilewright
