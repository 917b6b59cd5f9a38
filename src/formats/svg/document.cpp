#include "formats/svg/document.hpp"

#include <set>

#include "base/fail.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

constexpr int most_depth = 100;
constexpr std::size_t most_visits = 1'000'000;

Colour colour_in(const Properties& style, const std::string& property, std::string_view place) {
  const std::string& value = style.at(property);
  return parse_colour(value == "currentcolor" ? style.at("color") : value, place);
}

}  // namespace

SvgDocument::SvgDocument(const XmlFile& file) : file_(&file) {
  index(file.root(), 0);
}

void SvgDocument::count(const XmlElement& element, int depth, std::size_t visits) {
  visits_ += visits;
  if (depth > most_depth || visits_ > most_visits) {
    fail(element.place(), "past the limit of {} elements and points, or of nesting {} deep",
         most_visits, most_depth);
  }
}

void SvgDocument::index(const XmlElement& element, int depth) {
  count(element, depth);
  const std::string_view name = local_name(element.node());
  if (name == "metadata") return;
  if (is_among(name, "animate* set discard script link")) {
    fail(element.place(), "<{}> is not supported; save the drawing as a still, whole one", name);
  }
  if (name == "style") add_style(element);
  if (const auto id = element.text("id")) targets_.try_emplace("#" + *id, element);
  for (const XmlElement& child : element.children()) index(child, depth + 1);
}

void SvgDocument::add_style(const XmlElement& element) {
  const std::string media = lower_case(element.text("media").value_or("all"));
  if (media == "print") return;
  if (!is_among(media, "all screen")) element.expected("media", "all, screen or print");
  std::string css;
  for (const pugi::xml_node part : element.node().children()) css += part.value();
  styles_.add(css, element.place());
}

Properties SvgDocument::style_of(const XmlElement& element) {
  count(element, 0);
  const pugi::xml_node parent = element.node().parent();
  return computed(declared_by(element),
                  parent.type() == pugi::node_element ? style_of({*file_, parent}) : Properties{});
}

XmlElement SvgDocument::find(std::string_view link, const XmlElement& user) const {
  const auto target = targets_.find(link);
  if (target == targets_.end()) fail(user.place(), "this file has no '{}'", excerpt(link));
  return target->second;
}

std::optional<XmlElement> SvgDocument::target_of(const XmlElement& element) const {
  if (const auto link = element.text("href")) return find(*link, element);
  for (const pugi::xml_attribute attribute : element.node().attributes()) {
    if (std::string_view(attribute.name()).ends_with(":href")) {
      return find(trimmed(attribute.value()), element);
    }
  }
  return std::nullopt;
}

XmlElement SvgDocument::target_of(std::string_view url, const XmlElement& user) const {
  take_until(url, "(");
  return find(unquoted(take_until(url, ")")), user);
}

/// Inkscape's swatches are gradients of one colour.
Colour SvgDocument::colour_of_server(XmlElement server, const XmlElement& user) {
  std::set<Colour> colours;
  for (int depth = 0; is_among(local_name(server.node()), "linearGradient radialGradient");
       ++depth) {
    count(server, depth);
    for (const XmlElement& stop : server.children()) {
      if (local_name(stop.node()) != "stop") continue;
      const Properties style = style_of(stop);
      colours.insert(faded(colour_in(style, "stop-color", stop.place()),
                           parse_opacity(style.at("stop-opacity"), stop.place())));
    }
    if (colours.size() == 1) return *colours.begin();
    const std::optional<XmlElement> model = target_of(server);
    if (!colours.empty() || !model) break;
    server = *model;
  }
  fail(user.place(), "painting with a <{}> is not supported; use one plain colour",
       excerpt(server.name()));
}

Colour SvgDocument::paint(const std::string& property, const Properties& style,
                          const XmlElement& user) {
  const double opacity = parse_opacity(style.at(property + "-opacity"), user.place());
  if (opacity == 0) return {};
  const std::string& value = style.at(property);
  return faded(value.starts_with("url(") ? colour_of_server(target_of(value, user), user)
                                         : colour_in(style, property, user.place()),
               opacity);
}

}  // namespace tilewright::svg
