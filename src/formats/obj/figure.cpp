#include "formats/obj/figure.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "base/fail.hpp"
#include "formats/io/files.hpp"
#include "formats/obj/file.hpp"
#include "formats/obj/material.hpp"
#include "mesh/figure_colours.hpp"
#include "mesh/triangulate.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_face_corners = 1000;

/// By Newell's method. Its length is twice the face's area.
Position normal_of(std::span<const std::uint32_t> loop, std::span<const Position> vertices) {
  Position normal{};
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Position& from = vertices[loop[i]];
    const Position& to = vertices[loop[(i + 1) % loop.size()]];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const std::size_t u = (axis + 1) % 3;
      const std::size_t v = (axis + 2) % 3;
      normal[axis] += (from[u] - to[u]) * (from[v] + to[v]);
    }
  }
  return normal;
}

std::vector<std::array<std::uint32_t, 3>> triangles_of(const ObjFace& face,
                                                       std::span<const Position> vertices,
                                                       const fs::path& path) {
  const std::vector loop(face.corners.rbegin(), face.corners.rend());
  if (loop.size() == 3) return {{loop[0], loop[1], loop[2]}};
  const std::string place = fmt::format("{}:{}", path.string(), face.line);
  if (loop.size() < 3 || loop.size() > most_face_corners) {
    fail(place, "a face has from 3 to {} corners, not {}", most_face_corners, loop.size());
  }
  auto triangles = triangulate({.normal = normal_of(loop, vertices), .loops = {loop}}, vertices);
  if (triangles.empty()) fail(place, "this face's edges cross, or it has no area");
  return triangles;
}

void add_corner(const ObjFile& file, const ObjFace& face, std::uint32_t vertex, Piece& piece) {
  const auto& [x, y, z] = file.vertices[vertex];
  piece.vertices.push_back({x, z, y});
  const auto add = [&](const std::string& name, const auto& numbers) {
    VertexValues& values = piece.attributes[name];
    values.width = numbers.size();
    values.numbers.insert(values.numbers.end(), numbers.begin(), numbers.end());
  };
  if (const Texture& texture = piece.finish->texture; texture.image) {
    const auto corner = std::ranges::find(face.corners, vertex) - face.corners.begin();
    add(texture.points,
        face.points.empty() ? std::array<float, 2>{} : file.points[face.points[corner]]);
  }
  if (file.colours.empty()) return;
  // Some scanners count to 255.
  const Vec3 colour = glm::max(vec(file.colours[vertex]), 0.0F);
  const float scale = std::max({colour.x, colour.y, colour.z}) > 1.5F ? 1 : 255;
  const glm::vec<3, std::uint8_t> bytes = glm::min(colour * scale + 0.5F, 255.0F);
  add(vertex_colours, light_of_colour({bytes.x, bytes.y, bytes.z, 255}));
}

}  // namespace

Figure load_obj_figure(const fs::path& path) {
  const ObjFile file = parse_obj(read_file(path), path.string());
  ObjMaterials materials(file, path.parent_path());
  std::vector<Position> vertices;
  vertices.reserve(file.vertices.size());
  for (const auto& [x, y, z] : file.vertices) vertices.push_back({x, z, y});

  Figure figure{.name = path.stem().string(), .file = path};
  std::map<const Finish*, std::size_t> piece_of;
  for (const ObjFace& face : file.faces) {
    const std::shared_ptr<const Finish> finish = materials.finish(file.materials[face.material]);
    const auto [known, is_new] = piece_of.try_emplace(finish.get(), figure.pieces.size());
    if (is_new) figure.pieces.push_back({finish});
    Piece& piece = figure.pieces[known->second];
    for (const auto& corners : triangles_of(face, vertices, path)) {
      const auto first = static_cast<std::uint32_t>(piece.vertices.size());
      for (const std::uint32_t corner : corners) add_corner(file, face, corner, piece);
      piece.triangles.push_back({first, first + 1, first + 2});
    }
  }
  return without_textures(std::move(figure));
}

}  // namespace tilewright
