#include <set>

#include "base/limits.hpp"
#include "formats/io/binary.hpp"
#include "formats/vox/vox.hpp"
#include "mesh/vectors.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

using Triple = glm::vec<3, std::int64_t>;
using Turn = glm::mat<3, 3, std::int64_t>;

/// What a file without a palette has: a cube of colours but for black, and four ramps.
VoxelPalette usual_palette() {
  VoxelPalette palette{std::vector<Swatch>(VoxelPalette::file_size)};
  auto last = palette.swatches.begin();
  const auto level = [](int step) { return static_cast<std::uint8_t>(255 - 51 * (step % 6)); };
  for (int i = 0; i < 215; ++i) (++last)->colour = {level(i / 36), level(i / 6), level(i), 255};
  for (const int channels : {1, 2, 4, 7}) {
    for (const int value : {0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11}) {
      const auto channel = [&](int bit) {
        return static_cast<std::uint8_t>((channels & bit) == 0 ? 0 : value);
      };
      (++last)->colour = {channel(1), channel(2), channel(4), 255};
    }
  }
  return palette;
}

/// The rest of a MATT chunk, as the MATL chunk that has replaced it.
std::map<std::string, std::string> read_old_material(BinaryReader& chunk) {
  constexpr std::array types{"_diffuse", "_metal", "_glass", "_emit"};
  std::map<std::string, std::string> material;
  material["_type"] = types[chunk.next<std::uint32_t>() % types.size()];
  material["_weight"] = fmt::format("{}", chunk.next<float>());
  auto bits = chunk.next<std::uint32_t>();
  for (const char* key : {"_plastic", "_rough", "_spec", "_ior", "_att", "_flux", "_glow"}) {
    if ((bits & 1) != 0 && !chunk.done()) material[key] = fmt::format("{}", chunk.next<float>());
    bits >>= 1;
  }
  return material;
}

/// A turn by right angles, or its mirror image, and then a shift.
struct VoxMove {
  Turn turn{1};
  Triple shift{0};

  /// A model turns about the corner of a voxel that is nearest its middle. Along an axis that is
  /// reversed, a voxel's least corner becomes its greatest.
  [[nodiscard]] Triple place(const Triple& voxel, const Triple& size) const {
    return turn * (voxel - size / Triple(2)) + shift + glm::min(turn * Triple(1), Triple(0));
  }
};

struct VoxModel {
  Triple size{};
  std::string_view voxels;  ///< x, y, z and a colour's index for each
};

struct VoxNode {
  VoxMove move;
  std::vector<std::int32_t> children;
  std::vector<std::int32_t> models;
  std::int32_t layer = -1;
  bool hidden = false;
};

class VoxFile {
 public:
  VoxFile(std::string_view bytes, std::string_view place) : place_(place) {
    if (!bytes.starts_with("VOX ")) fail(place, "this is not a MagicaVoxel file");
    BinaryReader file(bytes, place);
    file.take(12);  // the signature, the version and the name of the main chunk
    file.take(file.next<std::uint32_t>());
    BinaryReader chunks(file.take(file.next<std::uint32_t>()), place);
    while (!chunks.done()) {
      const std::string_view kind = chunks.take(4);
      const auto [content, children] = chunks.next<std::array<std::uint32_t, 2>>();
      const std::string_view stored = chunks.take(content);
      if (kind == "IMAP" || kind == "NOTE") palette_.layout[std::string(kind)] = stored;
      read_chunk(kind, {stored, place});
      chunks.take(children);
    }
    if (models_.empty()) fail(place, "this file holds no model");
    // Without a scene, further models are the frames of an animation.
    if (nodes_.empty()) nodes_[0].models = {0};
    visit(0, {}, 0);
    if (shown_.empty()) fail(place, "every model in this file is hidden");
  }

  [[nodiscard]] const VoxelPalette& palette() const { return palette_; }

  /// With no colours yet.
  [[nodiscard]] Voxels voxels(std::uint64_t most) const {
    HullOf<Triple> hull;
    for (const auto& [model, move] : shown_) {
      hull.add(move.place(Triple(0), model->size));
      hull.add(move.place(model->size - Triple(1), model->size));
    }
    const auto [low, high] = hull;
    const Triple size = high - low + Triple(1);
    Voxels voxels{Shape::of(std::array{size.x, size.y, size.z}, place_)};
    if (voxels.shape.cells() > most) {
      fail(place_, "a scene of {} is past the limit of {} voxels", voxels.shape.text(), most);
    }
    std::uint64_t placed = 0;
    for (const auto& [model, move] : shown_) placed += model->voxels.size() / 4;
    if (placed > limits::cells) {
      fail(place_, "the scene's models hold {} voxels, past the limit of {}", placed,
           limits::cells);
    }
    voxels.indices.resize(voxels.shape.cells());
    for (const auto& [model, move] : shown_) {
      for (BinaryReader reader(model->voxels, place_); !reader.done();) {
        const auto [x, y, z, index] = reader.next<std::array<std::uint8_t, 4>>();
        if (x >= model->size[0] || y >= model->size[1] || z >= model->size[2]) {
          fail(place_, "the voxel at {},{},{} is outside its model", x, y, z);
        }
        if (index == 0) continue;
        const Triple at = move.place({x, y, z}, model->size);
        voxels.indices[((at.z - low.z) * size.y + high.y - at.y) * size.x + at.x - low.x] = index;
      }
    }
    return voxels;
  }

 private:
  using Attributes = std::map<std::string_view, std::string_view>;

  static Attributes read_attributes(BinaryReader& chunk) {
    Attributes attributes;
    for (auto count = chunk.next<std::uint32_t>(); count > 0; --count) {
      const std::string_view key = chunk.take(chunk.next<std::uint32_t>());
      attributes[key] = chunk.take(chunk.next<std::uint32_t>());
    }
    return attributes;
  }

  [[nodiscard]] VoxMove move_of(Attributes frame) const {
    const auto take_number = [&](std::string_view& text) {
      const std::string_view word = take_word(text);
      const auto number = parse_integer<std::int32_t>(word);
      if (!number) fail(place_, "'{}' in the scene is not a whole number", excerpt(word));
      return *number;
    };
    VoxMove move;
    for (int axis = 0; axis < 3 && frame.contains("_t"); ++axis) {
      move.shift[axis] = take_number(frame["_t"]);
    }
    if (!frame.contains("_r")) return move;
    const int bits = take_number(frame["_r"]);
    // Two bits each give the axes that become x and y, and three more reverse x, y and z.
    const std::array from{bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    if (!std::ranges::is_permutation(from, std::array{0, 1, 2})) {
      fail(place_, "{} in the scene is not a rotation", bits);
    }
    move.turn = Turn(0);
    for (int axis = 0; axis < 3; ++axis) {
      move.turn[from[axis]][axis] = (bits >> (4 + axis) & 1) == 0 ? 1 : -1;
    }
    return move;
  }

  void read_node(std::string_view kind, BinaryReader& chunk) {
    VoxNode& node = nodes_[chunk.next<std::int32_t>()];
    node.hidden = read_attributes(chunk)["_hidden"] == "1";
    if (kind == "nTRN") {
      const auto [child, reserved, layer, frames] = chunk.next<std::array<std::int32_t, 4>>();
      node.children = {child};
      node.layer = layer;
      if (frames > 0) node.move = move_of(read_attributes(chunk));
      return;
    }
    auto count = chunk.next<std::uint32_t>();
    if (kind == "nSHP" && count > 0) node.models = {chunk.next<std::int32_t>()};
    for (; kind == "nGRP" && count > 0; --count)
      node.children.push_back(chunk.next<std::int32_t>());
  }

  void read_material(std::string_view kind, BinaryReader& chunk) {
    // The editor also writes one for an index that no voxel can have.
    Swatch& swatch = palette_.swatches[chunk.next<std::uint32_t>() % VoxelPalette::file_size];
    if (kind == "MATT") {
      swatch.material = read_old_material(chunk);
    } else {
      for (const auto& [key, value] : read_attributes(chunk)) swatch.material.emplace(key, value);
    }
  }

  void read_chunk(std::string_view kind, BinaryReader chunk) {
    if (kind == "SIZE") {
      const auto [x, y, z] = chunk.next<std::array<std::int32_t, 3>>();
      if (std::min({x, y, z}) < 1) fail(place_, "a model's size is {}x{}x{}", x, y, z);
      models_.push_back({{x, y, z}});
    } else if (kind == "XYZI") {
      if (models_.empty()) fail(place_, "a model's voxels come before its size");
      models_.back().voxels = chunk.take(std::size_t{4} * chunk.next<std::uint32_t>());
    } else if (kind == "RGBA") {
      for (std::size_t index = 1; index < VoxelPalette::file_size; ++index) {
        const auto [r, g, b, alpha] = chunk.next<Colour>();
        palette_.swatches[index].colour = {r, g, b, 255};
      }
    } else if (kind == "MATL" || kind == "MATT") {
      read_material(kind, chunk);
    } else if (kind == "LAYR") {
      const auto layer = chunk.next<std::int32_t>();
      if (read_attributes(chunk)["_hidden"] == "1") hidden_layers_.insert(layer);
    } else if (kind == "nTRN" || kind == "nGRP" || kind == "nSHP") {
      read_node(kind, chunk);
    }
  }

  void visit(std::int32_t number, const VoxMove& outer, int depth) {
    constexpr std::size_t most_visits = 1 << 20;
    if (!nodes_.contains(number)) fail(place_, "the scene has no node {}", number);
    if (depth > limits::nesting || ++visits_ > most_visits) {
      fail(place_, "the scene's groups hold themselves, or nest past the limit of {}",
           limits::nesting);
    }
    const VoxNode& node = nodes_.at(number);
    if (node.hidden || hidden_layers_.contains(node.layer)) return;
    const VoxMove move{outer.turn * node.move.turn, outer.turn * node.move.shift + outer.shift};
    for (const std::int32_t child : node.children) visit(child, move, depth + 1);
    for (const std::int32_t model : node.models) {
      if (model < 0 || model >= std::ssize(models_)) fail(place_, "there is no model {}", model);
      shown_.emplace_back(&models_[model], move);
    }
  }

  std::string_view place_;
  VoxelPalette palette_ = usual_palette();
  std::vector<VoxModel> models_;
  std::map<std::int32_t, VoxNode> nodes_;
  std::set<std::int32_t> hidden_layers_;
  std::vector<std::pair<const VoxModel*, VoxMove>> shown_;
  std::size_t visits_ = 0;
};

}  // namespace

Voxels decode_vox(std::string_view bytes, std::string_view place, std::uint64_t most_voxels,
                  VoxelPalette& palette) {
  const VoxFile file(bytes, place);
  Voxels voxels = file.voxels(most_voxels);
  join_palette(file.palette(), voxels, palette, place);
  return voxels;
}

}  // namespace tilewright
