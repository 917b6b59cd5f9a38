#include "formats/text/text_kinds.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "formats/text/merrell_model.hpp"

namespace tilewright {
namespace {

using TextRows = std::vector<std::string_view>;

constexpr std::string_view field_separators = ",;\t";

/// Without the empty ones.
TextRows first_rows(std::string_view text) {
  constexpr std::size_t enough = 100;
  TextRows rows;
  while (!text.empty() && rows.size() < enough) {
    if (const std::string_view line = take_line(text); !trimmed(line).empty()) rows.push_back(line);
  }
  return rows;
}

/// A heading that only a table has.
bool declares_table(std::string_view row) {
  return row.starts_with("sep=") || row.starts_with("z=0") || row.starts_with("Z=0");
}

bool is_of_a_word(unsigned char byte) {
  return byte > 127 || (byte >= '0' && byte <= '9') || ((byte | 32) >= 'a' && (byte | 32) <= 'z');
}

/// Or 0 if any is no name. A separator may end the row.
std::size_t count_names(std::string_view row, char separator) {
  std::size_t count = 0;
  for (row = trimmed(row); !row.empty(); ++count) {
    const std::size_t end = std::min(row.find(separator), row.size());
    std::string_view field = trimmed(row.substr(0, end));
    if (field.size() == 3 && field.starts_with('"')) field = field.substr(1, 1);
    if (field.size() != 1 && std::ranges::none_of(field, is_of_a_word)) return 0;
    row.remove_prefix(std::min(end + 1, row.size()));
  }
  return count;
}

template <typename Measure>
bool all_alike(const TextRows& rows, std::size_t least, const Measure& measure) {
  const std::size_t first = measure(rows.front());
  return first >= least &&
         std::ranges::all_of(rows, [&](std::string_view row) { return measure(row) == first; });
}

/// Whether one separator parts every row into as many fields, which are names or single characters.
bool is_table_text(std::string_view text) {
  const TextRows rows = first_rows(text);
  if (rows.size() < 2) return false;
  return declares_table(rows.front()) || std::ranges::any_of(field_separators, [&](char separator) {
           return all_alike(rows, 2,
                            [&](std::string_view row) { return count_names(row, separator); });
         });
}

}  // namespace

TextKind kind_of_text(std::string_view bytes, std::string_view place) {
  const std::string_view text = is_utf8(bytes) ? utf8_text(bytes, place) : "";
  const std::string_view core = trimmed(text);
  if (core.starts_with("<?xml") || core.starts_with("<set")) {
    fail(place, "this is no level as text; name it .xml, or .tmx or .tsx");
  }
  if (core.starts_with('{') && core.ends_with('}') && core.find("\":") != std::string_view::npos) {
    fail(place, "this is no level as text; name it .json");
  }
  if (is_table_text(text)) return TextKind::table;
  return is_merrell_model(bytes) ? TextKind::model : TextKind::level;
}

bool is_level_text(std::string_view text) {
  const TextRows rows = first_rows(text);
  if (rows.size() < 2 || declares_table(rows.front())) return false;
  for (const char separator : field_separators) {
    const auto in_row = [&](std::string_view row) {
      return row.find(separator) != std::string_view::npos;
    };
    if (std::ranges::all_of(rows, in_row)) return false;
  }
  if (all_alike(rows, 2, [](std::string_view row) { return glyphs(row).size(); })) return true;
  // An editor may have stripped the spaces from the ends of its rows.
  const auto is_drawn = [](std::string_view row) {
    return row.size() > 1 && row.find_first_of(field_separators) == std::string_view::npos &&
           2 * std::ranges::count_if(row, is_of_a_word) < std::ssize(row);
  };
  return 2 * std::ranges::count_if(rows, is_drawn) > std::ssize(rows);
}

}  // namespace tilewright
