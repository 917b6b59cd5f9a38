#include "mesh/figures.hpp"

#include "content/colour_names.hpp"

namespace tilewright {
namespace {

/// The faces that look one way from one slice of voxels.
struct Slice {
  int width = 0;
  int height = 0;
  std::vector<std::uint16_t> faces;  ///< the index of each, and 0 where none shows

  /// Takes out the rectangle of one index that starts at u,v: as wide as can be, then as high.
  glm::ivec2 take(int u, int v) {
    const std::uint16_t index = faces[v * width + u];
    const auto row = [&](int at) { return faces.begin() + std::ptrdiff_t{at} * width + u; };
    glm::ivec2 size(1, 0);
    while (u + size.x < width && row(v)[size.x] == index) ++size.x;
    while (v + size.y < height &&
           std::count(row(v + size.y), row(v + size.y) + size.x, index) == size.x) {
      std::fill_n(row(v + size.y++), size.x, 0);
    }
    return size;
  }
};

Piece& piece_of_finish(Figure& figure, const std::shared_ptr<const Finish>& finish) {
  const auto found = std::ranges::find(figure.pieces, finish, &Piece::finish);
  return found != figure.pieces.end() ? *found : figure.pieces.emplace_back(Piece{finish});
}

void add_slice(Figure& figure, const VoxelPalette& palette, int axis, int level, bool positive) {
  const Shape& shape = figure.voxels.shape;
  const int u_axis = (axis + 1) % 3;
  const int v_axis = (axis + 2) % 3;
  const auto voxel = [&](int u, int v, int depth) -> std::uint16_t {
    Point at{};
    at[axis] = depth;
    at[u_axis] = u;
    at[v_axis] = v;
    return shape.contains(at) ? figure.voxels.indices[shape.index(at)] : 0;
  };
  const auto is_glass = [&](int index) { return palette.swatches[index].finish->colour.a != 255; };
  Slice slice{shape.size[u_axis], shape.size[v_axis]};
  for (int v = 0; v < slice.height; ++v) {
    for (int u = 0; u < slice.width; ++u) {
      const std::uint16_t own = voxel(u, v, level);
      const std::uint16_t next = voxel(u, v, level + (positive ? 1 : -1));
      const bool hidden = own != 0 && next != 0 && is_glass(own) == is_glass(next);
      slice.faces.push_back(hidden ? 0 : own);
    }
  }
  for (int i = 0; i < std::ssize(slice.faces); ++i) {
    const std::uint16_t index = slice.faces[i];
    if (index == 0) continue;
    const glm::ivec2 first(i % slice.width, i / slice.width);
    const glm::ivec2 past = first + slice.take(first.x, first.y);
    const auto corner = [&](int u, int v) {
      glm::ivec3 at(level + (positive ? 1 : 0));
      at[u_axis] = u;
      at[v_axis] = v;
      return Vec3(at);
    };
    std::array corners{corner(first.x, first.y), corner(past.x, first.y), corner(past.x, past.y),
                       corner(first.x, past.y)};
    if (!positive) std::ranges::reverse(corners);
    add_polygon(piece_of_finish(figure, palette.swatches[index].finish), corners);
  }
}

}  // namespace

void add_polygon(Piece& piece, std::span<const Vec3> corners) {
  const auto first = static_cast<std::uint32_t>(piece.vertices.size());
  const Vec3 normal = direction(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    piece.vertices.push_back(vertex_of(corners[i]));
    piece.normals.push_back(vertex_of(normal));
    if (i >= 2) piece.triangles.push_back({first, first + i - 1, first + i});
  }
}

void append(Piece& whole, const Piece& part) {
  const auto first = static_cast<std::uint32_t>(whole.vertices.size());
  const auto extend = [](auto& to, const auto& from) {
    to.insert(to.end(), from.begin(), from.end());
  };
  extend(whole.vertices, part.vertices);
  extend(whole.normals, part.normals);
  extend(whole.tangents, part.tangents);
  for (const auto& [name, values] : part.attributes) {
    VertexValues& joined = whole.attributes[name];
    joined.width = values.width;
    extend(joined.numbers, values.numbers);
  }
  for (const auto& [a, b, c] : part.triangles) {
    whole.triangles.push_back({first + a, first + b, first + c});
  }
}

void turn_inside_out(Piece& piece) {
  for (auto& triangle : piece.triangles) std::swap(triangle[1], triangle[2]);
}

Piece& piece_of_colour(Figure& figure, Colour colour) {
  for (Piece& piece : figure.pieces) {
    if (piece.finish->colour == colour && !piece.finish->texture.image) return piece;
  }
  return figure.pieces.emplace_back(
      Piece{std::make_shared<Finish>(Finish{colour_name(colour), colour})});
}

Figure figure_of_voxels(Voxels voxels, const VoxelPalette& palette) {
  Figure figure{.voxels = std::move(voxels)};
  for (int axis = 0; axis < 3; ++axis) {
    const int size = figure.voxels.shape.size[axis];
    figure.cell_size[axis] = static_cast<float>(size);
    for (int slice = 0; slice < 2 * size; ++slice)
      add_slice(figure, palette, axis, slice / 2, slice % 2 == 1);
  }
  return figure;
}

std::vector<Piece> pieces_of(const Polygons& solids) {
  const auto rounded = [](const Position& at) { return Vec3(at[0], at[1], at[2]); };
  std::vector<Piece> pieces;
  for (const auto& finish : solids.finishes) pieces.push_back({finish});
  for (const Polygon& face : solids.faces) {
    Piece& piece = pieces[face.finish];
    std::map<std::uint32_t, std::uint32_t> own;
    for (auto corners : face.triangles) {
      for (std::uint32_t& corner : corners) {
        const auto [known, is_new] = own.try_emplace(corner, piece.vertices.size());
        if (is_new) {
          piece.vertices.push_back(vertex_of(rounded(solids.vertices[corner])));
          piece.normals.push_back(vertex_of(rounded(face.normal)));
        }
        corner = known->second;
      }
      piece.triangles.push_back(corners);
    }
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.triangles.empty(); });
  return pieces;
}

Hull hull_of(const Figure& figure) {
  Hull hull;
  for (const Piece& piece : figure.pieces) {
    for (const Vertex& vertex : piece.vertices) hull.add(vec(vertex));
  }
  return hull;
}

}  // namespace tilewright
