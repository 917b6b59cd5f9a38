#include "run/world.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/fail.hpp"
#include "content/steering.hpp"
#include "model/inspection.hpp"
#include "model/steering/terrain_of.hpp"
#include "run/run.hpp"
#include "search/strategy.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

constexpr std::int64_t last_position = std::numeric_limits<std::int64_t>::max();
/// Threads need several blocks at a time to share.
constexpr std::uint64_t cells_in_a_unit_of_work = 4;

Terrain terrain_for(const Source& source, const SearchOptions& options) {
  const OnConflict policy = options.on_conflict;
  if (policy != OnConflict::automatic && policy != OnConflict::blocks) {
    fail("--on-conflict", "a world is always made in blocks, so only auto and blocks apply");
  }
  if (options.overlap) fail("--overlap", "a world's blocks always overlap by half");
  Terrain terrain = build_terrain(source.content(), source.model(), options.seed);
  terrain.likeness = source.likeness();
  for (const int axis : {0, 1}) {
    terrain.likeness.extent[axis] = 0;
    terrain.likeness.aligned[axis] = false;
  }
  return terrain;
}

/// For rules that would have a background, were it not for the constraints.
[[noreturn]] void fail_for_promises(const Content& content) {
  std::string listed;
  bool has_network = false;
  for (const ConstraintEntry& entry : content.steering.constraints) {
    if (!binds_whole_map(entry)) continue;
    listed += fmt::format("\n    {} ({})", constraint_text(entry), entry.place);
    has_network |= std::holds_alternative<Connected>(entry.rule);
  }
  std::string cure = "loosen them";
  if (has_network) {
    cure = "what is connected must be able to branch, and to run on without end along both x and y";
    if (!content.steering.regions.empty()) cure += ", on tiles that every region allows";
  }
  fail(content.place,
       "a world starts from a background, a small map that wraps and so repeats without end, and "
       "none was found that keeps these:{}\n"
       "  {}\n"
       "  or give such a map as --background, or make a finite map with 'generate'",
       listed, cure);
}

[[noreturn]] void fail_for_background(const Source& source) {
  const Content& content = source.content();
  const char* cure = "add a tile that fits beside itself on every side, such as plain ground";
  if (!content.samples.empty()) {
    cure = content.learning.wrap_input
               ? "give the sample a plain patch at least as large as a pattern"
               : "give the sample a plain patch, or let it wrap";
  }
  const std::vector<TileFault> faults = inspect_model(source.grid(), source.model()).faults;
  if (std::ranges::count(faults, TileFault::Kind::never, &TileFault::kind) ==
      std::ssize(source.model().weights)) {
    fail(content.place, "there can be no world, since nothing can be placed in a {} map: {} {}",
         source.grid().shape.text(), tile_name(source.model(), faults.front().tile),
         faults.front().reason);
  }
  fail(content.place,
       "a world starts from a background, a small map that wraps and so repeats without end, and "
       "none was found for these rules\n"
       "  {}\n"
       "  or find one with 'generate --wrap --size WxH -o background.json', trying sizes at which "
       "the design repeats, and give it as --background background.json",
       cure);
}

[[noreturn]] void fail_for_blank(const Source& source, Tile blank) {
  const Model& model = source.model();
  fail(source.content().place,
       "the world would be blank, with '{}' in every cell: a world is built by changing a patch at "
       "a time, and whatever else these rules allow runs on without end\n"
       "  add tiles that let lines bend or stop, or make a finite map with 'generate'",
       model.values[model.pattern(blank).front()]);
}

class AreaOfWorld final : public Strategy {
 public:
  AreaOfWorld(const EndlessWorld& endless, const Source& part, const Area& area, Tactic tactic)
      : endless_(endless),
        area_(area),
        tactic_(tactic),
        tiles_(wave_shape(with_open_edges(part.grid()), part.model()).cells(), no_tile),
        origins_(part.model().class_of.empty() ? 0 : tiles_.size()) {}

  Status run(std::uint64_t work, std::uint64_t choices) override {
    if (choices == 0) return Status::running;
    const std::size_t width = area_.width;
    const std::size_t layers = tiles_.size() / width / area_.height;
    const auto rows = static_cast<int>(std::clamp<std::uint64_t>(
        (work - counts_.work) * cells_in_a_unit_of_work / (width * layers), 1,
        area_.height - rows_));
    const Patch patch = endless_.patch({area_.x, area_.y + rows_, area_.width, rows});
    for (std::size_t z = 0; z < layers; ++z) {
      std::copy_n(&patch.tiles[z * rows * width], rows * width,
                  &tiles_[(z * area_.height + rows_) * width]);
    }
    if (!origins_.empty()) std::ranges::copy(patch.origins, &origins_[rows_ * width]);
    add_effort(counts_, patch.counts);
    counts_.choices += patch.counts.choices;
    rows_ += rows;
    if (rows_ < area_.height) return Status::running;
    return std::ranges::count(tiles_, no_tile) == 0 ? Status::solved : Status::gave_up;
  }

  [[nodiscard]] Counts counts() const override { return counts_; }
  [[nodiscard]] Tactic tactic() const override { return tactic_; }
  [[nodiscard]] double progress() const override { return 1.0 * rows_ / area_.height; }
  [[nodiscard]] std::vector<Tile> tiles() const override { return tiles_; }
  [[nodiscard]] std::vector<Origin> origins() const override { return origins_; }
  [[nodiscard]] Bitset options(Cell /*cell*/) const override { return {}; }

 private:
  const EndlessWorld& endless_;
  Area area_;
  Tactic tactic_;
  std::vector<Tile> tiles_;
  /// Only where colours are learnt in classes, which is in two dimensions.
  std::vector<Origin> origins_;
  int rows_ = 0;
  Counts counts_;
};

}  // namespace

SeededWorld::SeededWorld(std::shared_ptr<const Source> source, SearchOptions options,
                         std::size_t cache_bytes)
    : source_(std::move(source)), options_(std::move(options)), cache_bytes_(cache_bytes) {}

// Threads that ask at once each look for the background, so that none waits past its patience.
const EndlessWorld& SeededWorld::endless() const {
  if (const EndlessWorld* known = made()) return *known;
  EndlessWorld world(terrain_for(*source_, options_), options_, source_->background(),
                     cache_bytes_);
  if (!world.has_background()) {
    Terrain free = terrain_for(*source_, options_);
    if (std::exchange(free.promises, nullptr) &&
        EndlessWorld(std::move(free), options_, {}, 0).has_background()) {
      fail_for_promises(source_->content());
    }
    fail_for_background(*source_);
  }
  if (const std::optional<Tile> blank = world.blank()) fail_for_blank(*source_, *blank);
  const std::scoped_lock lock(mutex_);
  if (!endless_) endless_ = std::move(world);
  return *endless_;
}

std::size_t SeededWorld::cached_bytes() const {
  const EndlessWorld* world = made();
  return world != nullptr ? world->cached_bytes() : 0;
}

Search SeededWorld::search(const Source& part, const Area& area) const {
  const Tactic tactic{options_.order, options_.scan, OnConflict::blocks};
  return Search(std::make_unique<AreaOfWorld>(endless(), part, area, tactic));
}

const EndlessWorld* SeededWorld::made() const {
  const std::scoped_lock lock(mutex_);
  return endless_ ? &*endless_ : nullptr;
}

Area area_of(const Source& source, const Rectangle& region) {
  const Grid& grid = source.grid();
  if (region.at.size() != 2 || region.size.size() < 2) {
    fail("region", "it needs an X, a Y, a width and a height, as in -8,16,64x48");
  }
  std::vector<std::int64_t> size = region.size;
  if (size.size() == 2 && grid.shape.dims > 2) size.push_back(grid.shape.size[2]);
  const Shape shape = Shape::of(size, "region");
  if (shape.size[2] != grid.shape.size[2] || shape.size[3] != 1) {
    fail("region", "{} is not of this world's height, which is {}", shape.text(),
         grid.shape.size[2]);
  }
  for (int axis = 0; axis < 2; ++axis) {
    if (region.at[axis] <= last_position - (size[axis] - 1)) continue;
    fail("region", "it runs past the last 64-bit position along {}, {}", axis_names[axis],
         last_position);
  }
  return {region.at[0], region.at[1], shape.size[0], shape.size[1]};
}

std::shared_ptr<const Source> source_of_area(const Source& source, const Area& area) {
  Grid grid = part_of_world(source.grid(), {area.x, area.y});
  grid.shape.size[0] = area.width;
  grid.shape.size[1] = area.height;
  return std::make_shared<const Source>(source, std::move(grid));
}

Grid with_open_edges(Grid part) {
  part.wrap[0] = part.wrap[1] = true;
  return part;
}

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
