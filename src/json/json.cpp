#include "json/json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// Feeds the parser from a position that the builder can see, and move.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  const char** at;

  char operator*() const { return **at; }
  SharedCursor& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const SharedCursor& other) const { return *at == *other.at; }
};

/// Receives the parser's events, and builds the tree.
class Builder {
 public:
  Builder(std::string_view text, std::string_view file, std::string_view integers_key)
      : text_(text), file_(file), integers_key_(integers_key) {}

  Json parse() {
    constexpr bool strict = true;
    constexpr bool comments = true;
    nlohmann::json::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end_}, this,
                              nlohmann::json::input_format_t::json, strict, comments);
    return std::move(root_);
  }

  bool null() { return add({nullptr}); }
  bool boolean(bool value) { return add({value}); }
  bool number_integer(std::int64_t value) { return add({static_cast<double>(value)}); }
  bool number_unsigned(std::uint64_t value) { return add({static_cast<double>(value)}); }
  bool number_float(double value, const std::string& /*text*/) { return add({value}); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open({Json::Object{}}); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool start_array(std::size_t /*size*/) {
    const auto* outer = open_.size() == 1 ? std::get_if<Json::Object>(&innermost()) : nullptr;
    if (outer != nullptr && !integers_key_.empty() && outer->back().key == integers_key_) {
      return open({take_integers()});
    }
    return open({Json::List{}});
  }

  bool string(std::string& value) {
    if (value.find('\0') != std::string::npos) fail(here(), "text cannot hold \\u0000");
    return add({std::move(value)});
  }

  bool key(const std::string& spelt) {
    std::string name = composed(spelt);
    if (!open_.back().keys.insert(name).second) {
      fail(here(), "the key '{}' is given twice", excerpt(name));
    }
    std::get<Json::Object>(innermost()).push_back({std::move(name)});
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& token, const std::exception& error) {
    // The parser's words run "[id] where - cause; last read: 'token'; expected something".
    std::string cause = error.what();
    cause.erase(0, cause.find(cause.find("syntax error") == std::string::npos ? "] " : "- ") + 2);
    const std::string quote = fmt::format("; last read: '{}'", token);
    if (const std::size_t at = cause.find(quote); at != std::string::npos) {
      cause.erase(at, quote.size());
    }
    fail(here(), "not valid JSON: {}{}", cause, advice(cause));
  }

 private:
  struct Open {
    Json json;
    std::set<std::string> keys;
  };

  [[nodiscard]] std::string here() const {
    return place_in(file_, text_, cursor_ == text_.data() ? 0 : cursor_ - text_.data() - 1);
  }

  /// What most likely led to the parser's complaint, for the slips that people make.
  [[nodiscard]] std::string_view advice(std::string_view cause) const {
    const auto says = [&](std::string_view words) {
      return cause.find(words) != std::string_view::npos;
    };
    const std::string_view before = trimmed({text_.data(), cursor_ - 1});
    if (says("end of input") || says("missing closing")) return "; the file may be truncated";
    if (says("after backslash")) return "; write a path with / or \\\\";
    if (says("invalid literal")) return "; text goes in straight double quotes";
    if (says("unexpected ']'") || says("unexpected '}'")) {
      return before.ends_with(',') ? "; remove the comma before it" : "";
    }
    return says("expected ']'") || says("expected '}'") ? "; is a comma missing before it?" : "";
  }

  decltype(Json::value)& innermost() { return open_.back().json.value; }

  bool open(Json container) {
    if (std::cmp_equal(open_.size(), limits::nesting)) {
      fail(here(), "the nesting is past the limit of {} levels", limits::nesting);
    }
    open_.push_back({std::move(container)});
    return true;
  }

  bool close() {
    Json container = std::move(open_.back().json);
    open_.pop_back();
    return add(std::move(container));
  }

  bool add(Json json) {
    checkpoint(8);
    if (open_.empty()) {
      root_ = std::move(json);
    } else if (auto* list = std::get_if<Json::List>(&innermost())) {
      list->push_back(std::move(json));
    } else if (auto* object = std::get_if<Json::Object>(&innermost())) {
      object->back().json = std::move(json);
    } else {
      std::get<Json::Integers>(innermost()).push_back(integer(json));
    }
    return true;
  }

  [[nodiscard]] std::int32_t integer(const Json& json) const {
    const double* number = std::get_if<double>(&json.value);
    if (number == nullptr || std::abs(*number) > INT32_MAX || *number != std::trunc(*number)) {
      fail(here(), "'{}' must be a flat list of small whole numbers", integers_key_);
    }
    return static_cast<std::int32_t>(*number);
  }

  /// Reads ahead of the parser, several times faster, for as long as each item is a plain integer
  /// and a comma. The parser gets whatever else there is, and so the last item and every error.
  Json::Integers take_integers() {
    Json::Integers integers;
    integers.reserve(std::count(cursor_, end_, ',') + 1);
    for (const char* next = cursor_;; cursor_ = ++next) {
      while (next != end_ && (*next == ' ' || *next == '\n' || *next == '\r')) ++next;
      std::int32_t value = 0;
      const auto [stop, error] = std::from_chars(next, end_, value);
      if (error != std::errc{} || stop == end_ || *stop != ',') return integers;
      integers.push_back(value);
      next = stop;
    }
  }

  std::string_view text_;
  std::string_view file_;
  std::string_view integers_key_;
  const char* cursor_ = text_.data();
  const char* end_ = text_.data() + text_.size();
  std::vector<Open> open_;
  Json root_;
};

}  // namespace

Json parse_json(std::string_view bytes, std::string_view file, std::string_view integers_key) {
  const std::string_view text = utf8_text(bytes, file);
  if (trimmed(text).empty()) fail(file, "the file is empty");
  return Builder(text, file, integers_key).parse();
}

std::string json_string(std::string_view text) {
  // A path need not be UTF-8, and that must not cost a report.
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tilewright
