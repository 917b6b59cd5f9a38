// JSON with comments, as a plain tree. Only json.cpp sees the parser, whose header is heavy.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tilewright {

struct Json {
  struct Member;
  using List = std::vector<Json>;
  /// In the order written. Keys are composed, and none occurs twice.
  using Object = std::vector<Member>;
  /// A list of millions of numbers, without a node for each.
  using Integers = std::vector<std::int32_t>;

  std::variant<std::nullptr_t, bool, double, std::string, List, Object, Integers> value;
};

struct Json::Member {
  std::string key;
  Json json;
};

/// A list under the outermost object's `integers_key`, if given, is read as Json::Integers.
Json parse_json(std::string_view bytes, std::string_view file, std::string_view integers_key = {});

/// The text as a JSON string, in its quotes.
std::string json_string(std::string_view text);

}  // namespace tilewright
