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

}  // namespace tilewright
