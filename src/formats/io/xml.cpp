#include "formats/io/xml.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "text/text.hpp"

namespace tilewright {

XmlFile::XmlFile(const fs::path& path) : name_(path.string()) {
  const std::string bytes = read_file(path);
  if (trimmed(bytes).empty()) fail(name_, "the file is empty");
  const pugi::xml_parse_result result = document_.load_buffer(bytes.data(), bytes.size());
  // The parser's offsets are into UTF-8, so they give no line in a file that it had to convert.
  if (result.encoding == pugi::encoding_utf8) {
    for (std::string_view rest = bytes; !rest.empty(); take_line(rest)) {
      line_starts_.push_back(rest.data() - bytes.data());
    }
  }
  if (!result) {
    const bool cut_short = !trimmed(bytes).ends_with('>') || result.offset + 1 >= std::ssize(bytes);
    fail(place(result.offset), "not valid XML: {}{}", lower_case(result.description()),
         cut_short ? "; the file may be truncated" : "");
  }
}

XmlElement XmlFile::root() const {
  return {*this, document_.document_element()};
}

std::string XmlFile::place(std::ptrdiff_t offset) const {
  const auto line = std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin();
  return line == 0 ? name_ : fmt::format("{}:{}", name_, line);
}

std::vector<XmlElement> XmlElement::children() const {
  std::vector<XmlElement> elements;
  for (const pugi::xml_node child : node_.children()) {
    if (child.type() == pugi::node_element) elements.emplace_back(*file_, child);
  }
  return elements;
}

void XmlElement::expect_name(const Words& names) const {
  if (std::ranges::find(names, name()) == names.end()) {
    fail(place(), "unknown element '{}'{}", excerpt(name()), did_you_mean(name(), names));
  }
}

void XmlElement::expect_attributes(const Words& names) const {
  for (const pugi::xml_attribute attribute : node_.attributes()) {
    const std::string_view key = attribute.name();
    // Editors and serialisers add namespaces and schema hints.
    if (key == "xmlns" || key.find(':') != std::string_view::npos) continue;
    if (std::ranges::find(names, key) == names.end()) {
      fail(place(), "unknown attribute '{}' of <{}>{}", excerpt(key), name(),
           did_you_mean(key, names));
    }
    if (node_.attribute(attribute.name()) != attribute) {
      fail(place(), "the attribute '{}' is given twice", key);
    }
  }
}

std::optional<std::string> XmlElement::text(const char* attribute) const {
  const pugi::xml_attribute found = node_.attribute(attribute);
  if (!found) return std::nullopt;
  const std::string_view value = trimmed(found.value());
  if (!is_utf8(value)) expected(attribute, "UTF-8 text");
  return composed(value);
}

std::string XmlElement::required(const char* attribute) const {
  std::string value = text(attribute).value_or("");
  if (value.empty()) fail(place(), "<{}> needs the attribute '{}'", name(), attribute);
  return value;
}

std::optional<bool> XmlElement::boolean(const char* attribute) const {
  const std::optional<std::string> value = text(attribute);
  if (!value) return std::nullopt;
  const std::string word = lower_case(*value);
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0") return false;
  expected(attribute, "True or False");
}

std::optional<double> XmlElement::number(const char* attribute) const {
  const std::optional<std::string> value = text(attribute);
  if (!value) return std::nullopt;
  const std::optional<double> parsed = parse_number(*value);
  if (!parsed) expected(attribute, "a number such as 0.5");
  return parsed;
}

std::optional<int> XmlElement::integer(const char* attribute, int least) const {
  const std::optional<std::string> value = text(attribute);
  if (!value) return std::nullopt;
  const std::optional<int> parsed = parse_integer<int>(*value);
  if (!parsed) expected(attribute, "a whole number of up to nine digits");
  if (*parsed < least) expected(attribute, fmt::format("at least {}", least));
  return parsed;
}

std::optional<std::size_t> XmlElement::one_of(const char* attribute, const Words& words) const {
  const std::optional<std::string> value = text(attribute);
  if (!value) return std::nullopt;
  const auto found = std::ranges::find(words, lower_case(*value), lower_case);
  if (found == words.end()) {
    fail(place(), "unknown {} '{}'{}", attribute, excerpt(*value), did_you_mean(*value, words));
  }
  return found - words.begin();
}

void XmlElement::expected(const char* attribute, std::string_view what) const {
  fail(place(), "expected {} for '{}', not '{}'", what, attribute,
       excerpt(node_.attribute(attribute).value()));
}

}  // namespace tilewright
