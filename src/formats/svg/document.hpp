// An SVG file as a whole: what its links lead to, and the styles and paints of its elements.
#pragma once

#include "formats/svg/style.hpp"

namespace tilewright::svg {

class SvgDocument {
 public:
  /// Fails if anything in it is animated or scripted.
  explicit SvgDocument(const XmlFile& file);

  /// Fails once the work is past the limit. Each use of an element counts, so that a few that use
  /// each other cannot take for ever.
  void count(const XmlElement& element, int depth, std::size_t visits = 1);

  Properties declared_by(const XmlElement& element) { return styles_.properties_of(element); }
  /// As computed where it stands in the file.
  Properties style_of(const XmlElement& element);

  /// Where its href leads, if it has one.
  [[nodiscard]] std::optional<XmlElement> target_of(const XmlElement& element) const;
  /// Where a value such as url(#a) leads.
  [[nodiscard]] XmlElement target_of(std::string_view url, const XmlElement& user) const;

  /// The "fill" or the "stroke", with its own opacity. Fails unless it is one colour all over.
  Colour paint(const std::string& property, const Properties& style, const XmlElement& user);

 private:
  void index(const XmlElement& element, int depth);
  void add_style(const XmlElement& element);
  [[nodiscard]] XmlElement find(std::string_view link, const XmlElement& user) const;
  Colour colour_of_server(XmlElement server, const XmlElement& user);

  const XmlFile* file_;
  StyleSheet styles_;
  std::map<std::string, XmlElement, std::less<>> targets_;
  std::size_t visits_ = 0;
};

}  // namespace tilewright::svg
