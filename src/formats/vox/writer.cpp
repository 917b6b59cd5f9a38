#include <algorithm>

#include "base/shape.hpp"
#include "colours/colours.hpp"
#include "content/colour_names.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/provenance.hpp"
#include "formats/vox/vox.hpp"

namespace tilewright {
namespace {

constexpr int model_side = 256;

std::string chunk(std::string_view kind, const std::string& content) {
  return std::string(kind) + int32s({std::ssize(content), 0}) + content;
}

std::string counted(const std::string& text) {
  return int32s({std::ssize(text)}) + text;
}

/// One of the boxes that the voxels are split into, in the file's own axes.
struct VoxPart {
  Point origin{};
  Shape shape{.dims = 3};
  Point skipped{};  ///< slices at its start that belong to the part before
  std::vector<std::array<std::uint8_t, 4>> voxels;
};

std::vector<VoxPart> parts_of(const Shape& shape) {
  Shape count{.dims = 3};
  for (int axis = 0; axis < 3; ++axis) count.size[axis] = (shape.size[axis] - 1) / model_side + 1;
  std::vector<VoxPart> parts;
  for_each_point(count, [&](const Point& at) {
    VoxPart& part = parts.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      part.origin[axis] = at[axis] * model_side;
      part.shape.size[axis] = std::min(shape.size[axis] - part.origin[axis], model_side);
      // Readers disagree about the middle of an odd size, which would shift one part against
      // another.
      part.skipped[axis] = at[axis] > 0 ? part.shape.size[axis] % 2 : 0;
      part.origin[axis] -= part.skipped[axis];
      part.shape.size[axis] += part.skipped[axis];
    }
  });
  return parts;
}

/// A root, a group under it, and then a transform and a shape for each model. The whole stands on
/// the ground, round the origin.
std::string scene_of(const std::vector<VoxPart>& parts, const Shape& shape) {
  std::string group = int32s({1, 0, std::ssize(parts)});
  std::string models;
  for (std::int64_t model = 0; const VoxPart& part : parts) {
    const std::int64_t node = 2 * model + 2;
    const auto middle = [&](int axis) { return part.origin[axis] + part.shape.size[axis] / 2; };
    const std::string shift = fmt::format("{} {} {}", middle(0) - shape.size[0] / 2,
                                          middle(1) - shape.size[1] / 2, middle(2));
    group += int32s({node});
    models +=
        chunk("nTRN", int32s({node, 0, node + 1, -1, 0, 1, 1}) + counted("_t") + counted(shift));
    models += chunk("nSHP", int32s({node + 1, 0, 1, model++, 0}));
  }
  return chunk("nTRN", int32s({0, 0, 1, -1, -1, 1, 0})) + chunk("nGRP", group) + models +
         chunk("LAYR", int32s({0, 0, -1}));
}

/// The index of each of some colours that came from no swatch. They are added to the palette, in
/// place of swatches that are not `used`.
std::vector<std::uint8_t> find_room(std::vector<Colour> colours, std::span<const bool> used,
                                    VoxelPalette& palette) {
  std::vector<std::uint8_t> free;
  for (std::size_t index = 1; index < used.size(); ++index) {
    if (!used[index]) free.push_back(static_cast<std::uint8_t>(index));
  }
  // The first colour of either kind of palette is then the transparent one.
  colours.insert(colours.begin(), Colour{});
  std::optional<Paletted> fitted = exact_palette(colours);
  if (!fitted || (fitted->colours.size() > free.size() + 1 && !free.empty())) {
    fitted = reduced_palette(colours, free.empty() ? palette_size : free.size() + 1);
  }
  std::vector<std::uint8_t> indices{0};
  for (std::size_t i = 1; i < fitted->colours.size(); ++i) {
    const Colour colour = fitted->colours[i];
    if (!free.empty()) palette.swatches[free[i - 1]] = {colour};
    const auto nearest = std::ranges::min_element(
        palette.swatches.begin() + 1, palette.swatches.end(), {},
        [&](const Swatch& swatch) { return colour_distance(swatch.colour, colour); });
    indices.push_back(free.empty() ? nearest - palette.swatches.begin() : free[i - 1]);
  }
  fitted->pixels.erase(fitted->pixels.begin());
  for (std::uint8_t& pixel : fitted->pixels) pixel = indices[pixel];
  return std::move(fitted->pixels);
}

std::string chunks_of_palette(const VoxelPalette& palette) {
  std::string rgba;
  std::string rest;
  for (const auto& [kind, content] : palette.layout) rest += chunk(kind, content);
  for (std::int64_t index = 1; index <= std::ssize(palette.swatches); ++index) {
    const Swatch& swatch = palette.swatches[index % palette.swatches.size()];
    append_binary(rgba, swatch.colour);
    if (swatch.material.empty()) continue;
    std::string material = int32s({index, std::ssize(swatch.material)});
    for (const auto& [key, value] : swatch.material) material += counted(key) + counted(value);
    rest += chunk("MATL", material);
  }
  return chunk("RGBA", rgba) + rest;
}

}  // namespace

void encode_vox(const Shape& shape, const std::function<Voxel(const Point&)>& voxel_at,
                VoxelPalette palette, const Sink& sink) {
  palette.swatches.resize(VoxelPalette::file_size);
  std::vector<VoxPart> parts = parts_of(shape);
  std::array<bool, VoxelPalette::file_size> used{};
  std::vector<Colour> others;
  for (VoxPart& part : parts) {
    for_each_point(part.shape, [&](const Point& at) {
      if (!std::ranges::equal(at, part.skipped, std::greater_equal{})) return;
      auto [colour, index] =
          voxel_at({part.origin[0] + at[0], shape.size[1] - 1 - part.origin[1] - at[1],
                    part.origin[2] + at[2], 0});
      if (colour.a == 0) return;
      colour.a = 255;
      if (index >= used.size() || palette.swatches[index].colour != colour) index = 0;
      if (index == 0) others.push_back(colour);
      used[index] = true;
      part.voxels.push_back({static_cast<std::uint8_t>(at[0]), static_cast<std::uint8_t>(at[1]),
                             static_cast<std::uint8_t>(at[2]), static_cast<std::uint8_t>(index)});
    });
  }
  const std::vector<std::uint8_t> indices = find_room(std::move(others), used, palette);

  std::string chunks;
  auto next = indices.begin();
  for (VoxPart& part : parts) {
    chunks += chunk("SIZE", int32s({part.shape.size[0], part.shape.size[1], part.shape.size[2]}));
    chunks += "XYZI" + int32s({4 + 4 * std::ssize(part.voxels), 0, std::ssize(part.voxels)});
    for (auto& voxel : part.voxels) {
      if (voxel[3] == 0) voxel[3] = *next++;
      append_binary(chunks, voxel);
    }
  }
  chunks += scene_of(parts, shape) + chunks_of_palette(palette) + std::string(vox_chunk);
  sink("VOX " + int32s({150}) + "MAIN" + int32s({0, std::ssize(chunks)}));
  sink(chunks);
}

}  // namespace tilewright
