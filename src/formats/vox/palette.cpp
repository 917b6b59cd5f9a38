// One palette for several .vox files, and the names of its swatches.
#include <numeric>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "formats/vox/vox.hpp"
#include "mesh/figure_colours.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

std::string type_of(const Swatch& swatch) {
  const auto type = swatch.material.find("_type");
  return type == swatch.material.end() ? "_diffuse" : type->second;
}

/// Each version of the editor writes other numbers for a diffuse material, and uses none of them.
bool look_alike(const Swatch& a, const Swatch& b) {
  const bool diffuse = type_of(a) == "_diffuse" && type_of(b) == "_diffuse";
  return a.colour == b.colour && (diffuse || a.material == b.material);
}

std::shared_ptr<const Finish> finish_of(const Swatch& swatch, std::string name) {
  const auto share = [&](const char* key, float usual) {
    const auto found = swatch.material.find(key);
    const auto number = found == swatch.material.end() ? std::nullopt : parse_number(found->second);
    return number ? static_cast<float>(std::clamp(*number, 0.0, 1.0)) : usual;
  };
  const std::string type = type_of(swatch);
  // Older versions have one weight, whose meaning depends on the type.
  const float weight = type == "_blend" ? 0 : share("_weight", 0);
  Finish finish{std::move(name), swatch.colour};
  if (type == "_glass" || type == "_blend") {
    // Glass that let all light through would not show without its reflections.
    const float passed = std::min(share("_trans", share("_alpha", weight)), 0.8F);
    finish.colour.a = colour_of_light({0, 0, 0, 1 - passed}).a;
  }
  if (type == "_metal" || type == "_blend") finish.metallic = share("_metal", weight);
  if (type == "_emit") {
    const float power = share("_emit", weight);
    finish.glow = tinted(swatch.colour, colour_of_light({power, power, power, 1}));
  } else if (type != "_diffuse") {
    finish.roughness = share("_rough", 1);
  }
  return std::make_shared<Finish>(std::move(finish));
}

/// The index of a swatch in use that looks like this one, or 0.
std::size_t twin_of(const Swatch& swatch, const VoxelPalette& palette) {
  const auto found = std::ranges::find_if(palette.swatches, [&](const Swatch& other) {
    return other.finish && look_alike(swatch, other);
  });
  return found == palette.swatches.end() ? 0 : found - palette.swatches.begin();
}

void put_to_use(const Swatch& swatch, std::size_t index, VoxelPalette& palette) {
  // Two indices of one palette are two things. Those of two palettes are one if they look alike.
  const std::size_t twin =
      look_alike(swatch, palette.swatches[index]) ? 0 : twin_of(swatch, palette);
  std::string name = colour_name(swatch.colour);
  if (palette.index_of(name) != 0) name += fmt::format("-{}", index);
  palette.swatches[index] = {
      swatch.colour, swatch.material,
      twin != 0 ? palette.swatches[twin].finish : finish_of(swatch, std::move(name))};
}

/// For a swatch whose own index is taken. Artists tend to leave the last ones free.
std::size_t other_index(const Swatch& swatch, VoxelPalette& palette, std::string_view place) {
  if (const std::size_t twin = twin_of(swatch, palette)) return twin;
  std::size_t index = VoxelPalette::file_size - 1;
  while (index > 0 && palette.swatches[index].finish) --index;
  if (index == 0) {
    index = palette.swatches.size();
    palette.swatches.emplace_back();
  }
  if (index > UINT16_MAX) {
    fail(place, "the .vox files have more than {} colours between them", index - 1);
  }
  put_to_use(swatch, index, palette);
  return index;
}

}  // namespace

void join_palette(const VoxelPalette& own, Voxels& voxels, VoxelPalette& palette,
                  std::string_view place) {
  if (palette.swatches.empty()) palette = own;
  std::array<bool, VoxelPalette::file_size> used{};
  for (const std::uint16_t index : voxels.indices) used[index] = index != 0;
  std::array<std::uint16_t, VoxelPalette::file_size> moved{};
  std::iota(moved.begin(), moved.end(), 0);
  for (const std::size_t index : moved) {
    if (used[index] && !palette.swatches[index].finish) {
      put_to_use(own.swatches[index], index, palette);
    }
  }
  for (std::uint16_t& index : moved) {
    if (!used[index] || look_alike(own.swatches[index], palette.swatches[index])) continue;
    index = static_cast<std::uint16_t>(other_index(own.swatches[index], palette, place));
  }
  for (std::uint16_t& index : voxels.indices) {
    index = moved[index];
    voxels.colours.push_back(index == 0 ? Colour{} : palette.swatches[index].colour);
  }
}

Map map_of_voxels(const Voxels& voxels, const VoxelPalette& palette) {
  Map map{voxels.shape};
  map.cells.reserve(voxels.indices.size());
  std::vector<std::int32_t> tiles(palette.swatches.size(), Map::undecided);
  for (const std::uint16_t index : voxels.indices) {
    if (tiles[index] == Map::undecided) {
      const std::string name = index == 0 ? no_voxel : palette.swatches[index].finish->name;
      tiles[index] =
          static_cast<std::int32_t>(std::ranges::find(map.tiles, name) - map.tiles.begin());
      if (tiles[index] == std::ssize(map.tiles)) map.tiles.push_back(name);
    }
    map.cells.push_back(tiles[index]);
  }
  return map;
}

Map decode_vox_map(std::string_view bytes, std::string_view place, std::uint64_t most_voxels,
                   const VoxelPalette* samples) {
  VoxelPalette palette;
  const Voxels voxels = decode_vox(bytes, place, most_voxels, palette);
  for (std::size_t index = 1; samples != nullptr && index < VoxelPalette::file_size; ++index) {
    Swatch& swatch = palette.swatches[index];
    const Swatch& known = samples->swatches[index];
    swatch.finish = known.finish && known.colour == swatch.colour
                        ? known.finish
                        : finish_of(swatch, colour_name(swatch.colour));
  }
  return map_of_voxels(voxels, palette);
}

}  // namespace tilewright
