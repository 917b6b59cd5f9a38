#include "json/json_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <variant>

namespace tilewright {
namespace {

constexpr std::ptrdiff_t line_width = 100;

}  // namespace

JsonText JsonText::object(Members members) {
  JsonText json("{", "}");
  for (const auto& [key, value] : members) json.set(key, value);
  return json;
}

JsonText JsonText::of(const Json& json) {
  if (const auto* value = std::get_if<bool>(&json.value)) return *value;
  if (const auto* value = std::get_if<double>(&json.value)) return *value;
  if (const auto* value = std::get_if<std::string>(&json.value)) return *value;
  if (const auto* items = std::get_if<Json::List>(&json.value)) return list(*items, of);
  if (const auto* members = std::get_if<Json::Object>(&json.value)) {
    JsonText text = object();
    for (const Json::Member& member : *members) text.set(member.key, of(member.json));
    return text;
  }
  return nullptr;
}

JsonText& JsonText::add(JsonText item) {
  items_.push_back(std::move(item));
  return *this;
}

JsonText& JsonText::set(std::string_view key, JsonText value) {
  value.label_ = json_string(key);
  const auto found = std::ranges::find(items_, value.label_, &JsonText::label_);
  if (found == items_.end()) return add(std::move(value));
  *found = std::move(value);
  return *this;
}

JsonText& JsonText::set_if_any(std::string_view key, JsonText value) {
  return value.empty() && !value.closing_.empty() ? *this : set(key, std::move(value));
}

bool JsonText::has(std::string_view key) const {
  return std::ranges::find(items_, json_string(key), &JsonText::label_) != items_.end();
}

std::string JsonText::line(std::string_view gap) const {
  std::string out = label_.empty() ? opening_ : fmt::format("{}:{}{}", label_, gap, opening_);
  for (const JsonText& item : items_) {
    if (&item != items_.data()) out.append(",").append(gap);
    out += item.line(gap);
  }
  return out += closing_;
}

std::string JsonText::page() const {
  std::string out;
  lay_out(0, out);
  return out += '\n';
}

bool JsonText::fits(std::ptrdiff_t& room) const {
  room -= std::ssize(label_) + (label_.empty() ? 0 : 2) + std::ssize(opening_) +
          std::ssize(closing_) + 2;
  return room >= 0 &&
         std::ranges::all_of(items_, [&](const JsonText& item) { return item.fits(room); });
}

void JsonText::lay_out(std::size_t indent, std::string& out) const {
  std::ptrdiff_t room = line_width - static_cast<std::ptrdiff_t>(indent);
  const bool one_line = items_.empty() || fits(room);
  out.append(label_).append(label_.empty() ? "" : ": ").append(opening_);
  for (const JsonText& item : items_) {
    if (&item != items_.data()) out += one_line ? ", " : ",";
    if (!one_line) out.append("\n").append(indent + 2, ' ');
    item.lay_out(indent + 2, out);
  }
  if (!one_line) out.append("\n").append(indent, ' ');
  out += closing_;
}

}  // namespace tilewright
