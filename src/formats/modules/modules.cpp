// Finding and reading a kit's files. tiles.cpp makes tiles of them.
#include "formats/modules/modules.hpp"

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "content/rotations.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/io/files.hpp"
#include "formats/io/provenance.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/vox/vox.hpp"
#include "mesh/figures.hpp"
#include "recipe/reader.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

bool is_gltf(const fs::path& path) {
  return has_extension(path, {".gltf", ".glb"});
}

/// In the order of their paths. Hidden files are what an archive made on a Mac leaves behind.
std::vector<fs::path> modules_in(const fs::path& folder, std::vector<std::string>& warnings) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (is_gltf(path) || extension_of(path) == ".vox") {
      files.push_back(path);
    }
  }
  sort_by_name(files);
  // Our own results are modules only where the folder holds no other tiles.
  if (files.empty() || (std::ranges::all_of(files, is_own_result) &&
                        std::ranges::all_of(pictures_in(folder), is_own_result))) {
    return files;
  }
  std::erase_if(files, [&](const fs::path& path) {
    if (!is_own_result(path)) return false;
    warnings.push_back(left_out_as_result(path));
    return true;
  });
  return files;
}

void add_files(const fs::path& path, std::vector<fs::path>& files,
               std::vector<std::string>& warnings) {
  const auto found = is_folder(path) ? modules_in(path, warnings) : std::vector{path};
  if (found.empty()) fail(path.string(), "this folder holds no .gltf, .glb or .vox file");
  files.insert(files.end(), found.begin(), found.end());
}

Figure load_voxel_module(const fs::path& path, VoxelPalette& palette) {
  Figure figure = figure_of_voxels(
      decode_vox(read_file(path), path.string(), limits::sample_cells, palette), palette);
  const Shape& shape = figure.voxels.shape;
  if (shape.size[0] != shape.size[1]) {
    fail(path.string(), "a module must be as deep as it is wide, not {}", shape.text());
  }
  figure.name = path.stem().string();
  return figure;
}

void check_belong_together(const std::vector<Figure>& figures) {
  const Figure& first = figures.front();
  std::map<std::string_view, const Figure*> named;
  for (const Figure& figure : figures) {
    const std::string place = figure.file.string();
    if (is_gltf(figure.file) != is_gltf(first.file)) {
      fail(place, "a kit is all glTF or all .vox, and {} is the other", first.file.string());
    }
    if (figure.voxels.shape != first.voxels.shape) {
      fail(place, "this module is {} voxels, but {} is {}", figure.voxels.shape.text(),
           first.file.string(), first.voxels.shape.text());
    }
    if (const auto [other, added] = named.emplace(figure.name, &figure); !added) {
      fail(place, "{} also has a module named '{}'", other->second->file.string(), figure.name);
    }
  }
}

void load_figures(const std::vector<fs::path>& files, ModuleKit& kit) {
  std::vector<Figure>& figures = kit.figures;
  VoxelPalette palette;
  FinishShelf shelf;
  for (const fs::path& path : files) {
    if (!is_gltf(path) && extension_of(path) != ".vox") {
      fail(path.string(), "a module is a .gltf, .glb or .vox file");
    }
    for (Figure& figure : is_gltf(path) ? load_gltf(path, files.size() == 1, shelf)
                                        : std::vector{load_voxel_module(path, palette)}) {
      figure.name = composed(figure.name);
      figure.file = path;
      figures.push_back(std::move(figure));
    }
  }
  if (std::ranges::all_of(figures, [](const Figure& figure) { return figure.pieces.empty(); })) {
    fail(files.front().string(), "there is nothing in any of the modules");
  }
  check_belong_together(figures);
  if (is_gltf(files.front())) {
    line_up(figures);
  } else {
    kit.palette = std::make_shared<VoxelPalette>(std::move(palette));
  }
}

/// Puts the figures in the grid's cells. If its type is `open`, they choose it.
void fit_to_grid(ModuleKit& kit, Grid& grid, bool open, CellSize size, std::string_view place) {
  const Outline found =
      kit.is_voxels() || size.tipping ? Outline(4, false) : outline_of_kit(kit.figures);
  if (open && !found.is_square()) {
    grid.type = GridType::hexagon;
    grid.stagger.axis = found.pointed() ? 1 : 0;
  }
  if (grid.type == GridType::graph || grid.type == GridType::staggered) {
    fail(place, "modules need a grid of squares, hexagons or triangles, or a mesh");
  }
  const Outline wanted(grid);
  const bool differs = wanted.corners() != found.corners() || wanted.pointed() != found.pointed();
  if (differs && (kit.is_voxels() || !found.is_square())) {
    fail(place, "these modules are {}, and the grid's cells are not",
         found.is_square() ? "squares"
         : found.pointed() ? "pointy hexagons"
                           : "flat hexagons");
  }
  if (kit.is_voxels()) {
    if (size.width) fail(place, "a voxel module fills its cell, so 'cell' does not apply");
    return;
  }
  measure_cells(kit.figures, wanted, size);
  if (!(kit.figures.front().cell_size[0] > 1e-6F)) fail(place, "the modules have no width");
}

CellSize read_cell_size(const JsonNode& node) {
  const std::vector<JsonNode> lengths = node.one_or_more();
  if (lengths.empty() || lengths.size() > 2) node.expected("a width, or a width and a height");
  for (const JsonNode& length : lengths) {
    if (length.number() < 1e-5 || length.number() > 1e9) length.expected("a length above 0");
  }
  CellSize size{.width = static_cast<float>(lengths[0].number())};
  if (lengths.size() == 2) size.height = static_cast<float>(lengths[1].number());
  return size;
}

void set_symmetry(ModuleKit& kit, int symmetry, const std::string& place) {
  constexpr std::array known{1, 2, 4, 8, 24, 48};
  if (std::ranges::count(known, symmetry) == 0) {
    fail(place,
         "for modules, symmetry is 1 (as made), 2 (mirrored), 4 (turned), 8 (both), 24 (all "
         "rotations of a cube) or 48 (those and their mirror images), not {}",
         symmetry);
  }
  kit.turns = symmetry >= 4;
  kit.mirror = symmetry == 2 || symmetry == square_ways || symmetry == cube_ways;
  if (symmetry > square_ways) kit.rotations = {"cube"};
}

}  // namespace

ModuleKit load_voxel_kit(const std::vector<fs::path>& files) {
  ModuleKit kit;
  load_figures(files, kit);
  return kit;
}

void require_cube(const Figure& figure, const std::string& place) {
  const auto [width, depth, height] = figure.cell_size;
  if (std::abs(height - width) <= width / 1000) return;
  fail(place, "'{}' tips over, so its cell must be a cube, not {:g}x{:g}x{:g}", figure.name, width,
       depth, height);
}

bool are_modules(std::span<const fs::path> inputs) {
  std::vector<std::string> unsaid;
  return std::ranges::any_of(inputs, [&](const fs::path& path) {
    return is_gltf(path) || !modules_in(path, unsaid).empty();
  });
}

Draft draft_of_modules(std::span<const fs::path> inputs, InputOptions& options) {
  std::vector<fs::path> files;
  Draft draft;
  for (const fs::path& path : inputs) add_files(path, files, draft.content.warnings);
  ModuleKit kit{.bare = true};
  set_symmetry(kit, std::exchange(options.symmetry, std::nullopt).value_or(4),
               inputs.front().string());
  load_figures(files, kit);
  fit_to_grid(kit, draft.content.grid, true, {.tipping = !kit.rotations.empty()},
              inputs.front().string());
  draft.settle_modules = std::bind_front(settle_modules, std::move(kit));
  return draft;
}

void read_modules(const JsonNode& root, const Folder& folder, Draft& draft) {
  const JsonNode node = root.at("modules");
  ModuleKit kit;
  CellSize size;
  const bool detailed = node.is<Json::Object>();
  if (detailed) {
    node.expect_keys({"files", "cell", "tolerance", "sockets", "turns", "mirror", "rotations"});
    if (const auto cell = node.find("cell")) size = read_cell_size(*cell);
    if (const auto share = node.find("tolerance")) kit.tolerance = read_share(*share);
    if (const auto found = node.find("sockets")) draft.content.finds_sockets = found->boolean();
    if (const auto mirror = node.find("mirror")) kit.mirror = mirror->boolean();
    if (const auto words = node.find("rotations")) {
      kit.rotations = words->labels();
      kit.turns = false;
    }
    if (const auto turns = node.find("turns")) kit.turns = turns->boolean();
  }
  std::vector<fs::path> files;
  for (const JsonNode& name : (detailed ? node.at("files") : node).one_or_more()) {
    load_named_file(name, folder, [&](const FileReader&, const fs::path& path) {
      add_files(path, files, draft.content.warnings);
    });
  }
  if (files.empty()) node.expected("at least one file or folder");
  load_figures(files, kit);

  for (const JsonNode& tile : root.items("tiles")) {
    if (tile.find("turns") || tile.find("rotations")) kit.own_turns.insert(tile.at("name").label());
    if (tile.find("mirror")) kit.own_mirror.insert(tile.at("name").label());
  }
  size.tipping = tips_over({.rotations = kit.rotations}) || any_tips_over(draft.content.tiles);
  const auto grid = root.find("grid");
  fit_to_grid(kit, draft.content.grid, !grid || !grid->find("type"), size, node.place());
  check_rotations(kit.rotations, draft.content.grid, node.place() + ".rotations");
  draft.settle_modules = std::bind_front(settle_modules, std::move(kit));
}

}  // namespace tilewright
