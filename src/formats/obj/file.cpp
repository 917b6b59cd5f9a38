#include "formats/obj/file.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace tilewright {
namespace {

/// Takes a number off the front of `words`.
std::optional<float> take_float(std::string_view& words) {
  std::string_view word = take_word(words);
  if (word.starts_with('+')) word.remove_prefix(1);
  const char* end = word.data() + word.size();
  float number = 0;
  const auto [stop, error] = fast_float::from_chars(word.data(), end, number);
  // Past this, the area of a face would overflow.
  const bool valid = error == std::errc{} && stop == end && std::abs(number) < 1e9F;
  return valid ? std::optional(number) : std::nullopt;
}

/// "v X Y Z", which Blender and MeshLab follow with "R G B".
void read_vertex(const ObjStatement& statement, ObjFile& file) {
  std::string_view words = statement.rest;
  for (float& coordinate : file.vertices.emplace_back()) {
    if (words.empty()) fail(statement.place(), "a vertex needs three numbers");
    std::string_view from = words;
    const std::optional<float> number = take_float(words);
    if (!number) {
      fail(statement.place(), "'{}' is not a number such as -1.5, below a billion",
           excerpt(take_word(from)));
    }
    coordinate = *number;
  }
  const std::array colour{take_float(words), take_float(words), take_float(words)};
  if (!colour[2] && file.colours.empty()) return;
  file.colours.resize(file.vertices.size(), {1, 1, 1});
  if (colour[0] && colour[1] && colour[2])
    file.colours.back() = {*colour[0], *colour[1], *colour[2]};
}

/// Exporters write "nan" for a face that was never unwrapped.
std::array<float, 2> read_point(std::string_view words) {
  return {take_float(words).value_or(0), take_float(words).value_or(0)};
}

/// The part of a line before its comment.
std::string_view code_of(std::string_view line) {
  std::size_t hash = line.find('#');
  if (hash == std::string_view::npos) return line;
  std::string_view words = line;
  const std::string keyword = lower_case(take_word(words));
  if (keyword == "usemtl" || keyword == "newmtl" || keyword == "mtllib" || keyword == "map_kd") {
    std::string_view word = take_word(words);
    while (!word.empty() && word != "#") word = take_word(words);
    hash = word.empty() ? line.size() : word.data() - line.data();
  }
  return line.substr(0, hash);
}

/// A corner is "v", "v/vt", "v//vn" or "v/vt/vn". A negative number counts back from the latest.
ObjFace read_face(const ObjStatement& statement, const ObjFile& file) {
  ObjFace face{.material = file.materials.size() - 1, .line = statement.line};
  std::string_view words = statement.rest;
  const auto count = std::ssize(file.vertices);
  for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
    const auto number = parse_integer<std::int64_t>(word.substr(0, word.find('/')));
    if (!number) fail(statement.place(), "'{}' is not the number of a vertex", excerpt(word));
    if (*number == 0 || *number > count || *number < -count) {
      fail(statement.place(), "face {} names vertex {}, but {} come before it, counted from 1",
           file.faces.size() + 1, *number, count);
    }
    face.corners.push_back(static_cast<std::uint32_t>(*number < 0 ? count + *number : *number - 1));
    word.remove_prefix(std::min(word.find('/'), word.size() - 1) + 1);
    const auto point = parse_integer<std::int64_t>(word.substr(0, word.find('/'))).value_or(0);
    const std::int64_t at = point < 0 ? std::ssize(file.points) + point : point - 1;
    if (at >= 0 && at < std::ssize(file.points))
      face.points.push_back(static_cast<std::uint32_t>(at));
  }
  if (face.points.size() != face.corners.size()) face.points.clear();
  return face;
}

}  // namespace

void for_each_obj_statement(std::string_view bytes, std::string_view place,
                            const std::function<void(const ObjStatement&)>& visit) {
  // Names and comments may be in any encoding of single bytes, so only the mark is looked for.
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  if (bytes.find('\0') != std::string_view::npos) utf8_text(bytes, place);
  std::string code;
  for (std::size_t line = 1; !bytes.empty(); ++line) {
    code = trimmed(code_of(take_line(bytes)));
    for (; code.ends_with('\\'); ++line) {
      code.back() = ' ';
      code += trimmed(code_of(take_line(bytes)));
    }
    std::string_view words = code;
    visit({lower_case(take_word(words)), trimmed(words), place, line});
  }
}

ObjFile parse_obj(std::string_view bytes, std::string_view place) {
  ObjFile file;
  for_each_obj_statement(bytes, place, [&](const ObjStatement& statement) {
    const std::string& keyword = statement.keyword;
    if (keyword == "v") read_vertex(statement, file);
    if (keyword == "vt") file.points.push_back(read_point(statement.rest));
    if (keyword == "f") file.faces.push_back(read_face(statement, file));
    if (keyword == "usemtl") file.materials.emplace_back(statement.rest);
    if (keyword == "mtllib") file.libraries.emplace_back(statement.rest);
    if (keyword == "surf" || keyword == "call") {
      fail(statement.place(), "'{}' is not supported; export the model as polygons in one file",
           keyword);
    }
  });
  if (file.faces.empty()) fail(place, "there are no faces, which are lines such as 'f 1 2 3'");
  return file;
}

}  // namespace tilewright
