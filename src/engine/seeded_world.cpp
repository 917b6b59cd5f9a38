#include "engine/seeded_world.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "engine/endings.hpp"
#include "engine/world_clash.hpp"
#include "model/inspection.hpp"
#include "model/shading.hpp"
#include "model/terrain_of.hpp"
#include "search/strategy.hpp"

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

class AreaFilling final : public Filling {
 public:
  AreaFilling(std::shared_ptr<const SeededWorld> world, std::shared_ptr<const Source> part,
              const Area& area)
      : world_(std::move(world)),
        endless_(world_->endless()),
        part_(std::move(part)),
        area_(area),
        context_{.seed = world_->options().seed, .origin = std::array{area.x, area.y}},
        tiles_(wave_shape(open_grid(), part_->model()).cells(), no_tile),
        origins_(part_->model().class_of.empty() ? 0 : tiles_.size()) {}

  Status step(std::uint64_t work) override {
    const std::size_t width = area_.width;
    const std::size_t layers = tiles_.size() / width / area_.height;
    const auto rows = static_cast<int>(std::clamp<std::uint64_t>(
        work * cells_in_a_unit_of_work / (width * layers), 1, area_.height - rows_));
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
  [[nodiscard]] Tactic tactic() const override {
    const SearchOptions& options = world_->options();
    return {options.order, options.scan, OnConflict::blocks};
  }
  [[nodiscard]] double progress() const override { return 1.0 * rows_ / area_.height; }
  [[nodiscard]] const RunContext& context() const override { return context_; }
  [[nodiscard]] Map map() const override {
    Map map = read_out(open_grid(), part_->model(), tiles_);
    if (origins_.empty()) return map;
    shade(part_->content(), open_grid(), part_->model(), *part_->likeness().exemplar, origins_,
          map);
    return map;
  }

  [[nodiscard]] Failure explain(const Patience& patience) const override {
    if (rows_ < area_.height) {
      return {fmt::format("{}, with {} of the {} rows made",
                          out_of_time(world_->options().time_limit), rows_, area_.height)};
    }
    const Point at = part_->grid().shape.point(std::ranges::find(tiles_, no_tile) - tiles_.begin());
    const auto count = static_cast<std::uint64_t>(std::ranges::count(tiles_, no_tile));
    return explain_holes(world_->source(), world_->options(),
                         {count, {area_.x + at[0], area_.y + at[1]}}, patience);
  }

 private:
  /// A pattern starts at every position of a world, as it does in a map that wraps.
  [[nodiscard]] Grid open_grid() const {
    Grid grid = part_->grid();
    grid.wrap[0] = grid.wrap[1] = true;
    return grid;
  }

  std::shared_ptr<const SeededWorld> world_;
  const EndlessWorld& endless_;
  std::shared_ptr<const Source> part_;
  Area area_;
  RunContext context_;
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
  if (!world.has_background()) fail_for_background(*source_);
  if (const std::optional<Tile> blank = world.blank()) fail_for_blank(*source_, *blank);
  const std::scoped_lock lock(mutex_);
  if (!endless_) endless_ = std::move(world);
  return *endless_;
}

std::size_t SeededWorld::cached_bytes() const {
  const EndlessWorld* world = made();
  return world != nullptr ? world->cached_bytes() : 0;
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

std::unique_ptr<Filling> fill_area(std::shared_ptr<const SeededWorld> world,
                                   std::shared_ptr<const Source> part, const Area& area) {
  return std::make_unique<AreaFilling>(std::move(world), std::move(part), area);
}

}  // namespace tilewright
