#include "engine/names.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/suggest.hpp"
#include "text/size_text.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

template <typename... Names>
constexpr std::array<std::string_view, sizeof...(Names)> list(Names... names) {
  return {names...};
}

constexpr auto models = list("tiled", "overlapping");
constexpr auto frequencies = list("weighted", "match");
constexpr auto orders = list("auto", "entropy", "fewest", "scanline", "ring");
constexpr auto policies =
    list("auto", "repair", "backtrack", "restart", "blocks", "nested", "stop");
constexpr auto instruction_sets = list("auto", "portable", "avx2", "avx512");
constexpr auto statuses = list("running", "solved", "impossible", "gave_up", "stopped");
constexpr auto scans = list("x", "-x", "y", "-y", "z", "-z", "w", "-w");

}  // namespace

template <>
std::span<const std::string_view> names<ModelType>() {
  return models;
}

template <>
std::span<const std::string_view> names<Frequencies>() {
  return frequencies;
}

template <>
std::span<const std::string_view> names<Order>() {
  return orders;
}

template <>
std::span<const std::string_view> names<OnConflict>() {
  return policies;
}

template <>
std::span<const std::string_view> names<Instructions>() {
  return instruction_sets;
}

template <>
std::span<const std::string_view> names<Status>() {
  return statuses;
}

template <>
std::span<const std::string_view> names<Metric>() {
  static constexpr auto all =
      std::to_array<std::string_view>({"longest-route", "regions", "share", "variety"});
  return all;
}

std::string name_of(Scan scan) {
  return std::string(scans.at(2 * scan.axis + (scan.backwards ? 1 : 0)));
}

std::size_t index_named(std::string_view name, std::span<const std::string_view> known,
                        std::string_view place, std::string_view kind) {
  const auto found = std::ranges::find(known, name);
  if (found == known.end()) {
    const std::vector<std::string> words(known.begin(), known.end());
    fail(place, "unknown {} '{}'{}", kind, name, did_you_mean(name, words));
  }
  return found - known.begin();
}

Scan scan_named(std::string_view name, std::string_view place) {
  if (name.starts_with('+')) name.remove_prefix(1);
  const auto index = static_cast<int>(index_named(name, scans, place));
  return {index / 2, index % 2 == 1};
}

std::vector<std::int64_t> size_named(std::string_view name, std::string_view place) {
  return parse_size(name, place);
}

std::filesystem::path path_named(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

bool is_rectangle_name(std::string_view name) {
  return name.find_first_not_of("0123456789,xX-+ ") == std::string_view::npos;
}

Rectangle rectangle_named(std::string_view name, std::string_view place) {
  const auto refuse = [&] {
    fail(place, "expected a corner of 64-bit numbers and a size, such as 8,16,64x48, not '{}'",
         excerpt(name));
  };
  Rectangle rectangle;
  std::string_view rest = name;
  for (std::size_t comma = 0; (comma = rest.find(',')) != std::string_view::npos;) {
    const auto position = parse_integer<std::int64_t>(trimmed(rest.substr(0, comma)));
    if (!position) refuse();
    rectangle.at.push_back(position.value_or(0));
    rest.remove_prefix(comma + 1);
  }
  rectangle.size = parse_size(rest, place);
  if (rectangle.at.empty() || rectangle.size.size() < rectangle.at.size()) refuse();
  return rectangle;
}

}  // namespace tilewright
