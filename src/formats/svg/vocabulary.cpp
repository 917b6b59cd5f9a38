#include "formats/svg/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/fail.hpp"
#include "formats/svg/css_text.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

constexpr auto roles = std::to_array<std::pair<Role, std::string_view>>({
    {Role::shape, "path rect polygon polyline line circle ellipse"},
    {Role::group, "g a"},
    {Role::choice, "switch"},
    {Role::viewport, "svg"},
    {Role::use, "use"},
    {Role::text, "text flowRoot"},
    {Role::unseen,
     "defs title desc metadata style view symbol clipPath mask marker pattern filter "
     "linearGradient radialGradient font font-face color-profile cursor"},
});

constexpr std::string_view plain_attributes =
    "id class style d points x y width height rx ry r cx cy x1 y1 x2 y2 href viewBox "
    "preserveAspectRatio clipPathUnits requiredExtensions requiredFeatures pathLength xmlns "
    "version "
    "baseProfile zoomAndPan contentScriptType contentStyleType externalResourcesRequired data-* "
    "aria-* role name label title lang tabindex focusable target rel";

/// They concern text, the look of a stroke, the page round the drawing, or what is refused anyway.
constexpr std::string_view harmless_properties =
    "stroke-dash* stroke-line* stroke-miterlimit paint-order font* text-* letter-spacing "
    "word-spacing line-height writing-mode direction unicode-bidi white-space* inline-size kerning "
    "baseline-shift dominant-baseline alignment-baseline block-progression glyph-orientation-* "
    "shape-* image-rendering color-* solid-* flood-* lighting-color isolation enable-background "
    "background* margin* padding* border* max-width max-height vertical-align cursor "
    "pointer-events user-select transition* -inkscape-* inkscape-* --*";

struct Understood {
  std::string_view name;
  std::string_view initial;
  bool inherited = false;
  /// If it takes only these.
  std::string_view keywords;
};

constexpr auto understood = std::to_array<Understood>({
    {"fill", "black", true},
    {"fill-opacity", "1", true},
    {"fill-rule", "nonzero", true, "nonzero evenodd"},
    {"stroke", "none", true},
    {"stroke-opacity", "1", true},
    {"stroke-width", "1", true},
    {"vector-effect", "none", false, "none non-scaling-stroke"},
    {"color", "black", true},
    {"visibility", "visible", true, "visible hidden collapse"},
    {"display", "inline"},
    {"opacity", "1"},
    {"transform", "none"},
    {"overflow", "hidden", false, "visible auto hidden scroll clip"},
    {"clip-path", "none"},
    {"clip-rule", "nonzero", true, "nonzero evenodd"},
    {"stop-color", "black"},
    {"stop-opacity", "1"},
});

/// Editors write these out even where they do nothing.
constexpr auto turned_off = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"filter mask marker* animation* rotate scale translate", "none"},
    {"mix-blend-mode", "normal"},
    {"clip", "auto"},
    {"transform-box", "view-box"},
    {"transform-origin", "0 0"},
    {"transform-origin", "0px 0px"},
});

bool is_supported(const std::string& name, const std::string& value) {
  const auto known = std::ranges::find(understood, name, &Understood::name);
  if (known != understood.end()) {
    return known->keywords.empty() || is_among(value, known->keywords) ||
           is_among(value, "inherit initial unset");
  }
  return std::ranges::any_of(turned_off, [&](const auto& off) {
    return value == off.second && is_among(name, off.first);
  });
}

}  // namespace

Role role_of(const XmlElement& element) {
  const std::string_view name = local_name(element.node());
  const auto prefix_of = [](pugi::xml_node node) {
    const std::string_view whole = node.name();
    return whole.substr(0, whole.find(':') + 1);
  };
  const std::string_view prefix = prefix_of(element.node());
  if (!prefix.empty() && prefix != "svg:" &&
      prefix != prefix_of(element.node().root().first_child())) {
    return Role::unseen;
  }
  for (const auto& [role, names] : roles) {
    if (is_among(name, names)) return role;
  }
  return Role::unsupported;
}

bool is_plain_attribute(std::string_view name) {
  return name.find(':') != std::string_view::npos || is_among(name, plain_attributes);
}

bool is_harmless_property(std::string_view name) {
  return std::ranges::count(understood, name, &Understood::name) == 0 &&
         is_among(name, harmless_properties);
}

Properties computed(const Properties& declared, const Properties& parent) {
  Properties style;
  for (const auto& [name, initial, inherited, keywords] : understood) {
    const auto own = declared.find(name);
    std::string_view value = own == declared.end() ? "unset" : std::string_view(own->second);
    if (value == "unset") value = inherited ? "inherit" : "initial";
    if (value == "inherit" || (name == "color" && value == "currentcolor")) {
      value = parent.empty() ? initial : std::string_view(parent.find(name)->second);
    }
    style.emplace(name, value == "initial" ? initial : value);
  }
  return style;
}

void check_supported(const Properties& declared, const XmlElement& element) {
  for (const auto& [name, value] : declared) {
    if (is_supported(name, value)) continue;
    fail(element.place(),
         "'{}: {}' on <{}> is not supported; remove it, or make plain filled paths of its effect",
         excerpt(name), excerpt(value), excerpt(element.name()));
  }
}

}  // namespace tilewright::svg
