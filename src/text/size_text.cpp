#include "text/size_text.hpp"

#include <string>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright {

std::vector<std::int64_t> parse_size(std::string_view text, std::string_view place) {
  const std::string lower = lower_case(text) + 'x';
  std::vector<std::int64_t> sizes;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::size_t cross = rest.find('x');
    const auto side = parse_integer<std::int64_t>(trimmed(rest.substr(0, cross)));
    if (!side) fail(place, "expected a size such as 40x28 or 30x30x10, not '{}'", excerpt(text));
    sizes.push_back(*side);
    rest.remove_prefix(cross + 1);
  }
  return sizes;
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
