// An OBJ file as a figure, with the materials of its .mtl libraries.
#include <utf8.h>

#include <cmath>

#include "base/limits.hpp"
#include "formats/io/files.hpp"
#include "formats/obj/file.hpp"
#include "formats/obj/obj.hpp"
#include "formats/pictures/picture_files.hpp"
#include "mesh/figure_colours.hpp"
#include "mesh/figures.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_face_corners = 1000;
constexpr Colour unpainted{204, 204, 204, 255};

/// Exporters on Windows write backslashes.
fs::path path_in(const fs::path& folder, std::string_view name) {
  if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) {
    name = name.substr(1, name.size() - 2);
  }
  std::string text(name);
  std::ranges::replace(text, '\\', '/');
  return folder / text;
}

/// An exporter may write its own path, where the picture has since been put beside the library.
fs::path picture_in(const fs::path& folder, std::string_view name) {
  const fs::path path = path_in(folder, name);
  return is_plain_file(path) ? path : folder / path.filename();
}

std::string before_hash(std::string_view name) {
  return std::string(trimmed(name.substr(0, name.find('#', 1))));
}

std::uint8_t read_channel(std::string_view word, const ObjStatement& statement) {
  const std::optional<double> share = parse_number(word);
  if (!share) fail(statement.place(), "'{}' is not a number such as 0.8", excerpt(word));
  return static_cast<std::uint8_t>(std::lround(255 * std::clamp(*share, 0.0, 1.0)));
}

/// "Kd R G B", where a lone number stands for all three.
void read_diffuse(const ObjStatement& statement, Colour& colour) {
  std::string_view words = statement.rest;
  std::string_view word;
  for (std::uint8_t* channel : {&colour.r, &colour.g, &colour.b}) {
    if (!words.empty()) word = take_word(words);
    *channel = read_channel(word, statement);
  }
}

/// "map_Kd OPTIONS FILE". Of the options, -s and -o scale and shift the picture, and -clamp ends
/// it.
std::string_view read_map(std::string_view words, Texture& texture) {
  texture = {};
  while (words.starts_with('-')) {
    const std::string_view option = take_word(words);
    std::array<double, 3> numbers{};
    numbers.fill(option == "-s" ? 1 : 0);
    // Each has one value, and some have further numbers.
    const std::string_view value = take_word(words);
    numbers[0] = parse_number(value).value_or(numbers[0]);
    for (std::size_t i = 1; i < numbers.size(); ++i) {
      std::string_view rest = words;
      const std::optional<double> number = parse_number(take_word(rest));
      if (!number) break;
      numbers[i] = *number;
      words = rest;
    }
    words = trimmed(words);
    const auto at = [&](int i) { return static_cast<float>(std::clamp(numbers[i], -1e9, 1e9)); };
    auto& m = texture.mapping;
    if (option == "-s") m = {at(0), 0, m[2], 0, at(1), m[5]};
    if (option == "-o") m = {m[0], 0, at(0), 0, m[4], at(1)};
    if (option == "-clamp" && value == "on") texture.wraps.fill(TextureWrap::clamp);
  }
  // The file's v runs upward.
  texture.mapping[4] = -texture.mapping[4];
  texture.mapping[5] = 1 - texture.mapping[5];
  return words;
}

struct ObjMaterial {
  Finish finish{.colour = unpainted};
  fs::path picture;
  bool has_colour = false;
  bool has_opacity = false;
  std::shared_ptr<const Finish> loaded;

  void read(const ObjStatement& statement, const fs::path& folder) {
    const auto& [keyword, words, file, line] = statement;
    const std::string_view last_word = words.substr(words.find_last_of(" \t") + 1);
    Colour& colour = finish.colour;
    if (keyword == "kd") {
      read_diffuse(statement, colour);
      has_colour = true;
    } else if (keyword == "d") {
      colour.a = read_channel(last_word, statement);
      has_opacity = true;
    } else if (keyword == "tr" && !has_opacity) {
      // It is the opposite of d, but for the exporters that write 1 for what is solid.
      const std::uint8_t clear = read_channel(last_word, statement);
      colour.a = clear == 255 ? 255 : 255 - clear;
    } else if (keyword == "map_kd") {
      if (!has_colour) colour = {255, 255, 255, colour.a};
      picture = picture_in(folder, read_map(words, finish.texture));
    }
  }
};

/// A mesh is often passed on without its library or its pictures, and is no worse an example for
/// that.
class ObjMaterials {
 public:
  void read_library(const fs::path& path) {
    if (!is_plain_file(path)) return;
    const fs::path folder = path.parent_path();
    ObjMaterial* material = nullptr;
    for_each_obj_statement(read_file(path), path.string(), [&](const ObjStatement& statement) {
      if (statement.keyword == "newmtl") {
        const std::string name(statement.rest);
        material = &(materials_[name] = {});
        if (before_hash(name) != name) hashed_.emplace(before_hash(name), name);
      }
      if (material != nullptr) material->read(statement, folder);
    });
  }

  /// For what follows `usemtl`. One that no library has is grey.
  std::shared_ptr<const Finish> finish(const std::string& name) {
    // A hash is a part of the name, unless only one of the two files has it.
    std::string key = name;
    if (!materials_.contains(key)) key = hashed_.contains(name) ? hashed_[name] : before_hash(name);
    if (!materials_.contains(key)) key = name;
    auto& [finish, picture, has_colour, has_opacity, loaded] = materials_[key];
    if (loaded) return loaded;
    finish.name = name.empty() ? "plain" : utf8::replace_invalid(std::min(name, key));
    if (is_picture_file(picture) && is_plain_file(picture)) {
      std::shared_ptr<const Image>& image = pictures_[picture];
      if (!image) {
        image = std::make_shared<Image>(
            decode_picture(read_file(picture), picture.string(), limits::sample_cells));
      }
      finish.texture.image = image;
    }
    return loaded = std::make_shared<Finish>(finish);
  }

 private:
  std::map<std::string, ObjMaterial> materials_;
  /// The names that have a hash in them, by what comes before it.
  std::map<std::string, std::string> hashed_;
  std::map<fs::path, std::shared_ptr<const Image>> pictures_;
};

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
  const float scale = largest_part(colour) > 1.5F ? 1 : 255;
  const glm::vec<3, std::uint8_t> bytes = glm::min(colour * scale + 0.5F, 255.0F);
  add(vertex_colours, light_of_colour({bytes.x, bytes.y, bytes.z, 255}));
}

}  // namespace

Figure load_obj_figure(const fs::path& path) {
  const ObjFile file = parse_obj(read_file(path), path.string());
  ObjMaterials materials;
  // A statement may list several files, but exporters also write one name with spaces in it.
  for (std::string_view names : file.libraries) {
    materials.read_library(path_in(path.parent_path(), names));
    while (!names.empty()) materials.read_library(path_in(path.parent_path(), take_word(names)));
  }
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
