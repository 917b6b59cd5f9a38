// Writes an OBJ file, and its .mtl library with pictures. MTL has no alpha modes and no mirrored
// textures, and importers differ on whether a colour tints a picture. So all of those are worked
// into the pictures.
#include <fmt/format.h>

#include <ranges>

#include "formats/obj/obj.hpp"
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

/// "R G B", each from 0 to 1.
std::string channels_of(Colour colour) {
  return fmt::format("{:.4f} {:.4f} {:.4f}", colour.r / 255.0, colour.g / 255.0, colour.b / 255.0);
}

/// How the vertices use a finish.
struct FinishUse {
  std::string name;
  /// Whether any vertex lies outside the texture, on each axis.
  glm::bvec2 strays{false};
  double alpha_sum = 0;
  std::size_t vertices = 0;

  void add(const Piece& piece) {
    const Paintwork paint(piece);
    for (std::uint32_t vertex = 0; vertex < piece.vertices.size(); ++vertex) {
      const Vec2 point = paint.point(vertex);
      strays = strays || glm::notEqual(point, glm::clamp(point, 0.0F, 1.0F));
      alpha_sum += paint.tint(vertex)[3];
      ++vertices;
    }
  }

  /// The axes along which that kind of wrapping shows.
  [[nodiscard]] glm::bvec2 shows(const Finish& finish, TextureWrap wrap) const {
    const auto& [across, down] = main_texture(finish).wraps;
    return strays && glm::bvec2(across == wrap, down == wrap);
  }

  /// How many times its picture holds the finish's texture, across and down.
  [[nodiscard]] glm::ivec2 copies(const Finish& finish) const {
    return 1 + glm::ivec2(shows(finish, TextureWrap::mirror));
  }
};

/// The statements of one material. Its pictures are added to `files`, as STEM-1.png and so on.
std::string mtl_statements(const Finish& finish, const FinishUse& use, const std::string& stem,
                           std::vector<Companion>& files) {
  const auto map = [&](std::string_view keyword, const Image& image) {
    std::string png = bytes_of([&](const Sink& sink) { encode_signed_png(image, sink); });
    const std::size_t number = std::ranges::find(files, png, &Companion::bytes) - files.begin();
    if (number == files.size())
      files.push_back({fmt::format("{}-{}.png", stem, number), std::move(png)});
    const bool clamps = glm::any(use.shows(finish, TextureWrap::clamp));
    return fmt::format("{} {}{}\n", keyword, clamps ? "-clamp on " : "", files[number].name);
  };
  Colour colour = finish.colour;
  if (use.vertices > 0) {
    const double alpha = use.alpha_sum / static_cast<double>(use.vertices);
    colour = tinted(colour, colour_of_light({1, 1, 1, static_cast<float>(alpha)}));
  }
  std::string maps;
  if (finish.texture.image) {
    Image image =
        tinted_copies(finish.texture, use.copies(finish), std::exchange(colour, untinted));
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
  std::string text = fmt::format("newmtl {}\nKd {}\nd {:.4f}\n{}", use.name, channels_of(colour),
                                 colour.a / 255.0, maps);
  if (finish.unlit) text += "illum 0\n";
  if (finish.glow == Finish().glow) return text;
  if (!finish.glow_texture.image) return text + fmt::format("Ke {}\n", channels_of(finish.glow));
  // A vertex of an OBJ file has one point for all its textures.
  const Texture& glow = finish.glow_texture;
  if (glow.points != main_texture(finish).points || glow.mapping != main_texture(finish).mapping)
    return text;
  return text + "Ke 1 1 1\n" + map("map_Ke", tinted_copies(glow, use.copies(finish), finish.glow));
}

class ObjWriter {
 public:
  /// Writes the library for the finishes of these pieces, which must outlive the writer.
  ObjWriter(std::span<const Piece> pieces, const Sink& sink, const CompanionSink& beside)
      : sink_(sink) {
    std::vector<const Finish*> finishes;
    std::set<std::string> taken;
    for (const Piece& piece : pieces) {
      FinishUse& use = uses_[piece.finish.get()];
      use.add(piece);
      if (!use.name.empty()) continue;
      finishes.push_back(piece.finish.get());
      use.name = one_word(piece.finish->name);
      while (use.name.empty() || !taken.insert(use.name).second)
        use.name += fmt::format("-{}", uses_.size());
    }
    const PlacedCompanions placed = beside([&](const std::string& stem) {
      std::vector<Companion> files{{stem + ".mtl"}};
      std::string library;
      for (const Finish* finish : finishes)
        library += mtl_statements(*finish, uses_[finish], stem, files);
      files.front().bytes = library;
      return files;
    });
    line("mtllib {}.mtl\n# {}\no map", placed.stem, placed.stamp);
  }

  void add(const Piece& piece) {
    const FinishUse& use = uses_.at(piece.finish.get());
    line("usemtl {}", use.name);
    const Paintwork paint(piece);
    const bool has_colours = piece.attributes.contains(vertex_colours);
    const Vec2 copies = use.copies(*piece.finish);
    for (std::uint32_t i = 0; i < piece.vertices.size(); ++i) {
      const auto& [x, y, z] = piece.vertices[i];
      line("v {} {} {}{}", x, z, y,
           has_colours ? " " + channels_of(colour_of_light(paint.tint(i))) : "");
      const Vec2 point = paint.point(i) / copies;
      line("vt {:.6g} {:.6g}", point.x, 1 - point.y);
      line("vn {:.4g} {:.4g} {:.4g}", piece.normals[i][0], piece.normals[i][2],
           piece.normals[i][1]);
    }
    for (const auto& [a, b, c] : piece.triangles) {
      line("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}", first_ + a, first_ + c, first_ + b);
    }
    first_ += piece.vertices.size();
  }

  void add(const Polygons& shapes) {
    for (const auto& [x, y, z] : shapes.vertices) line("v {} {} {}", x, z, y);
    const auto add_face = [&](std::span<const std::uint32_t> corners) {
      text_ += 'f';
      for (const std::uint32_t corner : corners | std::views::reverse) {
        fmt::format_to(std::back_inserter(text_), " {}", first_ + corner);
      }
      line("");
    };
    const Finish* used = nullptr;
    for (const Polygon& face : shapes.faces) {
      const Finish* finish = shapes.finishes[face.finish].get();
      if (std::exchange(used, finish) != finish) line("usemtl {}", uses_.at(finish).name);
      const std::vector<std::uint32_t>& outline = face.loops.front();
      if (face.loops.size() == 1 &&
          std::set(outline.begin(), outline.end()).size() == outline.size()) {
        add_face(outline);
      } else {
        for (const auto& triangle : face.triangles) add_face(triangle);
      }
    }
    first_ += shapes.vertices.size();
  }

  void finish() { sink_(text_); }

 private:
  template <typename... Args>
  void line(fmt::format_string<Args...> form, Args&&... args) {
    constexpr std::size_t batch = 1 << 16;
    fmt::format_to(std::back_inserter(text_), form, std::forward<Args>(args)...);
    text_ += '\n';
    if (text_.size() > batch) sink_(std::exchange(text_, {}));
  }

  std::map<const Finish*, FinishUse> uses_;
  const Sink& sink_;
  std::string text_;
  std::size_t first_ = 1;
};

}  // namespace

void encode_obj(const Stage& stage, const Sink& sink, const CompanionSink& beside) {
  const std::vector<Piece> pieces = stage.joined();
  ObjWriter writer(pieces, sink, beside);
  for (const Piece& piece : pieces) writer.add(piece);
  writer.finish();
}

void encode_obj(const Polygons& shapes, const Sink& sink, const CompanionSink& beside) {
  std::vector<Piece> bare;
  for (const Polygon& face : shapes.faces) bare.push_back({shapes.finishes[face.finish]});
  ObjWriter writer(bare, sink, beside);
  writer.add(shapes);
  writer.finish();
}

}  // namespace tilewright
