// JSON that is being put together, to be laid out for people to read.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/io/sink.hpp"
#include "json/json.hpp"

namespace tilewright {

class JsonText {
 public:
  static JsonText object() { return {"{", "}"}; }
  static JsonText list() { return {"[", "]"}; }
  /// Text that is JSON already.
  static JsonText raw(std::string json) { return {std::move(json), ""}; }
  static JsonText string(std::string_view text);
  static JsonText number(double value);
  static JsonText boolean(bool value) { return raw(value ? "true" : "false"); }
  /// A tree that was read. It must hold no Json::Integers.
  static JsonText of(const Json& json);

  /// Appends to a list.
  JsonText& add(JsonText item);
  /// Appends to an object, or replaces what the key has.
  JsonText& set(std::string_view key, JsonText value);

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] bool empty() const { return items_.empty(); }

  /// What fits on a line stays on one.
  void write(const Sink& sink) const;

 private:
  JsonText(std::string opening, std::string closing)
      : opening_(std::move(opening)), closing_(std::move(closing)) {}

  /// Takes its width on one line from `room`, and says whether any is left.
  bool fits(std::ptrdiff_t& room) const;
  void lay_out(std::size_t indent, std::string& out) const;

  /// In an object: the quoted key and its colon.
  std::string label_;
  /// A bracket, or the whole of any other value.
  std::string opening_;
  std::string closing_;
  std::vector<JsonText> items_;
};

}  // namespace tilewright
