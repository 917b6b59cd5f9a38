#include "formats/obj/mtl_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/io/provenance.hpp"
#include "formats/pictures/png.hpp"
#include "mesh/figure_colours.hpp"

namespace tilewright {
namespace {

constexpr Colour untinted{255, 255, 255, 255};

/// Readers split names at spaces, and end a line at a hash.
std::string one_word(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char letter) { return letter <= ' ' || letter == '#' || letter == '\\'; },
      '_');
  return name;
}

Image tinted_copies(const Texture& texture, glm::ivec2 copies, Colour tint) {
  Image image{copies.x * texture.image->width, copies.y * texture.image->height};
  image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x)
      image.pixels.push_back(tinted(texel(texture, x, y), tint));
  }
  return image;
}

/// A vertex of an OBJ file has one point for all its textures.
bool lie_alike(const Texture& a, const Texture& b) {
  return a.points == b.points && a.mapping == b.mapping;
}

}  // namespace

class MtlWriter::Pictures {
 public:
  explicit Pictures(std::string stem) : stem_(std::move(stem)), files_{{stem_ + ".mtl"}} {}

  std::string name_of(const Image& image) {
    std::string png =
        bytes_of([&](const Sink& sink) { encode_png(image, with_png_text({}, sink)); });
    const auto known = std::ranges::find(files_, png, &Companion::bytes);
    if (known != files_.end()) return known->name;
    files_.push_back({fmt::format("{}-{}.png", stem_, files_.size()), std::move(png)});
    return files_.back().name;
  }

  std::vector<Companion> with_library(std::string text) && {
    files_.front().bytes = std::move(text);
    return std::move(files_);
  }

 private:
  std::string stem_;
  std::vector<Companion> files_;
};

void MtlWriter::add(const Piece& piece) {
  Material& material = materials_[piece.finish.get()];
  if (std::string& name = material.name; name.empty()) {
    name = one_word(piece.finish->name);
    while (name.empty() || !taken_.insert(name).second)
      name += fmt::format("-{}", materials_.size());
    finishes_.push_back(piece.finish.get());
  }
  const Paintwork paint(piece);
  for (std::uint32_t vertex = 0; vertex < piece.vertices.size(); ++vertex) {
    const Vec2 point = paint.point(vertex);
    for (int axis = 0; axis < 2; ++axis) {
      material.strays[axis] = material.strays[axis] || point[axis] < 0 || point[axis] > 1;
    }
    material.alpha_sum += paint.tint(vertex)[3];
    ++material.vertices;
  }
}

Vec2 MtlWriter::copies_of(const Finish& finish) const {
  const auto along = [&](int axis) {
    const bool mirrors = main_texture(finish).wraps[axis] == TextureWrap::mirror;
    return mirrors && materials_.at(&finish).strays[axis] ? 2 : 1;
  };
  return {along(0), along(1)};
}

std::string MtlWriter::statements(const Finish& finish, Pictures& pictures) const {
  const Material& material = materials_.at(&finish);
  const auto clamps = [&](int axis) {
    return main_texture(finish).wraps[axis] == TextureWrap::clamp && material.strays[axis];
  };
  const auto map = [&](std::string_view keyword, const Image& image) {
    return fmt::format("{} {}{}\n", keyword, clamps(0) || clamps(1) ? "-clamp on " : "",
                       pictures.name_of(image));
  };
  Colour colour = finish.colour;
  if (material.vertices > 0) {
    const double alpha = material.alpha_sum / static_cast<double>(material.vertices);
    colour = tinted(colour, colour_of_light({1, 1, 1, static_cast<float>(alpha)}));
  }
  std::string maps;
  if (finish.texture.image) {
    Image image = tinted_copies(finish.texture, copies_of(finish), std::exchange(colour, untinted));
    for (Colour& pixel : image.pixels) pixel = covered(pixel, finish);
    maps = map("map_Kd", image);
    if (std::ranges::any_of(image.pixels, [](Colour pixel) { return pixel.a != 255; })) {
      // Some importers take opacity from a picture's brightness, and some from its alpha.
      for (Colour& pixel : image.pixels) pixel = {pixel.a, pixel.a, pixel.a, pixel.a};
      maps += map("map_d", image);
    }
  } else {
    colour = covered(colour, finish);
  }
  std::string text = fmt::format("newmtl {}\nKd {}\nd {:.4f}\n{}", material.name,
                                 channels_of(colour), colour.a / 255.0, maps);
  if (finish.unlit) text += "illum 0\n";
  if (finish.glow == Finish().glow) return text;
  if (!finish.glow_texture.image) return text + fmt::format("Ke {}\n", channels_of(finish.glow));
  if (!lie_alike(finish.glow_texture, main_texture(finish))) return text;
  return text + "Ke 1 1 1\n" +
         map("map_Ke", tinted_copies(finish.glow_texture, copies_of(finish), finish.glow));
}

std::vector<Companion> MtlWriter::files(const std::string& stem) const {
  Pictures pictures(stem);
  std::string text;
  for (const Finish* finish : finishes_) text += statements(*finish, pictures);
  return std::move(pictures).with_library(std::move(text));
}

std::string channels_of(Colour colour) {
  return fmt::format("{:.4f} {:.4f} {:.4f}", colour.r / 255.0, colour.g / 255.0, colour.b / 255.0);
}

}  // namespace tilewright
