// A level as it was played. Cells are tinted, which works on any grid, and where they lie flat the
// way is a line over them. Each storey is drawn apart, from above.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "api/pictures.hpp"
#include "base/fail.hpp"
#include "model/steps.hpp"
#include "render/cell_geometry.hpp"
#include "render/page.hpp"
#include "render/strokes.hpp"
#include "run/play_throughs.hpp"

namespace tilewright {
namespace {

/// Small cells are enlarged to the first, as long as the picture keeps to the second.
constexpr int legible_cell = 16;
constexpr std::int64_t comfortable_picture = 4096;
constexpr std::int64_t row_of_storeys = 1400;

/// What a cell is to the player. Of several, the last shows.
enum class Role : std::uint8_t {
  solid,
  unreached,
  reached,
  ladder,
  trap,
  way,
  door,
  goal,
  missed,
  start,
  key,
  stuck,
  blocker
};

struct Tint {
  const char* caption;
  Colour colour;
};

constexpr Colour way_colour{20, 60, 200, 255};
/// By role.
constexpr auto role_tints = std::to_array<Tint>({
    {"solid", {24, 26, 34, 160}},
    {"not reached", {255, 255, 255, 200}},
    {"reached", {160, 232, 196, 195}},
    {"ladder", {70, 175, 175, 195}},
    {"trap", {255, 150, 165, 220}},
    {"the way", {20, 60, 200, 220}},
    {"door", {170, 110, 50, 220}},
    {"goal", {150, 70, 230, 220}},
    {"goal out of reach", {240, 90, 220, 220}},
    {"start", {0, 160, 60, 220}},
    {"key", {255, 215, 0, 220}},
    {"stuck", {255, 130, 0, 235}},
    {"at fault", {225, 15, 35, 235}},
});

std::vector<Role> roles_of(const Play& play, bool has_line) {
  std::vector<Role> roles(play.open.size(), Role::solid);
  for (std::size_t cell = 0; cell < roles.size(); ++cell) {
    if (play.open[cell]) roles[cell] = play.reached[cell] ? Role::reached : Role::unreached;
  }
  const auto mark = [&](const std::vector<std::uint32_t>& cells, Role role) {
    for (const std::uint32_t cell : cells) roles[cell] = std::max(roles[cell], role);
  };
  for (const std::uint32_t cell : play.ladders) {
    if (play.reached[cell]) roles[cell] = Role::ladder;
  }
  if (!has_line) mark(play.trail, Role::way);
  mark(play.traps, Role::trap);
  mark(play.doors, Role::door);
  mark(play.goals, Role::goal);
  mark(play.missed, Role::missed);
  mark(play.starts, Role::start);
  mark(play.all_keys, Role::key);
  mark(play.stuck, Role::stuck);
  mark(play.blockers, Role::blocker);
  return roles;
}

/// A level that is checked may have tiles that the recipe has not.
Look look_named(const Source& source, const std::string& name, std::size_t number) {
  const Model& model = source.model();
  Look look = model.names.knows(name) ? model.looks[model.names.meaning(name, "").front()]
                                      : look_of(source.content(), {.name = name}, {}, number);
  if (look.art.empty() && name.size() == 1) look.letter = name;
  look.figure.reset();
  return look;
}

/// It loses its own hues first, so that they cannot be taken for a tint.
Colour shaded(Colour colour, Role role, int percent = 100) {
  colour = over(colour, page_paper);
  const auto grey = static_cast<std::uint8_t>((3 * colour.r + 6 * colour.g + colour.b) / 10);
  const Colour faded = over({grey, grey, grey, 190}, colour);
  Colour tint = role_tints[static_cast<std::size_t>(role)].colour;
  tint.a = static_cast<std::uint8_t>(tint.a * percent / 100);
  return over(tint, faded);
}

Look shaded(Look look, Role role) {
  // Art may show where a tile is open, so it must stay clear.
  const int percent = role <= Role::ladder ? 72 : 88;
  look.colour = shaded(look.colour, role);
  for (Colour& pixel : look.art.pixels) pixel = shaded(pixel, role, percent);
  for (Colour& corner : look.corners) corner = shaded(corner, role, percent);
  return look;
}

Shape storey_of(Shape shape) {
  shape.dims = std::min(shape.dims, 2);
  shape.size[2] = shape.size[3] = 1;
  return shape;
}

/// From two sides, and then upside down from two sides, which shows every cell.
Image draw_all_round(const Map& map, Style style) {
  Mesh upended = *style.grid->mesh;
  for (Vertex& vertex : upended.vertices) vertex = {vertex[0], -vertex[1], -vertex[2]};
  std::array grids{*style.grid, *style.grid};
  grids[1].mesh = std::make_shared<const Mesh>(std::move(upended));
  std::vector<Image> views;
  for (const Grid& grid : grids) {
    for (const float spin : {0.0F, 0.5F}) {
      style.grid = &grid;
      style.spin = spin;
      views.push_back(draw_map(map, style));
    }
  }
  return in_rows(views, std::int64_t{views[0].width} * 5 / 2);
}

class PlayPainter {
 public:
  PlayPainter(const Source& source, const Map& map, const Play& play, int scale)
      : map_(map), play_(play), grid_(source.grid()), style_(style_of(source, 1)) {
    grid_.shape = storey_of(map.shape);
    grid_.absent.clear();
    roles_ = roles_of(play, !spins(grid_));
    shade_cells(source);
    style_ = {.looks = looks_, .grid = &grid_};
    style_.scale = enlargement() * scale;
  }
  PlayPainter(const PlayPainter&) = delete;
  PlayPainter& operator=(const PlayPainter&) = delete;
  ~PlayPainter() = default;

  /// The storeys, and below them a legend.
  void add_to(std::vector<Image>& page) const {
    const CellGeometry geometry(style_);
    std::vector<Image> storeys;
    for (std::size_t first = 0; first < cells_.size(); first += grid_.shape.cells()) {
      storeys.push_back(draw_storey(first, geometry));
      if (map_.shape.dims <= 2) continue;
      const Point at = map_.shape.point(first);
      const std::string w = map_.shape.dims > 3 ? fmt::format(", w = {}", at[3]) : "";
      storeys.back() = in_rows({{caption(fmt::format("z = {}{}", at[2], w)), storeys.back()}}, 0);
    }
    page.push_back(in_rows(storeys, row_of_storeys));
    page.push_back(in_rows(legend(), std::max(page.back().width, 480)));
  }

 private:
  /// Makes a look for each tile in each role that it has.
  void shade_cells(const Source& source) {
    std::map<std::pair<std::int32_t, Role>, std::int32_t> numbers;
    cells_ = map_.cells;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      checkpoint_at_turn(cell);
      const std::int32_t tile = cells_[cell];
      if (tile < 0) continue;
      const auto [found, is_new] =
          numbers.try_emplace({tile, roles_[cell]}, static_cast<std::int32_t>(looks_.size()));
      cells_[cell] = found->second;
      if (!is_new) continue;
      looks_.push_back(shaded(look_named(source, map_.tiles[tile], tile), roles_[cell]));
      names_.push_back(map_.tiles[tile]);
    }
  }

  [[nodiscard]] int enlargement() const {
    if (spins(grid_)) return 1;
    const CellGeometry plain(style_);
    const float side = std::max(width_of_cell(plain), 1.0F);
    const auto wanted = static_cast<std::int64_t>(std::ceil(legible_cell / side - 0.25F));
    const std::int64_t room =
        comfortable_picture / std::max(plain.extent().width, plain.extent().height);
    return static_cast<int>(std::max<std::int64_t>(std::min(wanted, room), 1));
  }

  static float width_of_cell(const CellGeometry& geometry) {
    if (geometry.floor()) return std::min(geometry.cell_size().x, geometry.cell_size().y);
    std::vector<Vec2> corners;
    geometry.outline(0, corners);
    return glm::distance(corners.front(), corners[corners.size() / 2]) / 2;
  }

  [[nodiscard]] Image draw_storey(std::size_t first, const CellGeometry& geometry) const {
    const auto cells = std::span(cells_).subspan(first, grid_.shape.cells());
    const Map storey{grid_.shape, names_, {cells.begin(), cells.end()}};
    if (spins(grid_)) return draw_all_round(storey, style_);
    Image picture = draw_map(storey, style_);
    draw_way(picture, first, geometry);
    return picture;
  }

  /// Whether a move leaves by one edge and comes back by the opposite one.
  [[nodiscard]] bool wraps_between(std::size_t one, std::size_t other) const {
    return std::ranges::any_of(std::array{0, 1}, [&](int axis) {
      const int apart = std::abs(map_.shape.point(one)[axis] - map_.shape.point(other)[axis]);
      return grid_.wrap[axis] && 2 * apart > map_.shape.size[axis];
    });
  }

  void draw_way(Image& picture, std::size_t first, const CellGeometry& geometry) const {
    const auto is_here = [&](std::size_t cell) { return cell - first < grid_.shape.cells(); };
    std::vector<Vec2> corners;
    const auto middle = [&](std::size_t cell) {
      geometry.outline(cell - first, corners);
      return std::accumulate(corners.begin(), corners.end(), Vec2(0)) /
             static_cast<float>(corners.size());
    };
    const float radius = std::max(width_of_cell(geometry) / 14, 0.6F);
    std::vector<Stroke> strokes;
    std::vector<Vec2> exits;
    for (std::size_t index = 1; index < play_.trail.size(); ++index) {
      const std::uint32_t from = play_.trail[index - 1];
      const std::uint32_t to = play_.trail[index];
      if (is_here(from) && is_here(to) && !wraps_between(from, to)) {
        strokes.push_back({middle(from), middle(to), radius});
        continue;
      }
      for (const std::uint32_t end : {from, to}) {
        if (is_here(end)) exits.push_back(middle(end));
      }
    }
    for (const std::uint32_t cell : play_.way) {
      if (is_here(cell)) strokes.push_back({middle(cell), middle(cell), 2 * radius});
    }
    for (const Stroke& stroke : strokes) draw_stroke(picture, stroke, way_colour);
    for (const Vec2 exit : exits) {
      draw_stroke(picture, {exit, exit, 5 * radius}, way_colour);
      draw_stroke(picture, {exit, exit, 3 * radius}, page_paper);
    }
  }

  [[nodiscard]] std::vector<Image> legend() const {
    std::array<bool, role_tints.size()> is_used{};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      if (cells_[cell] >= 0) is_used[static_cast<std::size_t>(roles_[cell])] = true;
    }
    is_used[static_cast<std::size_t>(Role::way)] = play_.trail.size() > 1;
    std::vector<Image> entries;
    for (std::size_t role = 0; role < is_used.size(); ++role) {
      if (!is_used[role]) continue;
      entries.push_back(caption(role_tints[role].caption,
                                shaded(Colour{150, 150, 150, 255}, static_cast<Role>(role))));
    }
    return entries;
  }

  const Map& map_;
  const Play& play_;
  /// Of one storey.
  Grid grid_;
  Style style_;
  std::vector<Role> roles_;
  /// Indexes the next two.
  std::vector<std::int32_t> cells_;
  std::vector<Look> looks_;
  std::vector<std::string> names_;
};

}  // namespace

void check_playable(const Source& source, std::string_view place) {
  if (std::ranges::any_of(source.content().steering.constraints, is_played)) return;
  fail(place, "there is no way to draw, since the input has no 'reach' or 'route' constraint");
}

Image draw_plays(const Source& source, const Map& map, const std::vector<Play>& plays, int scale) {
  static_cast<void>(style_of(source, scale));
  const std::vector<PlayThrough> told = play_throughs(source.content(), map.shape, plays);
  std::vector<Image> page;
  for (std::size_t index = 0; index < plays.size(); ++index) {
    page.push_back(caption(to_text(told[index])));
    for (const std::string& fault : told[index].faults) {
      page.push_back(caption("it" + fault.substr(told[index].text.size())));
    }
    PlayPainter(source, map, plays[index], scale).add_to(page);
  }
  return page_of(page);
}

Image draw_plays(const RunState& run, int scale) {
  if (run.plays().empty()) return draw_explanation(run, scale);
  return draw_plays(run.source(), run.map(), run.plays(), scale);
}

}  // namespace tilewright
