// The public World.
#include <limits>

#include "base/fail.hpp"
#include "run/run.hpp"
#include "run/world.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

World Generator::world(const SearchOptions& search, const WorldOptions& options) const {
  static_cast<void>(area_of(*source_, {{0, 0}, {options.chunk_size, options.chunk_size}}));
  auto world = std::make_shared<const SeededWorld>(source_, search, options.cache_bytes);
  // Rules that give no world are refused now. Should the time run out, each region tries again.
  std::ignore = run_within({search.time_limit}, [&] { std::ignore = world->endless(); });
  return {std::move(world), options.chunk_size};
}

World::World(std::shared_ptr<const SeededWorld> world, int chunk_size)
    : world_(std::move(world)), chunk_size_(chunk_size) {}

Result World::region(std::int64_t x, std::int64_t y, int width, int height,
                     const Progress& progress) const {
  const Area area = area_of(world_->source(), {{x, y}, {width, height}});
  return finished({.source = source_of_area(world_->source(), area),
                   .options = world_->options(),
                   .world = world_,
                   .area = area},
                  progress);
}

Result World::chunk(std::int64_t column, std::int64_t row, const Progress& progress) const {
  using Limits = std::numeric_limits<std::int64_t>;
  if (std::min(column, row) < Limits::min() / chunk_size_ ||
      std::max(column, row) > Limits::max() / chunk_size_) {
    fail("", "the chunk {},{} lies past the 64-bit positions", column, row);
  }
  return region(column * chunk_size_, row * chunk_size_, chunk_size_, chunk_size_, progress);
}

std::int64_t World::chunk_of(std::int64_t position) const {
  return position / chunk_size_ - (position % chunk_size_ < 0 ? 1 : 0);
}

std::size_t World::cached_bytes() const {
  return world_->cached_bytes();
}

}  // namespace tilewright
