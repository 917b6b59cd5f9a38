// What the user should know about an input, though it can be used.
#include <fmt/core.h>
#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <variant>

#include "base/fail.hpp"
#include "base/names.hpp"
#include "content/colour_names.hpp"
#include "content/steering.hpp"
#include "model/steering/positions.hpp"
#include "run/source.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// Nobody types more labels than these, and comparing them all takes quadratic time.
constexpr std::size_t most_typed = 200;

struct Warnings {
  std::vector<std::string> texts;

  /// For a key or an option that does no harm, but that nothing uses. It is not refused, since
  /// editors leave such keys behind, and one recipe serves for many sizes.
  void if_idle(bool idle, std::string_view place, std::string_view what, std::string_view why) {
    if (!idle) return;
    texts.push_back(
        fmt::format("{}{}{} has no effect: {}", place, place.empty() ? "" : ": ", what, why));
  }
};

struct Uses {
  int count = 0;
  const TileEntry* tile = nullptr;
};

/// Short and numbered labels differ by a letter on purpose.
bool is_word(std::string_view label) {
  return label.size() >= 3 && label.find_first_of("0123456789") == std::string_view::npos;
}

/// For each label that is used once, and is one slip of the finger from a label used more often. On
/// a tile that turns, such a socket fits itself, and so shows as no other fault.
void note_misspelt_sockets(const Content& content, Warnings& list) {
  std::map<std::string_view, Uses> words;
  for (const TileEntry& tile : content.tiles) {
    for (const auto& [side, socket] : tile.sockets) {
      for (const std::string& label : socket) {
        if (is_word(label)) words[label] = {words[label].count + 1, &tile};
      }
    }
  }
  if (words.size() > most_typed) return;
  for (const auto& word : words) {
    const auto meant = std::ranges::find_if(words, [&](const auto& other) {
      return word.second.count == 1 && other.second.count > 1 && is_slip(word.first, other.first);
    });
    if (meant == words.end()) continue;
    list.texts.push_back(
        fmt::format("only one side of '{}' has the socket '{}'; did you mean '{}'?",
                    word.second.tile->name, word.first, meant->first));
  }
}

/// For pictures in which almost no pattern repeats, such as photographs.
void note_copying(const Source& source, Warnings& list) {
  // In a tiny sample nothing has room to repeat, and yet its patterns may fit in many ways.
  constexpr std::size_t least_pixels = 256;
  constexpr double least_share = 0.8;

  // Such weights no longer say how often a pattern occurs.
  if (source.content().learning.equal_weights) return;
  if (!source.content().colour_classes.empty()) return;
  const Model& model = source.model();
  std::size_t pixels = 0;
  for (const Sample& sample : source.content().samples) pixels += sample.map.cells.size();
  if (pixels < least_pixels || !std::ranges::all_of(model.values, is_colour)) return;

  // A pattern weighs as often as it occurs, unless the recipe gives its colours weights.
  double all = 0;
  for (const double weight : model.weights) all += weight;
  const double share = static_cast<double>(std::ranges::count(model.weights, 1.0)) / all;
  if (!(share >= least_share)) return;
  list.texts.push_back(fmt::format(
      "{}: {:.0f}% of this sample is patterns that occur only once, as in a photograph, and the "
      "method can only copy such a sample; it has {} colours, so try --colours {}",
      source.content().place, 100 * share, model.values.size(),
      std::clamp<std::size_t>(model.values.size() / 2, 2, 8)));
}

void note_missing_axes(const Content& content, const CellShape& cell, Warnings& list) {
  const int sides = cell.corners + 2 * std::max(content.grid.shape.dims - 2, 0);
  const auto is_missing = [&](const std::string& name) {
    const int side = cell.side_named(name).value_or(0);
    const bool in_a_row = content.grid.type == GridType::square && content.grid.shape.dims == 1;
    return side >= sides || (in_a_row && cell.sides[side].ends_with('y'));
  };
  const std::string why = fmt::format("the {} output has no such side", content.grid.shape.text());
  for (const auto& [key, pairs] :
       {std::pair{"allow", &content.allow}, {"forbid", &content.forbid}}) {
    const auto pair = std::ranges::find_if(*pairs, is_missing, &Pair::label);
    if (pair == pairs->end()) continue;
    list.if_idle(true, content.place, fmt::format("'{}.{}'", key, pair->label), why);
  }
  // A turn may bring any other side into use.
  for (const TileEntry& tile : content.tiles) {
    for (const auto& [side, socket] : tile.sockets) {
      if (tile.figure || cell.side_named(side) < sides) continue;
      return list.if_idle(true, tile.place, fmt::format("'{}' in 'sockets'", side), why);
    }
  }
}

void note_graph(const Content& content, Warnings& list) {
  const Grid& graph = content.grid;
  std::vector<bool> used(graph.labels.size());
  for (const GridEdge& edge : graph.edges) used[edge.side / 2] = true;
  for (std::size_t label = 0; label < used.size(); ++label) {
    list.if_idle(!used[label], content.place, fmt::format("'allow.{}'", graph.labels[label]),
                 "no edge has that label");
  }
  list.if_idle(graph.columns && !graph.positions.empty(), content.place, "'columns'",
               "'positions' says where the cells are drawn");
  list.if_idle(content.turn_pairs, content.place, "'turn_pairs'",
               "the cells of a graph do not turn");
}

void note_looks(const Content& content, Warnings& list) {
  std::set<std::string_view> shown;
  for (const TileEntry& tile : content.tiles) {
    if (tile.art.empty() && !tile.colour) shown.insert(tile.corners.begin(), tile.corners.end());
    if (tile.name != content.empty) continue;
    list.if_idle(!tile.art.empty(), tile.place, "'image'", "this value is empty space");
    list.if_idle(tile.colour && tile.colour->a > 0, tile.place, "'colour'",
                 "this value is empty space");
  }
  for (const auto& [name, colour] : content.materials) {
    list.if_idle(!shown.contains(name), content.place, fmt::format("'materials.{}'", name),
                 "every tile with that corner has an 'image' or a 'colour'");
  }
}

void note_choices(const Content& content, Warnings& list) {
  const Steering& steering = content.steering;
  list.if_idle(steering.likeness && !content.copies_samples(), content.place, "'likeness'",
               "a mesh has no rows to copy from a sample");
  list.if_idle(steering.cluster_like_samples && content.copies_samples(), content.place,
               "'clustering'",
               R"(results have the samples' clusters already, unless "frequencies" is "weighted")");
}

void note_weights(const Region& region, const Model& model, Warnings& list) {
  for (const Factor& factor : region.weights) {
    Bitset tiles = model.names.select(factor.tiles);
    if (region.tiles) tiles &= model.names.select(*region.tiles);
    if (factor.times == 0) continue;
    const bool shut_out = count(tiles) == 0;
    list.if_idle(count(tiles -= model.weightless) == 0, factor.tiles.place, "this weight",
                 shut_out ? "the region's 'tiles' leave it out" : "it multiplies a weight of 0");
  }
}

/// The last level of a measure that runs from 0 across the output, if it is one that does.
std::optional<std::int64_t> last_level(const Band& band, const Grid& grid) {
  const Shape& shape = grid.shape;
  if (const auto* along = std::get_if<Along>(&band.measure)) return shape.size[along->axis] - 1;
  if (!std::holds_alternative<Height>(band.measure)) return std::nullopt;
  if (shape.dims > 2) return shape.size[2] - 1;
  return grid.mesh ? std::nullopt : std::optional(shape.size[shape.dims - 1] - 1);
}

bool holds_no_cell(const Scope& scope, const Grid& grid) {
  const auto misses = [&](const Band& band) {
    const std::optional<std::int64_t> last = last_level(band, grid);
    return last && (band.max < 0 || band.min > *last);
  };
  const auto spans = [&](const Band& band) {
    const std::optional<std::int64_t> last = last_level(band, grid);
    return last && band.holds(0) && band.holds(*last);
  };
  return scope.outside ? !scope.mask && std::ranges::all_of(scope.bands, spans)
                       : std::ranges::any_of(scope.bands, misses);
}

void note_scan(const SearchOptions& options, Warnings& list) {
  list.if_idle(options.scan != Scan{} && options.order != Order::scanline, "", "'scan'",
               fmt::format("the order is {}", name_of(options.order)));
}

/// What is idle in a search for a whole map.
void note_idle_in_map(const Content& content, const SearchOptions& options, Warnings& list) {
  for (const Region& region : content.steering.regions) {
    list.if_idle(holds_no_cell(region.scope, content.grid), region.place, "this region",
                 fmt::format("it holds no cell of the {} output", content.grid.shape.text()));
  }
  note_scan(options, list);
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const auto* reach = std::get_if<Reach>(&entry.rule);
    if (reach == nullptr || reach->jumps || reach->climb.words.empty()) continue;
    list.texts.push_back(fmt::format(
        "{}: there are ladders but no gravity, so the player can fly; for a side view add "
        "\"jumps\", even as an empty list",
        entry.place));
  }

  const OnConflict policy = options.on_conflict;
  const bool in_blocks = policy == OnConflict::blocks || policy == OnConflict::nested;
  const auto& constraints = content.steering.constraints;
  std::string why;
  if (!content.grid.is_lattice()) {
    why = "a mesh or a graph is not solved in blocks";
  } else if (const auto whole = std::ranges::find_if(constraints, binds_whole_map);
             whole != constraints.end()) {
    why = fmt::format("a map with a '{}' constraint is not solved in blocks",
                      constraint_type(*whole));
  } else if (std::ranges::any_of(content.steering.never, [&](const Painting& never) {
               return !fits_in_a_window(content, never.map.shape);
             })) {
    why = "a map with a 'never' that is larger than a pattern is not solved in blocks";
  } else if (!in_blocks && policy != OnConflict::automatic) {
    why = fmt::format("the policy '{}' does not solve in blocks", name_of(policy));
  } else {
    return;
  }
  list.if_idle(in_blocks, "", fmt::format("'on_conflict' of '{}'", name_of(policy)), why);
  list.if_idle(!options.block.empty(), "", "'block'", why);
  list.if_idle(options.overlap.has_value(), "", "'overlap'", why);
  list.if_idle(content.background.has_value(), "", "'background'", why);
}

void note_idle_in_world(const SearchOptions& options, Warnings& list) {
  note_scan(options, list);
  list.if_idle(options.max_choices.has_value(), "", "'max_choices'", "a world is made whole");
  const std::vector<int>& block = options.block;
  list.if_idle(block.size() > 1 && block[0] != block[1], "", "the shorter side of 'block'",
               "a world's blocks are square");
}

void note_turning(const Content& content, Warnings& list) {
  const Learning& learning = content.learning;
  const bool listed = content.samples.empty();
  const auto note = [&](bool is_given, const char* key, int least_symmetry) {
    list.if_idle(is_given && !listed && learning.symmetry < least_symmetry, content.place, key,
                 fmt::format("the symmetry is {}", learning.symmetry));
  };
  note(!content.drawn.turned.empty(), "'turned'", 2);
  note(!content.drawn.mirrored.empty(), "'mirrored'", 2);
  note(!learning.mirror, "'model.mirror'", 2);
  note(!learning.never_turned.empty(), "'never_turned'", 3);
  note(!learning.never_mirrored.empty(), "'never_mirrored'", 2);
  const bool has_mirror = std::ranges::any_of(content.steering.constraints, [](const auto& entry) {
    return std::holds_alternative<MirrorSymmetry>(entry.rule);
  });
  list.if_idle(listed && !content.drawn.empty() && !content.turn_pairs && !has_mirror &&
                   content.grid.is_lattice(),
               content.place, content.drawn.turned.empty() ? "'mirrored'" : "'turned'",
               "'turn_pairs' is not set");
}

/// What is idle however the recipe is used.
void note_idle_keys(const Source& source, Warnings& list) {
  const Content& content = source.content();
  if (content.grid.type == GridType::graph) {
    note_graph(content, list);
  } else {
    note_missing_axes(content, source.model().cell, list);
    list.if_idle(content.turn_pairs && content.allow.empty() && content.forbid.empty(),
                 content.place, "'turn_pairs'", "'allow' and 'forbid' list no pairs");
    note_turning(content, list);
  }
  note_looks(content, list);
  list.if_idle(content.samples.size() == 1 && content.samples[0].weight != 1, content.place,
               "the sample's 'weight'", "there is no other sample to weigh it against");
  note_choices(content, list);
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const auto* border = std::get_if<Border>(&entry.rule);
    list.if_idle(border != nullptr && border_positions(content.grid, *border, entry.place).empty(),
                 entry.place, "this border", "the output wraps or is closed, so it has no edge");
  }
  for (const Region& region : content.steering.regions) note_weights(region, source.model(), list);
  if (const std::optional<CoarseMap>& coarse = content.steering.coarse) {
    list.if_idle(coarse->between && coarse->margin == 0, content.place, "'coarse.between'",
                 "'margin' is 0");
  }
  if (!source.coarse()) return;
  const Content& inner = source.coarse()->content();
  list.if_idle(inner.search.has_value(), inner.place, "'search'",
               "a coarse map follows from the seed of the outer recipe alone");
  list.texts.insert(list.texts.end(), inner.warnings.begin(), inner.warnings.end());
  note_idle_keys(*source.coarse(), list);
  note_idle_in_map(inner, {}, list);
}

}  // namespace

std::vector<std::string> Generator::warnings() const {
  return warnings(search(), Span::map);
}

std::vector<std::string> Generator::warnings(const SearchOptions& search, Span span) const {
  const Source& source = *source_;
  Warnings list{source.content().warnings};
  note_copying(source, list);
  note_misspelt_sockets(source.content(), list);
  note_idle_keys(source, list);
  if (span == Span::world) {
    note_idle_in_world(search, list);
  } else {
    note_idle_in_map(source.content(), search, list);
  }
  return std::move(list.texts);
}

}  // namespace tilewright
