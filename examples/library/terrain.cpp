// A player walks east through an endless world, and the chunks round them are kept ready.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <tilewright/tilewright.hpp>
#include <utility>

namespace {

class Terrain {
 public:
  explicit Terrain(tilewright::World world) : world_(std::move(world)) {}

  /// Makes the chunks within one of the player's, and drops those that are more than two away.
  void follow(std::int64_t x, std::int64_t y) {
    const std::int64_t column = world_.chunk_of(x);
    const std::int64_t row = world_.chunk_of(y);
    std::erase_if(chunks_, [&](const auto& chunk) {
      return std::abs(chunk.first.first - column) > 2 || std::abs(chunk.first.second - row) > 2;
    });
    for (std::int64_t r = row - 1; r <= row + 1; ++r) {
      for (std::int64_t c = column - 1; c <= column + 1; ++c) {
        if (!chunks_.contains({c, r})) chunks_.emplace(Key{c, r}, world_.chunk(c, r));
      }
    }
  }

  /// An index into the generator's tiles. The place must be near the player.
  [[nodiscard]] std::int32_t tile_at(std::int64_t x, std::int64_t y) const {
    const Key key{world_.chunk_of(x), world_.chunk_of(y)};
    const std::int64_t side = world_.chunk_size();
    return chunks_.at(key).cells()[(y - key.second * side) * side + (x - key.first * side)];
  }

 private:
  using Key = std::pair<std::int64_t, std::int64_t>;

  tilewright::World world_;
  std::map<Key, tilewright::Result> chunks_;
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw tilewright::InputError("usage: terrain RECIPE");
  const auto rules = tilewright::Generator::load({argv[1]});
  Terrain terrain(rules.world({.seed = 7}, {.chunk_size = 32}));
  for (std::int64_t x = -40; x < 200; x += 20) {
    terrain.follow(x, 0);
    const std::int32_t tile = terrain.tile_at(x, 0);
    std::cout << x << ",0: " << (tile < 0 ? "no tile" : rules.tiles()[tile]) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
