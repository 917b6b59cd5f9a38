#include "model/network.hpp"

#include <fmt/format.h>
#include <set>

#include "base/fail.hpp"

namespace tilewright {
namespace {

void require_labels(const Ways& ways, const Model& model, const std::string& place) {
  std::set<std::string> labels;
  for (const Variant& variant : model.variants) {
    for (const Socket& socket : variant.sockets) labels.insert(socket.begin(), socket.end());
  }
  if (labels.empty()) fail(place, "'through' names sockets, and these tiles have none");
  for (const std::string& label : ways.through) {
    if (labels.contains(label)) continue;
    const std::vector<std::string> known(labels.begin(), labels.end());
    fail(place, "no socket has the label '{}'{}", label, did_you_mean(label, known));
  }
}

/// By value and side, whether the ways close it. Learnt values do not turn.
std::vector<bool> closed_sides(const Ways& ways, const Model& model, const std::string& place) {
  const std::vector<std::string>& names = model.cell.sides;
  const Orientations orientations(model.cell);
  const Variant learnt;
  std::vector<bool> is_closed(model.values.size() * names.size());
  for (const ClosedSides& closed : ways.closed) {
    const auto values = members_of<std::size_t>(model.names.select(closed.tiles));
    for (const std::string& name : closed.sides) {
      const auto listed = static_cast<int>(std::ranges::find(names, name) - names.begin());
      if (listed == model.cell.count()) {
        fail(fmt::format("{}.closed[{}].sides", place, &closed - ways.closed.data()),
             "there is no side '{}'; the sides are {}", name, fmt::join(names, ", "));
      }
      for (const std::size_t value : values) {
        const Variant& variant = model.variants.empty() ? learnt : model.variants[value];
        const int side = orientations.move_side(listed, variant.orientation);
        if (!variant.is_joined(side)) is_closed[value * names.size() + side] = true;
      }
    }
  }
  return is_closed;
}

}  // namespace

constraints::Network network_of(const Ways& ways, const Bitset& more, const Model& model,
                                const constraints::Resolver& resolver) {
  Bitset values = model.names.select(ways.tiles);
  values |= more;
  if (ways.through.empty() && ways.closed.empty()) return {resolver.output, values, {}};
  if (!ways.through.empty()) require_labels(ways, model, resolver.place);
  const auto has_label = [&](const Socket& socket) {
    return std::ranges::find_first_of(socket, ways.through) != socket.end();
  };
  const std::vector<bool> is_closed = closed_sides(ways, model, resolver.place);
  std::vector open(model.joints.size(), Bitset(model.values.size()));
  for (std::size_t value = 0; value < model.values.size(); ++value) {
    if (ways.tiles.words.empty() && std::ranges::any_of(model.variants[value].sockets, has_label)) {
      values.insert(value);
    }
    for (std::size_t relation = 0; relation < open.size(); ++relation) {
      const int side = model.joints[relation].side;
      if (is_closed[value * model.cell.count() + side]) continue;
      if (ways.through.empty() || has_label(model.variants[value].sockets[side])) {
        open[relation].insert(value);
      }
    }
  }
  return {resolver.output, values, open};
}

}  // namespace tilewright
