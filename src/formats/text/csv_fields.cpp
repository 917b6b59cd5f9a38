#include "formats/text/csv_fields.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/fail.hpp"

namespace tilewright {
namespace {

constexpr std::string_view separators = ",;\t";

bool ends_line(char byte) {
  return byte == '\n' || byte == '\r';
}

using Tally = std::array<std::size_t, separators.size()>;

/// How often each separator occurs outside quotes, in each of the first rows.
std::vector<Tally> tally_separators(std::string_view text) {
  constexpr std::size_t enough_rows = 100;
  std::vector<Tally> rows;
  bool in_quotes = false;
  bool field_is_quoted = false;
  char before = '\n';
  for (const char byte : text) {
    if (byte == ' ') continue;
    if (!in_quotes && ends_line(before) && !ends_line(byte)) {
      if (rows.size() == enough_rows) break;
      rows.emplace_back();
    }
    if (!in_quotes && (ends_line(before) || separators.find(before) != std::string_view::npos)) {
      field_is_quoted = byte == '"';
    }
    if (field_is_quoted && byte == '"') in_quotes = !in_quotes;
    const std::size_t kind = separators.find(byte);
    if (!in_quotes && kind != std::string_view::npos) ++rows.back()[kind];
    before = byte;
  }
  return rows;
}

/// The one that occurs equally often in every row. If none does, the table is ragged or a single
/// column, and the commonest gives the most useful message.
char find_separator(std::string_view text, std::string_view file) {
  const std::vector<Tally> rows = tally_separators(text);
  std::string even;
  Tally total{};
  for (std::size_t kind = 0; kind < separators.size(); ++kind) {
    for (const Tally& row : rows) total[kind] += row[kind];
    const auto as_first = [&](const Tally& row) { return row[kind] == rows.front()[kind]; };
    if (total[kind] > 0 && std::ranges::all_of(rows, as_first)) even += separators[kind];
  }
  if (even.size() > 1) {
    const auto name = [](char byte) { return byte == '\t' ? "tab" : fmt::format("'{}'", byte); };
    fail(file, "the separator could be {} or {}; say which in a first line such as sep={}",
         name(even[0]), name(even[1]), even[0]);
  }
  return even.empty() ? separators[std::ranges::max_element(total) - total.begin()] : even[0];
}

}  // namespace

CsvReader::CsvReader(std::string_view bytes, std::string_view file)
    : text_(utf8_text(bytes, file)), file_(file) {
  // Excel's way to state the separator.
  std::string_view rest = text_;
  if (const std::string_view first = take_line(rest);
      first.size() == 5 && first.starts_with("sep=")) {
    separator_ = first.back();
    at_ = first.size();
  } else {
    separator_ = find_separator(text_, file);
  }
}

bool CsvReader::next_row() {
  lines_passed_ = 0;
  for (; at_ < text_.size() && (ends_line(text_[at_]) || text_[at_] == ' '); ++at_) {
    if (text_[at_] != ' ' && !text_.substr(at_).starts_with("\r\n")) ++lines_passed_;
  }
  start_ = at_;
  in_row_ = at_ < text_.size();
  return in_row_;
}

std::string_view CsvReader::next_field() {
  while (at_ < text_.size() && text_[at_] == ' ') ++at_;
  start_ = at_;
  const bool quoted = at_ < text_.size() && text_[at_] == '"';
  const std::string_view inside = quoted ? unquote() : "";

  const std::size_t from = at_;
  while (at_ < text_.size() && text_[at_] != separator_ && !ends_line(text_[at_])) ++at_;
  const std::string_view outside = trimmed(text_.substr(from, at_ - from));
  if (quoted && !outside.empty()) {
    fail(place(from), "text follows a closing quote; write a quote inside a field as \"\"");
  }
  in_row_ = at_ < text_.size() && text_[at_] == separator_;
  if (in_row_) ++at_;
  return quoted ? inside : outside;
}

std::string_view CsvReader::unquote() {
  unquoted_.clear();
  while (true) {
    const std::size_t close = text_.find('"', at_ + 1);
    if (close == std::string_view::npos) fail(place(start_), "this quote is never closed");
    unquoted_ += text_.substr(at_ + 1, close - at_ - 1);
    at_ = close + 1;
    if (at_ == text_.size() || text_[at_] != '"') return unquoted_;
    unquoted_ += '"';
  }
}

std::string csv_field(std::string_view text) {
  const bool plain = !text.empty() && trimmed(text) == text && !text.starts_with("sep=") &&
                     text.find_first_of(",;\t\"\r\n") == std::string_view::npos;
  if (plain) return std::string(text);
  std::string field = "\"";
  for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
  return field + '"';
}

}  // namespace tilewright
