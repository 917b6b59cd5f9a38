#include "mesh/figure_colours.hpp"

#include <glm/vec4.hpp>

#include <cmath>

#include "mesh/figures.hpp"

namespace tilewright {
namespace {

const VertexValues* attribute_of(const Piece& piece, const std::string& name) {
  const auto found = piece.attributes.find(name);
  return found == piece.attributes.end() ? nullptr : &found->second;
}

int wrapped_pixel(int at, int size, TextureWrap wrap) {
  if (at >= 0 && at < size) return at;
  if (wrap == TextureWrap::clamp) return std::clamp(at, 0, size - 1);
  const int period = wrap == TextureWrap::mirror ? 2 * size : size;
  const int within = (at % period + period) % period;
  return within < size ? within : period - 1 - within;
}

Vec2 point_in(const Texture& texture, const VertexValues* points, std::uint32_t vertex) {
  if (points == nullptr) return Vec2(0);
  const float u = points->numbers[vertex * points->width];
  const float v = points->numbers[vertex * points->width + 1];
  const auto& m = texture.mapping;
  return {u * m[0] + v * m[1] + m[2], u * m[3] + v * m[4] + m[5]};
}

/// The texture at a point of a triangle, tinted. It is just the tint if there is no picture.
Colour sampled(const Texture& texture, const VertexValues* points,
               const Paintwork::Triangle& triangle, Vec3 shares, bool may_blend, Colour tint) {
  if (!texture.image) return tint;
  Vec2 point(0);
  for (int i = 0; i < 3; ++i) point += shares[i] * point_in(texture, points, triangle[i]);
  // The clamp keeps it within an int.
  const Vec2 pixel =
      glm::clamp(point * Vec2(texture.image->width, texture.image->height), -1e9F, 1e9F);
  if (!may_blend || !texture.smooth) {
    const glm::ivec2 nearest = glm::floor(pixel);
    return tinted(texel(texture, nearest.x, nearest.y), tint);
  }
  const glm::ivec2 first = glm::floor(pixel - 0.5F);
  const Vec2 part = glm::fract(pixel - 0.5F);
  const auto at = [&](int x, int y) {
    const Colour colour = texel(texture, first.x + x, first.y + y);
    return glm::vec4(colour.r, colour.g, colour.b, colour.a);
  };
  const glm::vec<4, std::uint8_t> mean =
      glm::mix(glm::mix(at(0, 0), at(1, 0), part.x), glm::mix(at(0, 1), at(1, 1), part.x), part.y) +
      0.5F;
  return tinted({mean.x, mean.y, mean.z, mean.w}, tint);
}

}  // namespace

// The numbers in these two functions are those of the sRGB standard.
Colour colour_of_light(const Light& light) {
  const auto byte = [](float share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0F, 1.0F)));
  };
  const auto channel = [&](float value) {
    return byte(value <= 0.0031308F ? 12.92F * value : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F);
  };
  return {channel(light[0]), channel(light[1]), channel(light[2]), byte(light[3])};
}

Light light_of_colour(Colour colour) {
  const auto channel = [](std::uint8_t byte) {
    const float value = static_cast<float>(byte) / 255;
    return value <= 0.04045F ? value / 12.92F
                             : std::min(std::pow((value + 0.055F) / 1.055F, 2.4F), 1.0F);
  };
  return {channel(colour.r), channel(colour.g), channel(colour.b),
          static_cast<float>(colour.a) / 255};
}

Colour covered(Colour colour, const Finish& finish) {
  if (finish.alpha_mode == AlphaMode::blend) return colour;
  const bool cut =
      finish.alpha_mode == AlphaMode::mask && static_cast<float>(colour.a) < 255 * finish.cutoff;
  colour.a = cut ? 0 : 255;
  return colour;
}

Colour texel(const Texture& texture, int x, int y) {
  const Image& image = *texture.image;
  return image.at(wrapped_pixel(x, image.width, texture.wraps[0]),
                  wrapped_pixel(y, image.height, texture.wraps[1]));
}

Paintwork::Paintwork(const Piece& piece)
    : finish_(piece.finish.get()),
      points_(attribute_of(piece, finish_->texture.points)),
      glow_points_(attribute_of(piece, finish_->glow_texture.points)),
      tints_(attribute_of(piece, vertex_colours)) {}

Vec2 Paintwork::point(std::uint32_t vertex) const {
  return point_in(main_texture(*finish_), finish_->texture.image ? points_ : glow_points_, vertex);
}

Light Paintwork::tint(std::uint32_t vertex) const {
  Light light{1, 1, 1, 1};
  if (tints_ != nullptr) {
    std::copy_n(&tints_->numbers[vertex * tints_->width], tints_->width, light.begin());
  }
  return light;
}

Colour Paintwork::colour(const Triangle& triangle, Vec3 shares) const {
  Colour colour = finish_->colour;
  if (tints_ != nullptr) {
    Light mixed{};
    for (int corner = 0; corner < 3; ++corner) {
      const Light light = tint(triangle[corner]);
      for (std::size_t i = 0; i < mixed.size(); ++i) mixed[i] += shares[corner] * light[i];
    }
    colour = tinted(colour, colour_of_light(mixed));
  }
  return covered(sampled(finish_->texture, points_, triangle, shares, true, colour), *finish_);
}

Colour Paintwork::glow(const Triangle& triangle, Vec3 shares) const {
  return sampled(finish_->glow_texture, glow_points_, triangle, shares, true, finish_->glow);
}

Colour Paintwork::unmixed(const Triangle& triangle, Vec3 shares) const {
  int nearest = 0;
  for (int i = 1; i < 3; ++i) nearest = shares[i] > shares[nearest] ? i : nearest;
  Colour colour = finish_->colour;
  if (tints_ != nullptr) colour = tinted(colour, colour_of_light(tint(triangle[nearest])));
  return covered(sampled(finish_->texture, points_, triangle, shares, false, colour), *finish_);
}

Colour mean_colour_of(const Figure& figure) {
  constexpr float least_area = 1e-9F;
  Vec3 sum(0);
  float total = 0;
  for (const Piece& piece : figure.pieces) {
    const Paintwork paint(piece);
    for (const auto& triangle : piece.triangles) {
      const auto at = [&](int corner) { return in_cell(figure, piece.vertices[triangle[corner]]); };
      const Colour colour = paint.unmixed(triangle, Vec3(1.0F / 3));
      const float area =
          std::max(colour.a == 0 ? 0 : wedge(at(1) - at(0), at(2) - at(0)), least_area);
      sum += Vec3(colour.r, colour.g, colour.b) * area;
      total += area;
    }
  }
  if (total == 0) return {};
  const glm::vec<3, std::uint8_t> mean = sum / total + 0.25F;
  return {mean.x, mean.y, mean.z, 255};
}

Figure without_textures(Figure figure) {
  // Vertex colours are a piece's own, so pieces of one finish may differ by them.
  std::map<std::pair<std::shared_ptr<const Finish>, Colour>, std::shared_ptr<const Finish>> plain;
  for (Piece& piece : figure.pieces) {
    if (piece.finish->files.empty() && Paintwork(piece).is_plain()) continue;
    Colour mean = mean_colour_of({.pieces = {piece}});
    mean.a = piece.finish->alpha_mode == AlphaMode::blend ? piece.finish->colour.a : 255;
    std::shared_ptr<const Finish>& finish =
        plain[{piece.finish, piece.attributes.contains(vertex_colours) ? mean : Colour{}}];
    if (!finish) finish = std::make_shared<Finish>(Finish{piece.finish->name, mean});
    piece.finish = finish;
  }
  return figure;
}

}  // namespace tilewright
