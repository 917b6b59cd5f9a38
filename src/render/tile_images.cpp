#include "render/tile_images.hpp"

#include <utility>

#include "render/raster.hpp"
#include "render/text.hpp"

namespace tilewright {
namespace {

/// Tiles without art are drawn so many pixels wide, or less to keep the picture to the first.
constexpr float plain_picture_side = 2048;
constexpr float plain_square_side = 16;
constexpr float plain_polygon_side = 32;
constexpr int least_side_for_rims = 8;

/// The nearest point that is at least so many pixels inside every side.
Vec2 pulled_in(Vec2 point, float pixels, const Outline& outline, Vec2 size) {
  // Near a corner, a step from one side undoes part of the step from the other.
  for (int step = 0; step < 3 * outline.corners(); ++step) {
    const int side = step % outline.corners();
    const float lacking = std::max(pixels - outline.depth(side, point, size), 0.0F);
    point += lacking * outline.inward(side, size) / size;
  }
  return point;
}

/// The art with its colours carried out past the outline, and over a rim that is only soft because
/// it was cut there. No sample near the rim then shows as a seam.
Image bled(const Image& art, const Outline& outline) {
  if (outline.is_square()) return art;
  constexpr float whole_pixel = 0.71F;
  constexpr float soft_rim = 1.5F;
  const Vec2 size(art.width, art.height);
  Image result = art;
  for (int y = 0; y < art.height; ++y) {
    for (int x = 0; x < art.width; ++x) {
      const Vec2 point = middle_of(art, x, y);
      const float depth = outline.depth(point, size);
      if (depth >= soft_rim) continue;
      Colour& pixel = result.at(x, y);
      if (depth < 0.01F) pixel = pixel_at(art, pulled_in(point, whole_pixel, outline, size));
      const Colour inner = pixel_at(art, pulled_in(point, soft_rim + whole_pixel, outline, size));
      if (inner.a > pixel.a) pixel = inner;
    }
  }
  return result;
}

/// Each pixel is the mean of `colour_at` nine points in it.
template <typename ColourAt>
Image sampled(Extent extent, ColourAt colour_at) {
  constexpr int samples = 3;
  Image image = blank_image(extent);
  const Vec2 step = 1.0F / Vec2(extent.width * samples, extent.height * samples);
  for (int y = 0; y < image.height; ++y) {
    checkpoint(image.width);
    for (int x = 0; x < image.width; ++x) {
      ColourMean mean;
      for (int i = 0; i < samples * samples; ++i) {
        const Vec2 sample(x * samples + i % samples, y * samples + i / samples);
        mean.add(colour_at((sample + 0.5F) * step));
      }
      image.at(x, y) = mean.mean();
    }
  }
  return image;
}

/// The material that has the most say at a point. Squaring the corners' shares rounds the borders,
/// and has them cross each side at its middle and at a right angle.
Colour material_at(Vec2 point, const Outline& outline, std::span<const Colour> corners) {
  const auto shares = outline.shares(point);
  std::array<float, Outline::most_corners> say{};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    say[std::ranges::find(corners, corners[i]) - corners.begin()] += shares[i] * shares[i];
  }
  auto* const most = std::ranges::max_element(say);
  const float first = std::exchange(*most, 0);
  const bool at_border = std::ranges::max(say) > 0.72F * first;
  const Colour colour = corners[most - say.data()];
  return at_border ? lit(colour, 0.88F) : colour;
}

}  // namespace

Extent cell_extent(const Style& style, float across) {
  Extent largest;
  bool has_corners = false;
  bool has_letters = false;
  for (const Look& look : style.looks) {
    largest.width = std::max<std::int64_t>(largest.width, look.art.width);
    largest.height = std::max<std::int64_t>(largest.height, look.art.height);
    has_corners = has_corners || !look.corners.empty();
    has_letters = has_letters || !look.letter.empty();
  }
  if (largest.width > 0) return largest;
  const bool simple = style.grid->type == GridType::square && !has_corners;
  if (simple && style.cells_are_pixels && !has_letters) return {1, 1};
  const float side = simple ? std::clamp(plain_picture_side / across, 1.0F, plain_square_side)
                            : std::clamp(plain_picture_side / across, 2.0F, plain_polygon_side);
  const Vec2 box = Outline(*style.grid).box();
  return {static_cast<std::int64_t>(side * box.x), static_cast<std::int64_t>(side * box.y)};
}

Colour corner_colour(const Look& look, const Outline& outline, int corner, bool upper) {
  if (std::ssize(look.corners) < outline.corners()) return look.colour;
  const std::size_t level = upper ? look.corners.size() - outline.corners() : 0;
  return look.corners[level + outline.source_corner(corner, look.turns, look.mirrored)];
}

TileImages::TileImages(std::span<const Look> looks, const Outline& outline, Extent cell, bool rims)
    : looks_(looks),
      outline_(outline),
      cell_(cell),
      rims_(rims && cell.width >= least_side_for_rims),
      tiles_(looks.size()),
      blend_(blank_image(cell)) {}

Image TileImages::paint(const Look& look) const {
  if (!look.art.empty()) {
    const bool as_it_is = look.turns == 0 && !look.mirrored && look.art.width <= cell_.width;
    if (as_it_is && outline_.is_square()) return resized(look.art, cell_);
    const Image art = bled(look.art, outline_);
    return sampled(cell_, [&](Vec2 point) {
      return pixel_at(art, outline_.source_point(point, look.turns, look.mirrored));
    });
  }
  if (!look.corners.empty()) {
    std::vector<Colour> corners;
    for (int i = 0; i < outline_.corners(); ++i) {
      corners.push_back(corner_colour(look, outline_, i, true));
    }
    return sampled(cell_, [&](Vec2 point) { return material_at(point, outline_, corners); });
  }
  Image image = blank_image(cell_, look.colour);
  write_letter(image, look.letter, look.colour);
  const Vec2 size(cell_.width, cell_.height);
  const float rim = std::max(size.x / 28, 1.1F);
  for (int y = 0; y < image.height && rims_; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const float inside = outline_.depth(middle_of(image, x, y), size) / rim;
      if (inside < 1) image.at(x, y) = lit(look.colour, 0.78F + 0.22F * std::max(inside, 0.0F));
    }
  }
  return image;
}

const Image& TileImages::of(std::span<const Share> shares) {
  // Most undecided cells have the same options as the one before.
  if (std::ranges::equal(shares, blended_)) return blend_;
  blended_.assign(shares.begin(), shares.end());
  means_.assign(blend_.pixels.size(), {});
  for (const Share& share : shares) {
    auto mean = means_.begin();
    for (const Colour pixel : of(share.tile).pixels) mean++->add(pixel, share.weight);
  }
  std::ranges::transform(means_, blend_.pixels.begin(), &ColourMean::mean);
  return blend_;
}

}  // namespace tilewright
