#include "api/pictures.hpp"

#include <algorithm>

#include "api/source_files.hpp"
#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "model/model.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

constexpr int max_scale = 256;

/// One that is not shifted, and so has no gap before it.
Grid lone_cell(const Grid& grid) {
  if (grid.is_lattice()) return {.type = grid.type, .stagger = {grid.stagger.axis}};
  return {.type = grid.has_triangles() ? GridType::triangle : GridType::square};
}

}  // namespace

Style style_of(const Source& source, int scale) {
  if (!source.content().art_error.empty()) throw InputError(source.content().art_error);
  if (scale < 1 || scale > max_scale) fail("scale", "{} is not from 1 to {}", scale, max_scale);
  return {source.model().looks, scale,
          source.type() == ModelType::overlapping ||
              std::ranges::all_of(source.model().values, is_colour),
          &source.grid()};
}

Image draw_tile(const Source& source, std::int32_t tile, int scale) {
  const Grid lone = lone_cell(source.grid());
  Style style = style_of(source, scale);
  style.grid = &lone;
  return draw_map({.cells = {tile}}, style);
}

Image draw_run(const RunState& run, int scale, bool blend) {
  const Style style = style_of(run.source(), scale);
  if (run.status() == Status::solved) return draw_map(run.map(), style);
  Image picture = draw_map(run.snapshot(), style, blend ? run.mix() : Mix());
  if (!blend) back_with(picture, {0, 0, 0, 255});
  return picture;
}

Image draw_still(const RunState& run, int scale, bool blend) {
  const auto draw = files_of(run.source()).draw;
  if (draw != nullptr && run.status() == Status::solved)
    return draw(run.source(), run.map(), scale);
  constexpr int margin = 4;
  const Grid& grid = run.source().grid();
  if (grid.shape.dims <= 2 || spins(grid)) return draw_run(run, scale, blend);
  return cropped_to_content(draw_run(run, scale, blend), margin * scale);
}

std::optional<Mosaic> mosaic_of(const RunState& run, int scale) {
  if (run.status() != Status::solved || files_of(run.source()).draw != nullptr) return std::nullopt;
  return mosaic_of(run.map(), style_of(run.source(), scale));
}

Picture Generator::tile_picture(std::size_t tile, int scale) const {
  check_index(tile, tiles().size(), "tile");
  return picture_of(draw_tile(*source_, static_cast<std::int32_t>(tile), scale));
}

Picture Generator::pattern_picture(std::size_t pattern, int scale) const {
  check_index(pattern, source_->model().rules->tiles(), "pattern");
  const Grid lattice = lattice_like(source_->grid());
  Style style = style_of(*source_, scale);
  style.grid = &lattice;
  return picture_of(
      draw_map(pattern_map(source_->grid(), source_->model(), static_cast<Tile>(pattern)), style));
}

Picture Generator::contact_sheet(int scale) const {
  const Style style = style_of(*source_, scale);
  std::vector<Specimen> specimens;
  for (const Summary::Pattern& pattern : inspect().patterns) {
    const auto tile = static_cast<Tile>(specimens.size());
    specimens.push_back({.map = pattern_map(source_->grid(), source_->model(), tile),
                         .name = pattern.name,
                         .weight = pattern.weight,
                         .dead = pattern.dead});
  }
  return picture_of(draw_contact_sheet(specimens, style));
}

Picture Run::picture(int scale) const {
  return picture_of(draw_run(*run_, scale));
}

Picture Result::picture(int scale) const {
  return picture_of(draw_still(*run_, scale));
}

Picture Result::explanation_picture(int scale) const {
  return picture_of(draw_explanation(*run_, scale));
}

Picture Result::play_picture(int scale) const {
  return picture_of(draw_plays(*run_, scale));
}

}  // namespace tilewright
