// An OBJ file as the cells of a grid.

#include "base/fail.hpp"
#include "formats/obj/file.hpp"
#include "formats/obj/obj.hpp"
#include "grids/meshes.hpp"

namespace tilewright {
namespace {

Mesh mesh_of(ObjFile file, std::string_view place) {
  Mesh mesh;
  mesh.vertices = std::move(file.vertices);
  for (const ObjFace& read : file.faces) {
    const std::size_t sides = read.corners.size();
    if (sides != 3 && sides != 4) {
      fail(fmt::format("{}:{}", place, read.line),
           "face {} has {} corners, but a cell is a triangle or a quad", mesh.faces.size() + 1,
           sides);
    }
    Face& face = mesh.faces.emplace_back();
    face.sides = sides;
    std::ranges::copy(read.corners, face.corners.begin());
  }
  return mesh;
}

std::span<std::uint32_t> corners_of(Face& face) {
  return std::span(face.corners).first(face.sides);
}

/// Exporters split a vertex wherever its normal or its place in a texture differs.
void weld(Mesh& mesh) {
  std::map<Vertex, std::uint32_t> first_at;
  std::vector<std::uint32_t> first;
  for (const Vertex& at : mesh.vertices)
    first.push_back(first_at.try_emplace(at, first.size()).first->second);
  for (Face& face : mesh.faces) {
    for (std::uint32_t& vertex : corners_of(face)) vertex = first[vertex];
  }
}

/// Products of floats are exact as doubles, so the sign is the same on every machine.
double area_from_above(const Mesh& mesh, const Face& face) {
  double sum = 0;
  for (std::uint32_t i = 0; i < face.sides; ++i) {
    const Vertex& from = mesh.vertices[face.corners[i]];
    const Vertex& to = mesh.vertices[face.corners[(i + 1) % face.sides]];
    sum += double{from[0]} * to[1] - double{from[1]} * to[0];
  }
  return sum / 2;
}

/// Has every face of a flat mesh look up and start at its top left, as a tile's art does.
void stand_upright(Mesh& mesh) {
  double area = 0;
  for (const Face& face : mesh.faces) area += area_from_above(mesh, face);
  for (Face& face : mesh.faces) {
    if (area < 0) turn_over(face);
    const auto height = [&](std::uint32_t vertex) {
      const Vertex& at = mesh.vertices[vertex];
      return std::pair(face.sides == 4 ? at[0] + at[1] : at[1], at[0]);
    };
    const auto corners = corners_of(face);
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, height));
  }
}

}  // namespace

Mesh decode_obj(std::string_view bytes, std::string_view place) {
  Mesh mesh = mesh_of(parse_obj(bytes, place), place);

  // A drawing in x and y is laid on the ground.
  const bool drawing = is_flat(mesh);
  for (Vertex& at : mesh.vertices) {
    at = drawing ? Vertex{at[0], -at[1], 0} : Vertex{at[0], at[2], at[1]};
  }
  for (Face& face : mesh.faces) turn_over(face);
  weld(mesh);
  make_manifold(mesh, place);
  if (is_flat(mesh)) stand_upright(mesh);
  return mesh;
}

}  // namespace tilewright
