// From the picture of a map back to its tiles.
#include <fmt/format.h>

#include <map>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "model/steering/paintings.hpp"

namespace tilewright {
namespace {

using Pixels = std::vector<Colour>;

/// The side at which a tile without art is drawn, unless the map is large.
constexpr int plain_side = 16;

/// One size at which the picture may have drawn each cell.
struct Scale {
  Shape cell;
  /// Cells are too large for a few transparent pixels to be anything but an eraser's stroke.
  bool may_be_torn = false;
};

Shape flat_shape(int width, int height) {
  return {.size = {width, height, 1, 1}};
}

/// The values that are drawn with each block of pixels.
std::map<Pixels, std::vector<std::string>> stamps_of(const Model& model, const Shape& cell) {
  std::map<Pixels, std::vector<std::string>> stamps;
  for (std::size_t value = 0; value < model.values.size(); ++value) {
    const Look& look = model.looks[value];
    Pixels pixels;
    for_each_point(cell, [&](const Point& at) {
      const Image& art = look.art;
      pixels.push_back(visible(
          art.empty() || cell.cells() == 1
              ? look.colour
              : art.at(at[0] * art.width / cell.size[0], at[1] * art.height / cell.size[1])));
    });
    stamps[std::move(pixels)].push_back(model.values[value]);
  }
  return stamps;
}

class PictureReader {
 public:
  PictureReader(const Painting& picture, const Model& model) : picture_(picture), model_(model) {
    for (const std::string& name : picture.map.tiles) {
      colours_.push_back(visible(named_colour(name).value()));
    }
  }

  /// Every opaque pixel is a tile's name or in the legend, or else the tiles are colours.
  [[nodiscard]] bool names_tiles(bool has_art) const {
    const auto is_known = [&](Colour colour) {
      return colour.a < 255 || model_.names.knows(colour_name(colour));
    };
    return !picture_.legend.empty() || (std::ranges::all_of(model_.values, is_colour) &&
                                        (!has_art || std::ranges::all_of(colours_, is_known)));
  }

  /// Nothing if the picture is not drawn so, and then `complaint` says why.
  std::optional<Painting> read(const Scale& scale, std::string& complaint) const {
    const Shape& whole = picture_.map.shape;
    const Shape& cell = scale.cell;
    if (whole.size[0] % cell.size[0] != 0 || whole.size[1] % cell.size[1] != 0) {
      complaint = fmt::format("this picture is {}, which is no whole number of {} tiles",
                              whole.text(), cell.text());
      return std::nullopt;
    }
    Painting read{.map = {flat_shape(whole.size[0] / cell.size[0], whole.size[1] / cell.size[1])},
                  .place = picture_.place};
    std::map<Pixels, std::int32_t> numbers{{Pixels(cell.cells()), Map::undecided}};
    for (auto& [pixels, values] : stamps_of(model_, cell)) {
      if (!numbers.try_emplace(pixels, read.map.tiles.size()).second) continue;
      read.map.tiles.push_back(fmt::format("{}", fmt::join(values, " or ")));
      if (values.size() > 1) read.legend[read.map.tiles.back()] = {values, picture_.place};
    }

    Pixels pixels;
    for (std::size_t index = 0; index < read.map.shape.cells(); ++index) {
      const Point at = read.map.shape.point(index);
      copy_cell(at, cell, pixels);
      if (lettered_) wipe_letter(pixels);
      const auto found = numbers.find(pixels);
      if (found == numbers.end() && !is_erased(pixels, scale)) {
        complaint = fmt::format("at {}: the {} pixels of this cell are no tile's{}",
                                read.map.shape.text(at), cell.text(),
                                cell.cells() == 1 ? " colour: " + colour_name(pixels[0]) : " art");
        return std::nullopt;
      }
      read.map.cells.push_back(found == numbers.end() ? Map::undecided : found->second);
    }
    return read;
  }

 private:
  static bool is_erased(const Pixels& pixels, const Scale& scale) {
    const auto is_faint = [](Colour colour) { return colour.a < 255; };
    return scale.may_be_torn ? std::ranges::any_of(pixels, is_faint)
                             : std::ranges::all_of(pixels, is_faint);
  }

  /// A letter never covers the first pixel of its cell.
  static void wipe_letter(Pixels& pixels) {
    const Colour ground = pixels.front();
    std::ranges::replace_if(pixels, [](Colour colour) { return colour.a == 255; }, ground);
  }

  void copy_cell(const Point& at, const Shape& cell, Pixels& pixels) const {
    const Map& map = picture_.map;
    pixels.clear();
    for_each_point(cell, [&](const Point& within) {
      const Point pixel{at[0] * cell.size[0] + within[0], at[1] * cell.size[1] + within[1]};
      pixels.push_back(colours_[map.cells[map.shape.index(pixel)]]);
    });
  }

  const Painting& picture_;
  const Model& model_;
  bool lettered_ =
      std::ranges::any_of(model_.looks, [](const Look& look) { return !look.letter.empty(); });
  std::vector<Colour> colours_;  ///< for each of the picture's names
};

/// The largest art, to which any smaller is stretched. Without art, a single pixel.
Shape art_shape(const Model& model) {
  Shape largest;
  for (const Look& look : model.looks) {
    largest = flat_shape(std::max(largest.size[0], look.art.width),
                         std::max(largest.size[1], look.art.height));
  }
  return largest;
}

/// If the picture shows the grid at its own size, with the art enlarged some whole number of times.
std::optional<Scale> scale_to_fill(const Shape& picture, const Shape& grid, const Shape& art) {
  const auto times = picture.size[0] / (std::int64_t{grid.size[0]} * art.size[0]);
  for (int axis = 0; axis < 2; ++axis) {
    if (times * grid.size[axis] * art.size[axis] != picture.size[axis]) return std::nullopt;
  }
  const Shape cell = flat_shape(picture.size[0] / grid.size[0], picture.size[1] / grid.size[1]);
  return Scale{cell, art.cells() > 1 || times >= plain_side / 2};
}

}  // namespace

void read_tile_picture(Painting& picture, const Content& content, const Model& model,
                       bool size_is_open) {
  const PictureReader reader(picture, model);
  const Grid& grid = content.grid;
  const Shape art = art_shape(model);
  const bool has_art = art.cells() > 1;
  const bool in_rows = grid.type == GridType::square && grid.shape.dims <= 2;
  const std::optional<Scale> filling = scale_to_fill(picture.map.shape, grid.shape, art);

  // The likeliest come first.
  std::vector<Scale> scales;
  if (reader.names_tiles(has_art)) {
    const bool enlarged = filling && filling->cell.cells() > 1 && !size_is_open;
    if (!enlarged || !in_rows || !picture.legend.empty()) return;
    scales = {*filling};
  } else if (in_rows) {
    if (filling && (has_art || !content.size_is_default)) scales.push_back(*filling);
    if (has_art) scales.push_back({art, true});
    scales.emplace_back();
    if (!has_art) scales.insert(scales.end() - 1, {flat_shape(plain_side, plain_side)});
  } else {
    scales.emplace_back();
  }

  std::vector<std::string> complaints;
  for (const Scale& scale : scales) {
    if (std::optional<Painting> read = reader.read(scale, complaints.emplace_back())) {
      picture = std::move(*read);
      return;
    }
  }
  if (!in_rows) {
    fail(picture.place,
         "on this grid a picture needs one pixel for each cell, in its tile's "
         "colour; a .json result can hold any map");
  }
  fail(picture.place, "{}", has_art || filling ? complaints.front() : complaints.back());
}

}  // namespace tilewright
