#include "formats/obj/material.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <system_error>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/io/files.hpp"
#include "formats/pictures/picture_files.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr Colour unpainted{204, 204, 204, 255};

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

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
  return is_present(path) ? path : folder / path.filename();
}

std::string before_hash(std::string_view name) {
  return std::string(trimmed(name.substr(0, name.find('#', 1))));
}

std::uint8_t read_channel(std::string_view word, const ObjStatements& statement) {
  const std::optional<double> share = parse_number(word);
  if (!share) fail(statement.place(), "'{}' is not a number such as 0.8", excerpt(word));
  return static_cast<std::uint8_t>(std::lround(255 * std::clamp(*share, 0.0, 1.0)));
}

/// "Kd R G B", where a lone number stands for all three.
void read_diffuse(const ObjStatements& statement, Colour& colour) {
  std::string_view words = statement.rest();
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

}  // namespace

ObjMaterials::ObjMaterials(const ObjFile& file, const fs::path& folder) {
  // A statement may list several files, but exporters also write one name with spaces in it.
  for (std::string_view names : file.libraries) {
    read_library(path_in(folder, names));
    while (!names.empty()) read_library(path_in(folder, take_word(names)));
  }
}

void ObjMaterials::read_library(const fs::path& path) {
  if (!is_present(path)) return;
  const std::string bytes = read_file(path);
  const std::string place = path.string();
  Material* material = nullptr;
  bool has_colour = false;
  bool has_opacity = false;
  for (ObjStatements statement(bytes, place); statement.next();) {
    const std::string& keyword = statement.keyword();
    if (keyword == "newmtl") {
      const std::string name(statement.rest());
      material = &(materials_[name] = {{.colour = unpainted}});
      has_colour = has_opacity = false;
      if (before_hash(name) != name) hashed_.emplace(before_hash(name), name);
    }
    if (material == nullptr) continue;
    Colour& colour = material->finish.colour;
    const std::string_view words = statement.rest();
    const std::string_view last_word = words.substr(words.find_last_of(" \t") + 1);
    if (keyword == "kd") read_diffuse(statement, colour);
    if (keyword == "d") colour.a = read_channel(last_word, statement);
    if (keyword == "tr" && !has_opacity) {
      // It is the opposite of d, but for the exporters that write 1 for what is solid.
      const std::uint8_t clear = read_channel(last_word, statement);
      colour.a = clear == 255 ? 255 : 255 - clear;
    }
    has_colour = has_colour || keyword == "kd";
    has_opacity = has_opacity || keyword == "d";
    if (keyword == "map_kd") {
      if (!has_colour) colour = {255, 255, 255, colour.a};
      material->picture = picture_in(path.parent_path(), read_map(words, material->finish.texture));
    }
  }
}

std::shared_ptr<const Finish> ObjMaterials::finish(const std::string& name) {
  // A hash is a part of the name, unless only one of the two files has it.
  auto found = materials_.find(name);
  if (found == materials_.end()) {
    found = materials_.find(hashed_.contains(name) ? hashed_.at(name) : before_hash(name));
  }
  if (found == materials_.end())
    found = materials_.emplace(name, Material{{.colour = unpainted}}).first;
  auto& [finish, picture, loaded] = found->second;
  if (loaded) return loaded;
  finish.name = name.empty() ? "plain" : utf8::replace_invalid(std::min(name, found->first));
  if (is_picture_file(picture) && is_present(picture)) {
    std::shared_ptr<const Image>& image = pictures_[picture];
    if (!image) {
      image = std::make_shared<Image>(
          decode_picture(read_file(picture), picture.string(), limits::sample_cells));
    }
    finish.texture.image = image;
  }
  return loaded = std::make_shared<Finish>(finish);
}

}  // namespace tilewright
