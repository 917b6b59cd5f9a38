#include "formats/obj/writer.hpp"

#include <fmt/format.h>

#include <iterator>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include "formats/obj/mtl_writer.hpp"
#include "mesh/figure_colours.hpp"

namespace tilewright {
namespace {

class ObjWriter {
 public:
  ObjWriter(const MtlWriter& materials, const Sink& sink, const CompanionSink& beside)
      : materials_(materials), sink_(sink) {
    const PlacedCompanions placed =
        beside([&](const std::string& stem) { return materials.files(stem); });
    line("mtllib {}.mtl\n# {}\no map", placed.stem, placed.stamp);
  }

  void add(const Piece& piece) {
    line("usemtl {}", materials_.name_of(*piece.finish));
    const Paintwork paint(piece);
    const bool has_colours = piece.attributes.contains(vertex_colours);
    const Vec2 copies = materials_.copies_of(*piece.finish);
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
      if (std::exchange(used, finish) != finish) line("usemtl {}", materials_.name_of(*finish));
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

  const MtlWriter& materials_;
  const Sink& sink_;
  std::string text_;
  std::size_t first_ = 1;
};

}  // namespace

void encode_obj(const Stage& stage, const Sink& sink, const CompanionSink& beside) {
  const std::vector<Piece> pieces = stage.joined();
  MtlWriter materials;
  for (const Piece& piece : pieces) materials.add(piece);
  ObjWriter writer(materials, sink, beside);
  for (const Piece& piece : pieces) writer.add(piece);
  writer.finish();
}

void encode_obj(const Polygons& shapes, const Sink& sink, const CompanionSink& beside) {
  MtlWriter materials;
  for (const Polygon& face : shapes.faces) materials.add({shapes.finishes[face.finish]});
  ObjWriter writer(materials, sink, beside);
  writer.add(shapes);
  writer.finish();
}

}  // namespace tilewright
