#include "formats/gltf/mesh.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <cstring>
#include <numeric>

#include "base/fail.hpp"
#include "mesh/figures.hpp"

namespace tilewright {
namespace {

using Accessors = std::map<std::string, int>;

/// In one file, counting each use of a mesh.
constexpr std::size_t most_gltf_values = 1 << 24;
/// Past so many attributes and morph targets, a vertex counts again.
constexpr std::size_t attributes_of_a_vertex = 8;

std::size_t count_in(const GltfFile& file, const Accessors& accessors, const std::string& name) {
  const auto found = accessors.find(name);
  return found == accessors.end() ? 0 : file.model().accessors[found->second].count;
}

Accessors instance_accessors(const tinygltf::Node& node) {
  Accessors accessors;
  const auto found = node.extensions.find("EXT_mesh_gpu_instancing");
  if (found == node.extensions.end() || !found->second.Has("attributes")) return accessors;
  const tinygltf::Value& attributes = found->second.Get("attributes");
  for (const std::string& name : attributes.Keys()) {
    accessors[name] = attributes.Get(name).GetNumberAsInt();
  }
  return accessors;
}

std::size_t count_instances(const GltfFile& file, const Accessors& accessors) {
  return accessors.empty() ? 1 : count_in(file, accessors, accessors.begin()->first);
}

std::uint64_t size_of(const GltfFile& file, const tinygltf::Primitive& primitive) {
  const std::uint64_t vertices = count_in(file, primitive.attributes, "POSITION");
  const std::size_t attributes = primitive.attributes.size() + primitive.targets.size();
  return std::max<std::uint64_t>(vertices, 1) * (1 + attributes / (attributes_of_a_vertex + 1)) +
         (primitive.indices < 0 ? vertices : file.model().accessors[primitive.indices].count);
}

/// Each list has the numbers of many placements, or is empty if that part does nothing.
template <typename Numbers>
Placement placement_of_parts(const Numbers& shifts, const Numbers& turns, const Numbers& scales,
                             std::size_t index) {
  const Vec3 scale = scales.empty() ? Vec3(1) : Vec3(glm::make_vec3(&scales[3 * index]));
  const glm::vec4 turn =
      turns.empty() ? glm::vec4(0, 0, 0, 1) : glm::vec4(glm::make_vec4(&turns[4 * index]));
  Placement placement;
  if (!shifts.empty()) placement.origin = glm::make_vec3(&shifts[3 * index]);
  // GLM's own quaternions round differently, and these positions decide sockets.
  const Vec3 about(turn);
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 way(0);
    way[axis] = scale[axis];
    placement.axes[axis] = way + 2.0F * glm::cross(about, glm::cross(about, way) + turn.w * way);
  }
  return placement;
}

/// Reads the attributes of one primitive.
struct AttributeReader {
  const GltfFile& file;
  const tinygltf::Primitive& primitive;
  std::span<const double> weights;
  std::size_t count;

  [[nodiscard]] bool has(const std::string& name) const {
    return primitive.attributes.contains(name);
  }

  [[nodiscard]] VertexValues read(const std::string& name, std::size_t least,
                                  std::size_t most) const {
    VertexValues values = file.values(primitive.attributes.at(name), count, least, most);
    for (std::size_t i = 0; i < std::min(weights.size(), primitive.targets.size()); ++i) {
      const auto target = primitive.targets[i].find(name);
      if (weights[i] == 0 || target == primitive.targets[i].end()) continue;
      const auto [width, steps] = file.values(target->second, count, 1, values.width);
      for (std::size_t k = 0; k < steps.size(); ++k) {
        float& number = values.numbers[k / width * values.width + k % width];
        number = static_cast<float>(
            std::clamp(number + weights[i] * steps[k], -largest_gltf_number, largest_gltf_number));
      }
    }
    return values;
  }

  /// Empty if there is no such attribute.
  template <std::size_t Width>
  [[nodiscard]] std::vector<std::array<float, Width>> vectors(const std::string& name) const {
    if (!has(name)) return {};
    std::vector<std::array<float, Width>> result(count);
    std::memcpy(result.data(), read(name, Width, Width).numbers.data(), count * sizeof result[0]);
    return result;
  }

  /// A set of points that the finish names and the mesh lacks is all 0, as viewers take it.
  void add_others(Piece& piece) const {
    for (std::size_t set = 0;; ++set) {
      const std::string name = fmt::format("TEXCOORD_{}", set);
      if (!has(name) && set >= piece.finish->point_sets) break;
      piece.attributes[name] =
          has(name) ? read(name, 2, 2) : VertexValues{2, std::vector<float>(2 * count)};
    }
    for (std::size_t set = 0; has(fmt::format("COLOR_{}", set)); ++set) {
      const std::string name = fmt::format("COLOR_{}", set);
      VertexValues& lights = piece.attributes[name] = read(name, 3, 4);
      for (float& light : lights.numbers) light = std::clamp(light, 0.0F, 1.0F);
    }
    for (const auto& [name, accessor] : primitive.attributes) {
      if (name.starts_with('_')) piece.attributes[name] = read(name, 1, 4);
    }
  }
};

/// Of a list, a strip or a fan.
std::vector<Paintwork::Triangle> read_triangles(const AttributeReader& reader) {
  const auto& [file, primitive, weights, vertices] = reader;
  std::vector<float> at(primitive.indices < 0 ? vertices : 0);
  std::iota(at.begin(), at.end(), 0);
  if (primitive.indices >= 0) {
    at = file.values(primitive.indices, file.model().accessors[primitive.indices].count, 1, 1)
             .numbers;
  }
  for (const float index : at) {
    if (index >= 0 && index < static_cast<float>(vertices)) continue;
    fail(file.place("accessors", primitive.indices), "it names vertex {}, and there are {}", index,
         vertices);
  }
  const int mode = primitive.mode;
  std::vector<Paintwork::Triangle> triangles;
  for (std::size_t i = 0; i + 2 < at.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
    glm::uvec3 corners(at[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i], at[i + 1], at[i + 2]);
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(corners.y, corners.z);
    triangles.push_back({corners.x, corners.y, corners.z});
  }
  return triangles;
}

/// Moves each vertex by the joints that hold it.
void apply_skin(const AttributeReader& reader, std::span<const Placement> joints, Piece& piece) {
  std::vector<Placement> blends(reader.count, {glm::mat3(0)});
  for (int set = 0; reader.has(fmt::format("JOINTS_{}", set)); ++set) {
    const std::vector<float> holders = reader.read(fmt::format("JOINTS_{}", set), 4, 4).numbers;
    const auto shares = reader.vectors<4>(fmt::format("WEIGHTS_{}", set));
    for (std::size_t i = 0; i < 4 * shares.size(); ++i) {
      const float share = shares[i / 4][i % 4];
      if (share == 0) continue;
      if (holders[i] < 0 || holders[i] >= static_cast<float>(joints.size())) {
        fail(reader.file.place(), "a vertex names joint {}, and its skin has {}", holders[i],
             joints.size());
      }
      const Placement& joint = joints[static_cast<std::size_t>(holders[i])];
      blends[i / 4].axes += share * joint.axes;
      blends[i / 4].origin += share * joint.origin;
    }
  }
  for (std::size_t i = 0; i < blends.size(); ++i) blends[i].move_vertex(piece, i);
  if (blends.front().mirrors()) turn_inside_out(piece);
}

/// Each triangle is flat, and has vertices of its own.
Piece faceted(const Piece& piece) {
  Piece flat{piece.finish};
  for (const auto& [a, b, c] : piece.triangles) {
    add_polygon(flat,
                std::array{vec(piece.vertices[a]), vec(piece.vertices[b]), vec(piece.vertices[c])});
  }
  for (const auto& [name, values] : piece.attributes) {
    VertexValues& own = flat.attributes[name] = {values.width};
    for (std::size_t i = 0; i < flat.vertices.size(); ++i) {
      const float* first = &values.numbers[piece.triangles[i / 3][i % 3] * values.width];
      own.numbers.insert(own.numbers.end(), first, first + values.width);
    }
  }
  return flat;
}

}  // namespace

void check_gltf_size(const GltfFile& file) {
  const tinygltf::Model& model = file.model();
  double values = 0;
  for (std::size_t index = 0; index < model.nodes.size(); ++index) {
    const tinygltf::Node& node = model.nodes[index];
    if (node.mesh < 0) continue;
    std::uint64_t size = node.skin < 0 ? 0 : model.skins[node.skin].joints.size();
    for (const auto& primitive : model.meshes[node.mesh].primitives)
      size += size_of(file, primitive);
    values += static_cast<double>(std::max<std::uint64_t>(size, 1)) *
              static_cast<double>(count_instances(file, instance_accessors(node)));
    if (values <= most_gltf_values) continue;
    fail(file.place("nodes", index), "the model is past the limit of {} vertices and indices",
         most_gltf_values);
  }
}

std::vector<Placement> instances_of(const GltfFile& file, const tinygltf::Node& node) {
  const Accessors accessors = instance_accessors(node);
  const std::size_t count = count_instances(file, accessors);
  const auto read = [&](const char* name, std::size_t width) {
    if (!accessors.contains(name)) return std::vector<float>();
    return file.values(accessors.at(name), count, width, width).numbers;
  };
  const std::vector<float> shifts = read("TRANSLATION", 3);
  const std::vector<float> turns = read("ROTATION", 4);
  const std::vector<float> scales = read("SCALE", 3);
  std::vector<Placement> placements(count);
  for (std::size_t i = 0; i < count; ++i)
    placements[i] = placement_of_parts(shifts, turns, scales, i);
  return placements;
}

Placement placement_of(const tinygltf::Node& node) {
  if (node.matrix.empty())
    return placement_of_parts(node.translation, node.rotation, node.scale, 0);
  const glm::mat4 matrix = glm::make_mat4(node.matrix.data());
  return {matrix, matrix[3]};
}

Piece read_primitive(const GltfFile& file, const tinygltf::Primitive& primitive,
                     const MeshPose& pose, std::shared_ptr<const Finish> finish) {
  const std::size_t count = count_in(file, primitive.attributes, "POSITION");
  if (count == 0 || primitive.mode < TINYGLTF_MODE_TRIANGLES) return {};
  if (primitive.extensions.contains("KHR_draco_mesh_compression") &&
      file.model().accessors[primitive.attributes.at("POSITION")].bufferView < 0) {
    fail(file.place(), "KHR_draco_mesh_compression is not supported; export the model without it");
  }
  const AttributeReader reader{file, primitive, pose.weights, count};
  Piece piece{std::move(finish), reader.vectors<3>("POSITION"), reader.vectors<3>("NORMAL")};
  if (!piece.normals.empty()) piece.tangents = reader.vectors<4>("TANGENT");
  for (auto& tangent : piece.tangents) tangent[3] = tangent[3] < 0 ? -1 : 1;
  reader.add_others(piece);
  piece.triangles = read_triangles(reader);
  if (piece.triangles.empty()) return {};

  const bool is_skinned = !pose.joints.empty() && reader.has("JOINTS_0") && reader.has("WEIGHTS_0");
  if (is_skinned) apply_skin({file, primitive, {}, count}, pose.joints, piece);
  Piece all{piece.finish};
  for (const Placement& instance : pose.instances) {
    Piece placed = piece;
    if (!is_skinned) instance.move(placed);
    append(all, placed);
  }
  return all.normals.empty() ? faceted(all) : std::move(all);
}

}  // namespace tilewright
