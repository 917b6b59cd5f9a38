#include "formats/gltf/material.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/gltf/file.hpp"
#include "formats/pictures/picture_files.hpp"
#include "mesh/figure_colours.hpp"

namespace tilewright {
namespace {

using MaybeNode = std::optional<JsonNode>;

/// As many as Blender, Unity and Godot have.
constexpr int most_point_sets = 8;
constexpr const char* specular_glossiness = "KHR_materials_pbrSpecularGlossiness";
constexpr const char* texture_transform = "KHR_texture_transform";

MaybeNode member_of(const MaybeNode& object, std::string_view key) {
  return object ? object->find(key) : std::nullopt;
}

MaybeNode extension_in(const JsonNode& owner, std::string_view name) {
  return member_of(owner.find("extensions"), name);
}

float number_or(const MaybeNode& node, float usual) {
  return node ? gltf_number(*node) : usual;
}

std::vector<float> numbers_or(const MaybeNode& list, std::initializer_list<float> usual) {
  return list ? gltf_numbers(*list, usual.size()) : std::vector(usual);
}

/// Copies a material, or a part of one.
struct MaterialCopier {
  /// Is given each use of a texture, and returns its new index.
  std::function<std::size_t(const JsonNode& use)> renumber;
  std::set<std::string>& extensions;

  /// `key` is the one that the node stands under. All within "extras" stands under that.
  [[nodiscard]] JsonText copy(const JsonNode& node, std::string_view key = {}) const {
    if (node.is<Json::List>()) {
      return JsonText::list(node.items(), [&](const JsonNode& item) { return copy(item, key); });
    }
    if (!node.is<Json::Object>()) return JsonText::of(node.json());
    JsonText json = JsonText::object();
    for (const auto& [name, member] : node.members()) {
      if (key == "extensions") {
        // Any other extension may refer to parts of the file that stay behind.
        if (name.find("_materials_") == std::string::npos && name != texture_transform) continue;
        extensions.insert(name);
      }
      const bool is_texture = key.ends_with("Texture") && name == "index";
      json.set(name, is_texture ? renumber(node) : copy(member, key == "extras" ? key : name));
    }
    return json;
  }
};

/// Most viewers have dropped specular-glossiness, and would show such a material as white metal.
JsonText copy_with_fallback(const JsonNode& material, const MaterialCopier& copier) {
  JsonText json = copier.copy(material);
  const MaybeNode glossy = extension_in(material, specular_glossiness);
  if (!glossy || material.find("pbrMetallicRoughness")) return json;
  const float roughness = 1 - number_or(glossy->find("glossinessFactor"), 1);
  JsonText base = JsonText::object({{"metallicFactor", 0}, {"roughnessFactor", roughness}});
  for (const std::string part : {"Factor", "Texture"}) {
    const MaybeNode diffuse = glossy->find("diffuse" + part);
    if (diffuse) base.set("baseColor" + part, copier.copy(*diffuse, part));
  }
  return json.set("pbrMetallicRoughness", base);
}

std::size_t point_set_of(const JsonNode& use) {
  MaybeNode set = member_of(extension_in(use, texture_transform), "texCoord");
  if (!set) set = use.find("texCoord");
  return set ? set->integer(0, most_point_sets - 1) : 0;
}

/// The image and the sampler of the texture that a material uses.
std::pair<int, tinygltf::Sampler> source_of(const GltfFile& file, const JsonNode& use) {
  const tinygltf::Model& model = file.model();
  const std::size_t index = gltf_index(use.at("index"), model.textures.size(), "textures");
  const tinygltf::Texture& texture = model.textures[index];
  int image = texture.source;
  const auto webp = texture.extensions.find("EXT_texture_webp");
  if (image < 0 && webp != texture.extensions.end() && webp->second.Has("source")) {
    image = webp->second.Get("source").GetNumberAsInt();
  }
  if (image < 0 && !texture.extensions.empty()) {
    fail(file.place("textures", index), "{} is not supported; export the model without it",
         texture.extensions.begin()->first);
  }
  if (image < 0) fail(file.place("textures", index), "the key 'source' is missing");
  return {image, texture.sampler < 0 ? tinygltf::Sampler() : model.samplers[texture.sampler]};
}

std::string json_of_sampler(const tinygltf::Sampler& sampler) {
  JsonText json = JsonText::object({{"wrapS", sampler.wrapS}, {"wrapT", sampler.wrapT}});
  if (sampler.magFilter > 0) json.set("magFilter", sampler.magFilter);
  if (sampler.minFilter > 0) json.set("minFilter", sampler.minFilter);
  return json.line();
}

TextureWrap wrap_of(int code) {
  if (code == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return TextureWrap::clamp;
  return code == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::mirror : TextureWrap::repeat;
}

}  // namespace

FinishShelf::Stored& FinishShelf::store(const GltfFile& file, int image) {
  const auto bytes = std::make_shared<const std::string>(file.image(image));
  if (texture_format(*bytes).empty()) {
    fail(file.place("images", image), "this is not a PNG, JPEG or WebP picture");
  }
  return pictures_.try_emplace(*bytes, Stored{bytes}).first->second;
}

Texture FinishShelf::texture(const GltfFile& file, const JsonNode& use) {
  const auto [image, sampler] = source_of(file, use);
  Stored& stored = store(file, image);
  if (!stored.image) {
    const auto decode = is_webp(*stored.bytes) ? decode_webp : decode_picture;
    stored.image = std::make_shared<Image>(
        decode(*stored.bytes, file.place("images", image), limits::sample_cells));
  }
  const MaybeNode moved = extension_in(use, texture_transform);
  const auto scale = numbers_or(member_of(moved, "scale"), {1, 1});
  const auto offset = numbers_or(member_of(moved, "offset"), {0, 0});
  const float angle = number_or(member_of(moved, "rotation"), 0);
  const float cos = std::cos(angle);
  const float sin = std::sin(angle);
  return {stored.image,
          fmt::format("TEXCOORD_{}", point_set_of(use)),
          {cos * scale[0], sin * scale[1], offset[0], -sin * scale[0], cos * scale[1], offset[1]},
          {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)},
          sampler.magFilter == TINYGLTF_TEXTURE_FILTER_LINEAR};
}

/// What pictures, sockets and OBJ files need of a material.
void FinishShelf::read_look(const GltfFile& file, const JsonNode& material, Finish& finish) {
  const auto factor_in = [&](const char* extension, const char* key, float usual) {
    return number_or(member_of(extension_in(material, extension), key), usual);
  };
  if (const auto name = material.find("name")) finish.name = name->text();
  if (const auto sides = material.find("doubleSided")) finish.double_sided = sides->boolean();
  if (const auto mode = material.find("alphaMode")) {
    finish.alpha_mode = static_cast<AlphaMode>(mode->one_of({"OPAQUE", "MASK", "BLEND"}, "mode"));
  }
  finish.cutoff = number_or(material.find("alphaCutoff"), finish.cutoff);

  const MaybeNode glossy = extension_in(material, specular_glossiness);
  const MaybeNode base = glossy ? glossy : material.find("pbrMetallicRoughness");
  const std::string prefix = glossy ? "diffuse" : "baseColor";
  const auto factor = numbers_or(member_of(base, prefix + "Factor"), {1, 1, 1, 1});
  float alpha = finish.alpha_mode == AlphaMode::opaque ? 1 : factor[3];
  // Glass that let all light through would not show without its reflections.
  constexpr float most_passed = 0.7F;
  if (const float passed = factor_in("KHR_materials_transmission", "transmissionFactor", 0);
      passed > 0 && finish.alpha_mode != AlphaMode::mask) {
    finish.alpha_mode = AlphaMode::blend;
    alpha *= 1 - most_passed * passed;
  }
  finish.colour = colour_of_light({factor[0], factor[1], factor[2], alpha});
  if (const auto use = member_of(base, prefix + "Texture")) finish.texture = texture(file, *use);

  finish.unlit = extension_in(material, "KHR_materials_unlit").has_value();
  if (finish.unlit) return;
  const auto glow = numbers_or(material.find("emissiveFactor"), {0, 0, 0});
  const float strength = factor_in("KHR_materials_emissive_strength", "emissiveStrength", 1);
  finish.glow = colour_of_light({glow[0] * strength, glow[1] * strength, glow[2] * strength, 1});
  if (const auto use = material.find("emissiveTexture")) finish.glow_texture = texture(file, *use);
}

std::shared_ptr<const Finish> FinishShelf::finish(const GltfFile& file, int index) {
  Finish finish{.alpha_mode = AlphaMode::opaque, .gltf = "{}"};
  if (index >= 0) {
    std::set<std::string> unused;
    const auto keep = [&](const JsonNode& use) {
      const auto [image, sampler] = source_of(file, use);
      finish.files.push_back({store(file, image).bytes, json_of_sampler(sampler)});
      finish.point_sets = std::max(finish.point_sets, point_set_of(use) + 1);
      return finish.files.size() - 1;
    };
    finish.gltf = copy_with_fallback(file.material(index), {keep, unused}).line();
  }
  for (auto [known, end] = finishes_.equal_range(finish.gltf); known != end; ++known) {
    if (known->second->files == finish.files) return known->second;
  }
  if (index >= 0) read_look(file, file.material(index), finish);
  const auto kept = std::make_shared<const Finish>(std::move(finish));
  return finishes_.emplace(kept->gltf, kept)->second;
}

JsonText kept_material(const Finish& finish,
                       const std::function<std::size_t(const TextureFile&)>& number,
                       std::set<std::string>& extensions) {
  const Json json = parse_json(finish.gltf, finish.name);
  const auto renumber = [&](const JsonNode& use) {
    return number(finish.files[use.at("index").integer(0)]);
  };
  return MaterialCopier{renumber, extensions}.copy({json, finish.name});
}

std::string_view texture_format(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "png";
  if (is_jpeg(bytes)) return "jpeg";
  return is_webp(bytes) ? "webp" : "";
}

}  // namespace tilewright
