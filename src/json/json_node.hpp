#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/json.hpp"

namespace tilewright {

/// A value in a JSON tree, and its place. Asking it for what it is not fails with that place.
class JsonNode {
 public:
  using Words = std::vector<std::string>;

  /// The tree and the file's name must outlive the node.
  JsonNode(const Json& root, std::string_view file) : json_(&root), file_(file) {}

  /// "coast.json: tiles[2].weight"
  [[nodiscard]] std::string place() const;
  /// For lists too long to make a node for each item.
  [[nodiscard]] const Json& json() const { return *json_; }

  template <typename T>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<T>(json_->value);
  }

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] int integer(int least, int most = std::numeric_limits<int>::max()) const;
  /// Text serves for the numbers that JSON cannot hold exactly. `Int` has 64 bits.
  template <typename Int>
  [[nodiscard]] Int wide_integer(Int least = std::numeric_limits<Int>::min()) const;
  [[nodiscard]] const std::string& text() const;
  /// A name: text that is not empty, composed, or a whole number as text.
  [[nodiscard]] std::string label() const;
  /// A label or a list of them.
  [[nodiscard]] Words labels() const;
  /// Which of the words the text is. `what` names them in the error.
  [[nodiscard]] std::size_t one_of(const Words& words, std::string_view what) const;

  [[nodiscard]] std::vector<JsonNode> items() const;
  /// The items of a list, or any other value as a list of itself.
  [[nodiscard]] std::vector<JsonNode> one_or_more() const;

  /// Fails on any other key, and suggests the nearest of these.
  void expect_keys(const Words& keys) const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonNode>> members() const;
  [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
  [[nodiscard]] JsonNode at(std::string_view key) const;
  /// Those under a key, or none if it is missing.
  [[nodiscard]] std::vector<JsonNode> items(std::string_view key) const;
  [[nodiscard]] std::vector<std::pair<std::string, JsonNode>> members(std::string_view key) const;

  /// Fails with "expected WHAT, not ...", which describes this value.
  [[noreturn]] void expected(std::string_view what) const;

 private:
  template <typename T>
  const T& as(std::string_view what) const;
  [[nodiscard]] JsonNode child(const Json& json, std::string_view step) const;
  [[nodiscard]] JsonNode child(const Json::Member& member) const;

  const Json* json_;
  std::string_view file_;
  std::string path_;
};

/// Fails if the object's "version" is one that this program does not know.
void check_version(const JsonNode& root);

/// A list of one to four sizes, within the limit on cells.
std::vector<std::int64_t> read_sizes(const JsonNode& node);

}  // namespace tilewright
