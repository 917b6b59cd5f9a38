// What tiles become when they are turned or mirrored, where the recipe says so.
#include <set>

#include "content/cell_shape.hpp"
#include "settle/draft.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

/// By a tile's name, what one move makes of it.
using Moves = std::map<std::string, std::string>;

std::string after(const Moves& moves, const std::string& name) {
  const auto found = moves.find(name);
  return found == moves.end() ? "" : found->second;
}

Moves read_turns(Content& content, int corners) {
  Moves turns;
  for (std::vector<std::string>& round : content.drawn.turned) {
    const std::string place =
        fmt::format("{}: turned[{}]", content.place, &round - content.drawn.turned.data());
    check_names(round, place);
    if (round.empty() || corners % std::ssize(round) != 0) {
      fail(place, "a tile is itself again after {} turns, so a list cannot have {}", corners,
           round.size());
    }
    for (std::size_t i = 0; i < round.size(); ++i) {
      if (turns.emplace(round[i], round[(i + 1) % round.size()]).second) continue;
      fail(place, "'{}' is listed twice", round[i]);
    }
  }
  return turns;
}

/// In a mirror a turn runs the other way, so one pair gives those of all its turns.
Moves read_mirrors(Content& content, const Moves& turns, int corners) {
  Moves back;
  for (const auto& [from, to] : turns) back[to] = from;
  Moves mirrors;
  for (auto& pair : content.drawn.mirrored) {
    const std::string place =
        fmt::format("{}: mirrored[{}]", content.place, &pair - content.drawn.mirrored.data());
    check_name(pair.first, place);
    check_name(pair.second, place);
    const auto join = [&](const std::string& one, const std::string& other) {
      const std::string& known = mirrors.try_emplace(one, other).first->second;
      if (known == other) return;
      fail(place, "this makes '{}' the mirror image of both '{}' and '{}'", one, known, other);
    };
    auto [left, right] = pair;
    if (turns.contains(left) != turns.contains(right)) {
      fail(place, "'turned' lists only one of '{}' and '{}'", left, right);
    }
    for (int turn = 0; turn < corners && !left.empty(); ++turn) {
      join(left, right);
      join(right, left);
      left = after(turns, left);
      right = after(back, right);
    }
  }
  return mirrors;
}

void check_listed_tiles(const Content& content) {
  std::vector<std::string> names;
  for (const TileEntry& tile : content.tiles) {
    names.push_back(tile.name);
    if (!content.drawn_images.contains(tile.name) || !(tile.has_variants() || tile.is_module()))
      continue;
    fail(tile.place, "'turned' or 'mirrored' names '{}', so it has one cell and no variants",
         tile.name);
  }
  const std::set<std::string> known(names.begin(), names.end());
  for (const auto& [name, images] : content.drawn_images) {
    if (known.contains(name)) continue;
    fail(content.place + (images[2].empty() ? ": mirrored" : ": turned"), "unknown tile '{}'{}",
         name, did_you_mean(name, names));
  }
}

/// A tile need not be in the samples, so long as it is an image of one that is.
void check_learnt_tiles(const Content& content, const std::set<std::string>& learnt) {
  for (const auto& [name, images] : content.drawn_images) {
    if (std::ranges::any_of(images, [&](const auto& image) { return learnt.contains(image); }))
      continue;
    fail(content.place + (images[2].empty() ? ": mirrored" : ": turned"),
         "no sample has '{}', or any tile that becomes it{}", name,
         did_you_mean(name, std::vector(learnt.begin(), learnt.end())));
  }
}

void check_kept_tiles(const Content& content, std::set<std::string> known) {
  for (const TileEntry& tile : content.tiles) {
    for (const std::string& tag : tile.tags) known.insert("tag:" + tag);
  }
  for (const auto& [key, words] : {std::pair{"never_turned", &content.learning.never_turned},
                                   {"never_mirrored", &content.learning.never_mirrored}}) {
    for (const std::string& word : *words) {
      if (known.contains(word)) continue;
      fail(fmt::format("{}: model.{}", content.place, key), "no sample has '{}'{}", word,
           did_you_mean(word, std::vector(known.begin(), known.end())));
    }
  }
}

LaidTiles laid_tiles(const Content& content, const std::set<std::string>& learnt) {
  std::map<std::string, std::vector<std::string>> tags;
  for (const TileEntry& tile : content.tiles) tags[tile.name] = tile.tags;
  LaidTiles laid;
  for (const std::string& name : learnt) {
    const auto drawn = content.drawn_images.find(name);
    for (int way = 0; way < content.learning.symmetry; ++way) {
      const std::string& image = drawn == content.drawn_images.end() ? name : drawn->second[way];
      laid[name].push_back(may_lay(content.learning, name, tags[name], way) ? image : "");
    }
  }
  return laid;
}

}  // namespace

void check_drawn_turns(Content& content) {
  check_names(content.learning.never_turned, content.place + ": model.never_turned");
  check_names(content.learning.never_mirrored, content.place + ": model.never_mirrored");
  if (content.drawn.empty()) return;
  const int corners = cell_shape(content.grid).corners;
  if (corners == 0)
    fail(content.place, "the cells of a graph do not turn, so it has no 'turned' or 'mirrored'");
  const Moves turns = read_turns(content, corners);
  const Moves mirrors = read_mirrors(content, turns, corners);
  for (const Moves* named : {&turns, &mirrors}) {
    for (const auto& move : *named) {
      std::vector<std::string> images;
      for (std::string image = move.first; std::ssize(images) < 2 * corners;
           image = after(turns, image)) {
        images.insert(images.end(), {image, after(mirrors, image)});
      }
      content.drawn_images[move.first] = std::move(images);
    }
  }
}

void settle_drawn_turns(Content& content) {
  Learning& learning = content.learning;
  if (content.drawn.empty() && learning.mirror && learning.never_turned.empty() &&
      learning.never_mirrored.empty())
    return;
  if (content.samples.empty()) return check_listed_tiles(content);
  if (!content.grid.is_lattice()) {
    fail(content.place,
         "a mesh has no way up, so its samples' tiles stay as they are in every orientation; it "
         "has no 'turned', 'mirrored', 'model.mirror', 'never_turned' or 'never_mirrored'");
  }
  std::set<std::string> learnt;
  for (const Sample& sample : content.samples)
    learnt.insert(sample.map.tiles.begin(), sample.map.tiles.end());
  check_kept_tiles(content, learnt);
  // The values of a Tiled map are stacks of tiles, which its reader has laid already.
  if (content.tiled && !learning.turned_tiles.empty()) return;
  if (!content.tiled) check_learnt_tiles(content, learnt);
  if (content.grid.shape.dims == 1) learning.symmetry = std::min(learning.symmetry, 2);
  const LaidTiles laid = laid_tiles(content, learnt);
  if (learning.symmetry > 1) learning.turned_tiles = laid;

  // A tile may be described that only a higher symmetry brings in.
  for (const auto& [name, images] : laid) learnt.insert(images.begin(), images.end());
  std::erase_if(content.tiles, [&](const TileEntry& tile) {
    return content.drawn_images.contains(tile.name) && !learnt.contains(tile.name);
  });
}

}  // namespace tilewright
