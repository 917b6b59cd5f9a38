// From a glTF scene's nodes to figures.
#include <glm/gtc/type_ptr.hpp>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/gltf/mesh.hpp"

namespace tilewright {
namespace {

bool is_hidden(const tinygltf::Node& node) {
  const auto found = node.extensions.find("KHR_node_visibility");
  return found != node.extensions.end() && found->second.Has("visible") &&
         !found->second.Get("visible").Get<bool>();
}

class GltfScene {
 public:
  GltfScene(const std::filesystem::path& path, FinishShelf& shelf)
      : file_(path), model_(file_.model()), shelf_(shelf) {
    check_gltf_size(file_);
    if (model_.scenes.empty()) fail(file_.place(), "this file has no scene");
    for (const int root : roots()) locate(root, swap_y_and_z, 0);
  }

  [[nodiscard]] const std::vector<int>& roots() const {
    return model_.scenes[std::max(model_.defaultScene, 0)].nodes;
  }

  Figure whole(std::string name) {
    Figure figure{.name = std::move(name)};
    for (const int root : roots()) add(root, in_file_.at(root), figure, 0);
    return figure;
  }

  /// The objects of a kit lie side by side in its file, so each loses its own position. Its
  /// `cell_origin` keeps the height of the file's floor. A group that holds them all is looked
  /// into.
  std::vector<Figure> objects(const std::vector<int>& indexes, const Placement& outer) {
    std::vector<Figure> figures;
    for (const int index : indexes) {
      const tinygltf::Node& node = model_.nodes[index];
      const Placement in_group = outer * placement_of(node);
      const Placement placement{in_group.axes};
      if (indexes.size() == 1 && node.mesh < 0 && !node.children.empty() && !is_hidden(node)) {
        return objects(node.children, placement);
      }
      Figure figure{.name = node.name.empty() ? fmt::format("node{}", index) : composed(node.name)};
      figure.cell_origin[2] = -in_group.origin.z;
      add(index, placement, figure, 0);
      if (!figure.pieces.empty()) figures.push_back(std::move(figure));
    }
    return figures;
  }

 private:
  void check_depth(int index, int depth) const {
    if (depth <= limits::nesting) return;
    fail(file_.place("nodes", index), "nodes nest past the limit of {}", limits::nesting);
  }

  /// Groups that hold the whole kit may nest as deep again as its objects.
  void locate(int index, const Placement& outer, int depth) {
    check_depth(index, depth - limits::nesting);
    const tinygltf::Node& node = model_.nodes[index];
    const auto [placed, is_new] = in_file_.emplace(index, outer * placement_of(node));
    if (!is_new) fail(file_.place("nodes", index), "this node is in the scene twice");
    for (const int child : node.children) locate(child, placed->second, depth + 1);
  }

  /// Adds a node and those under it. `placement` includes the node's own.
  void add(int index, const Placement& placement, Figure& figure, int depth) {
    check_depth(index, depth);
    const tinygltf::Node& node = model_.nodes[index];
    if (is_hidden(node)) return;
    if (node.mesh >= 0) add_mesh(index, placement, figure);
    for (const int child : node.children) {
      add(child, placement * placement_of(model_.nodes[child]), figure, depth + 1);
    }
  }

  void add_mesh(int index, const Placement& placement, Figure& figure) {
    const tinygltf::Node& node = model_.nodes[index];
    const tinygltf::Mesh& mesh = model_.meshes[node.mesh];
    MeshPose pose{node.weights.empty() ? mesh.weights : node.weights, instances_of(file_, node),
                  joints_of(node.skin, placement.origin - in_file_.at(index).origin)};
    for (Placement& instance : pose.instances) instance = placement * instance;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      std::shared_ptr<const Finish>& finish = finishes_[primitive.material];
      if (!finish) finish = shelf_.finish(file_, primitive.material);
      Piece piece = read_primitive(file_, primitive, pose, finish);
      if (!piece.triangles.empty()) figure.pieces.push_back(std::move(piece));
    }
  }

  /// Where each joint takes the vertices that it holds, in a figure that is shifted from its file.
  [[nodiscard]] std::vector<Placement> joints_of(int index, Vec3 shift) const {
    if (index < 0) return {};
    const tinygltf::Skin& skin = model_.skins[index];
    VertexValues binds;
    if (const int stored = skin.inverseBindMatrices; stored >= 0) {
      binds = file_.values(stored, skin.joints.size(), 16, 16);
    }
    std::vector<Placement> joints;
    for (const int node : skin.joints) {
      const auto placed = in_file_.find(node);
      if (placed == in_file_.end()) {
        fail(file_.place("skins", index), "its joint, node {}, is not in the scene", node);
      }
      Placement joint{placed->second.axes, placed->second.origin + shift};
      if (!binds.numbers.empty()) {
        const glm::mat4 bind = glm::make_mat4(&binds.numbers[16 * joints.size()]);
        joint = joint * Placement{bind, bind[3]};
      }
      joints.push_back(joint);
    }
    return joints;
  }

  GltfFile file_;
  const tinygltf::Model& model_;
  FinishShelf& shelf_;
  std::map<int, Placement> in_file_;
  std::map<int, std::shared_ptr<const Finish>> finishes_;
};

/// A second "floor" becomes "floor-2".
void number_namesakes(std::vector<Figure>& figures) {
  std::set<std::string> taken;
  for (const Figure& figure : figures) taken.insert(figure.name);
  std::map<std::string, int> counts;
  for (Figure& figure : figures) {
    int& count = counts[figure.name];
    if (++count == 1) continue;
    while (!taken.insert(fmt::format("{}-{}", figure.name, count)).second) ++count;
    figure.name = fmt::format("{}-{}", figure.name, count);
  }
}

bool is_within_reach(const Piece& piece) {
  const auto is_near = [](const Vertex& at) { return glm::length(vec(at)) < largest_gltf_number; };
  return std::ranges::all_of(piece.vertices, is_near);
}

}  // namespace

std::vector<Figure> load_gltf(const std::filesystem::path& path, bool split, FinishShelf& shelf) {
  GltfScene scene(path, shelf);
  std::vector<Figure> figures = split ? scene.objects(scene.roots(), swap_y_and_z)
                                      : std::vector{scene.whole(path.stem().string())};
  number_namesakes(figures);
  for (const Figure& figure : figures) {
    if (std::ranges::all_of(figure.pieces, is_within_reach)) continue;
    fail(path.string(), "'{}' reaches more than a billion units from its origin", figure.name);
  }
  return figures;
}

}  // namespace tilewright
