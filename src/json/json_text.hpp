// JSON that is being put together. All that Tilewright writes as JSON is written by this.
#pragma once

#include <fmt/format.h>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/json.hpp"

namespace tilewright {

class JsonText {
 public:
  JsonText(std::nullptr_t) : opening_("null") {}
  JsonText(std::same_as<bool> auto value) : opening_(value ? "true" : "false") {}
  template <typename Number>
    requires(std::is_arithmetic_v<Number> && !std::same_as<Number, bool>)
  JsonText(Number value)
      : opening_(std::isfinite(static_cast<double>(value)) ? fmt::to_string(value) : "null") {}
  template <std::convertible_to<std::string_view> Text>
  JsonText(const Text& text) : opening_(json_string(text)) {}
  template <typename Value>
  JsonText(const std::optional<Value>& value) : JsonText(value ? JsonText(*value) : nullptr) {}

  using Members = std::initializer_list<std::pair<std::string_view, JsonText>>;
  static JsonText object(Members members = {});
  static JsonText list() { return {"[", "]"}; }
  /// With an item for each of the values, or for what `convert` makes of each.
  template <typename Values, typename Convert = std::identity>
  static JsonText list(const Values& values, Convert convert = {}) {
    JsonText json = list();
    for (const auto& value : values) json.add(std::invoke(convert, value));
    return json;
  }
  /// Text that is JSON already.
  static JsonText raw(std::string json) { return {std::move(json), ""}; }
  /// A tree that was read. It must hold no Json::Integers.
  static JsonText of(const Json& json);

  /// Appends to a list.
  JsonText& add(JsonText item);
  /// Appends to an object, or replaces what the key has.
  JsonText& set(std::string_view key, JsonText value);

  /// The same, unless the value is an empty list or object.
  JsonText& set_if_any(std::string_view key, JsonText value);
  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] bool empty() const { return items_.empty(); }

  /// On one line. `gap` follows each comma and colon.
  [[nodiscard]] std::string line(std::string_view gap = "") const;
  /// For people to read: what fits on a line stays on one. It ends with a line's end.
  [[nodiscard]] std::string page() const;

 private:
  JsonText(std::string opening, std::string closing)
      : opening_(std::move(opening)), closing_(std::move(closing)) {}

  /// Takes its width on one line from `room`, and says whether any is left.
  bool fits(std::ptrdiff_t& room) const;
  void lay_out(std::size_t indent, std::string& out) const;

  /// In an object: the quoted key.
  std::string label_;
  /// A bracket, or the whole of any other value.
  std::string opening_;
  std::string closing_;
  std::vector<JsonText> items_;
};

}  // namespace tilewright
