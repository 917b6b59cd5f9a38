#include "formats/svg/css_text.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace tilewright::svg {

std::string without_comments(std::string_view css) {
  std::string code;
  for (std::size_t start = 0; (start = css.find("/*")) != std::string_view::npos;) {
    code += css.substr(0, start);
    css.remove_prefix(std::min(css.find("*/", start + 2), css.size() - 2) + 2);
  }
  return code.append(css);
}

std::size_t find_outermost(std::string_view text, std::string_view marks) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (depth == 0 && marks.find(byte) != std::string_view::npos) return at;
    if (byte == '"' || byte == '\'') at = std::min(text.find(byte, at + 1), text.size());
    if (byte == '(' || byte == '[' || byte == '{') ++depth;
    if (depth > 0 && (byte == ')' || byte == ']' || byte == '}')) --depth;
  }
  return text.size();
}

std::string_view take_until(std::string_view& text, std::string_view marks) {
  const std::string_view part = text.substr(0, find_outermost(text, marks));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return trimmed(part);
}

std::string_view unquoted(std::string_view text) {
  const bool is_quoted = text.size() > 1 && (text[0] == '"' || text[0] == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view known = take_word(words);
    if (known.ends_with('*') ? word.starts_with(known.substr(0, known.size() - 1))
                             : word == known) {
      return true;
    }
  }
  return false;
}

}  // namespace tilewright::svg
