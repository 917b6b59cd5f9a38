// XML elements that know their place, over pugixml.
#pragma once

#include <limits>
#include <pugixml.hpp>

#include "formats/io/files.hpp"

namespace tilewright {

class XmlElement;

class XmlFile {
 public:
  explicit XmlFile(const fs::path& path);

  /// Elements are valid for as long as the file is.
  [[nodiscard]] XmlElement root() const;
  /// "Knots.xml:12"
  [[nodiscard]] std::string place(std::ptrdiff_t offset) const;

 private:
  std::string name_;
  std::vector<std::ptrdiff_t> line_starts_;
  pugi::xml_document document_;
};

/// An attribute that is absent gives nothing. One that is not what was asked for fails.
class XmlElement {
 public:
  using Words = std::vector<std::string>;

  XmlElement(const XmlFile& file, pugi::xml_node node) : file_(&file), node_(node) {}

  [[nodiscard]] std::string_view name() const { return node_.name(); }
  [[nodiscard]] std::string place() const { return file_->place(node_.offset_debug()); }
  [[nodiscard]] std::vector<XmlElement> children() const;
  /// For copying what is not understood.
  [[nodiscard]] pugi::xml_node node() const { return node_; }

  /// Each fails on anything but these, and suggests the nearest.
  void expect_name(const Words& names) const;
  void expect_attributes(const Words& names) const;

  [[nodiscard]] std::optional<std::string> text(const char* attribute) const;
  [[nodiscard]] std::string required(const char* attribute) const;
  [[nodiscard]] std::optional<bool> boolean(const char* attribute) const;
  [[nodiscard]] std::optional<double> number(const char* attribute) const;
  [[nodiscard]] std::optional<int> integer(const char* attribute,
                                           int least = std::numeric_limits<int>::min()) const;
  /// Which of the words it is, in any letter case.
  [[nodiscard]] std::optional<std::size_t> one_of(const char* attribute, const Words& words) const;

  /// Fails with "expected WHAT for ATTRIBUTE, not 'VALUE'".
  [[noreturn]] void expected(const char* attribute, std::string_view what) const;

 private:
  const XmlFile* file_;
  pugi::xml_node node_;
};

}  // namespace tilewright
