#include "formats/gumin/gumin.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "formats/io/xml.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

// The side of an output that states no size, as in those programs.
constexpr int overlapping_side = 48;
constexpr int simple_tiled_side = 24;
constexpr int tiled_model_side = 32;

std::string label_of(const XmlElement& element) {
  std::string label = element.required("name");
  if (lower_case(label).ends_with(".txt")) label.resize(label.size() - 4);
  if (const std::string subset = element.text("subset").value_or(""); !subset.empty()) {
    label += ' ' + subset;
  }
  const auto unsafe = [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' ||
           std::string_view(R"(/\:*?"<>|{})").find(byte) != std::string_view::npos;
  };
  std::ranges::replace_if(label, unsafe, '_');
  return label;
}

/// Merrell's `height` is y where there is no `length`, and z otherwise.
void read_size(const XmlElement& element, int usual, BatchEntry& entry) {
  const int side = element.integer("size", 1).value_or(usual);
  const std::optional<int> length = element.integer("length", 1);
  const std::optional<int> height = element.integer("height", 1);
  std::vector<std::int64_t>& size = entry.options.size;
  size = {element.integer("width", 1).value_or(side), length.value_or(height.value_or(side))};
  if (length && height) size.push_back(*height);

  const std::optional<int> block_length = element.integer("blockLength", 0);
  const std::optional<int> block_height = element.integer("blockHeight", 0);
  if (size.size() == 2 && (length || block_length) && block_height.value_or(0) > 1) {
    fail(element.place(), "'blockHeight' is along z here, but the output is flat");
  }
  const std::array blocks{element.integer("blockWidth", 0),
                          length || block_length ? block_length : block_height, block_height};
  bool splits = false;
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    // A block spans any axis that it has no size for.
    const int whole = static_cast<int>(size[axis]);
    const int block = blocks[axis].value_or(0);
    entry.block.push_back(block == 0 ? whole : std::min(block, whole));
    splits = splits || entry.block.back() < whole;
  }
  if (!splits) entry.block.clear();
}

/// True is the last pattern found. Older files give its number, where 0 means no ground.
std::optional<int> read_ground(const XmlElement& element) {
  if (const auto number = parse_integer<int>(element.text("ground").value_or(""))) {
    return *number == 0 ? std::nullopt : number;
  }
  return element.boolean("ground").value_or(false) ? std::optional(-1) : std::nullopt;
}

void read_overlapping(const XmlElement& element, const fs::path& folder, BatchEntry& entry) {
  entry.input = folder / "samples" / (element.required("name") + ".png");
  read_size(element, overlapping_side, entry);
  entry.options.n = element.integer("N", 1);
  // Eight with or without ground, unlike the default of the command line.
  entry.options.symmetry = element.integer("symmetry", 1).value_or(8);
  entry.options.wrap_input = element.boolean("periodicInput");
  entry.ground_pattern = read_ground(element);
  entry.options.ground = entry.ground_pattern.has_value();
}

void read_simple_tiled(const XmlElement& element, const fs::path& folder, BatchEntry& entry) {
  const std::string name = element.required("name");
  const fs::path newer = folder / "tilesets" / (name + ".xml");
  const fs::path older = folder / "samples" / name / "data.xml";
  entry.input = !is_on_disk(newer) && is_on_disk(older) ? older : newer;
  read_size(element, simple_tiled_side, entry);
  if (auto subset = element.text("subset"); subset && !subset->empty()) {
    entry.options.subset = std::move(subset);
  }
}

void read_entry(const XmlElement& element, const fs::path& folder, BatchEntry& entry) {
  element.expect_name({"overlapping", "simpletiled", "tiledmodel"});
  entry.label = label_of(element);
  XmlElement::Words known{"name",        "size",       "width",           "length",
                          "height",      "blockWidth", "blockLength",     "blockHeight",
                          "periodic",    "heuristic",  "limit",           "seed",
                          "screenshots", "textOutput", "blackBackground", "black"};
  if (element.name() == "overlapping") {
    known.insert(known.end(), {"N", "symmetry", "periodicInput", "ground"});
    read_overlapping(element, folder, entry);
  } else if (element.name() == "simpletiled") {
    known.emplace_back("subset");
    read_simple_tiled(element, folder, entry);
  } else {
    entry.input = folder / "samples" / element.required("name");
    read_size(element, tiled_model_side, entry);
  }
  element.expect_attributes(known);
  for (const XmlElement& inner : element.children()) inner.expect_name({});

  entry.options.wrap = element.boolean("periodic");
  if (const auto heuristic = element.one_of("heuristic", {"Entropy", "MRV", "Scanline"})) {
    entry.order = std::array{Order::entropy, Order::fewest, Order::scanline}[*heuristic];
  }
  entry.screenshots = element.integer("screenshots", 0).value_or(entry.screenshots);
  // Older files write "no limit" as 0, and newer ones as -1.
  if (const int limit = element.integer("limit").value_or(0); limit > 0) entry.limit = limit;
  if (const auto seed = element.integer("seed")) entry.seed = static_cast<std::uint32_t>(*seed);
  entry.black_background =
      element.boolean("blackBackground").value_or(element.boolean("black").value_or(false));
  entry.text_output = element.boolean("textOutput").value_or(false);
}

}  // namespace

std::vector<BatchEntry> load_batch(const fs::path& path) {
  const XmlFile file(path);
  if (file.root().name() == "set") {
    fail(path.string(), "this is a tile set, not a list of jobs: run it with 'generate'");
  }
  file.root().expect_name({"samples"});
  file.root().expect_attributes({});
  std::vector<BatchEntry> entries;
  for (const XmlElement& element : file.root().children()) {
    BatchEntry entry{.label = "entry", .place = element.place()};
    try {
      read_entry(element, path.parent_path(), entry);
    } catch (const InputError& error) {
      entry = {.label = entry.label, .place = entry.place, .error = error.what(), .screenshots = 1};
    }
    entries.push_back(std::move(entry));
  }
  if (entries.empty()) fail(path.string(), "there are no entries to run");
  return entries;
}

}  // namespace tilewright
