#include <cmath>
#include <utility>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "formats/io/files.hpp"
#include "formats/svg/document.hpp"
#include "formats/svg/geometry.hpp"
#include "formats/svg/svg.hpp"
#include "text/text.hpp"

namespace tilewright::svg {
namespace {

/// A stroke up to this share of a filled shape's shorter side only outlines it.
constexpr double widest_outline = 0.1;

enum class Role : std::uint8_t { group, choice, viewport, use, shape, text, unseen, unsupported };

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

/// What an element does where it stands. One of another namespace is an editor's own, and unseen.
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

/// What an element has from those round it.
struct Context {
  glm::dmat3 transform{1};
  Properties style;
  PageSize page;
  int depth = 0;
  /// Within a clip path, only outlines count.
  bool clips = false;
};

struct Painted {
  FilledPath path;
  Colour colour;
  XmlElement element;
};

/// Later ones cover earlier ones.
using Layer = std::vector<Painted>;

bool has_words(pugi::xml_node element) {
  return !element.find_node([](pugi::xml_node node) { return !trimmed(node.value()).empty(); })
              .empty();
}

/// No extension is supported. Illustrator keeps its own data behind one.
bool is_available(const XmlElement& element) {
  return element.node().attribute("requiredExtensions").empty();
}

class SvgReader {
 public:
  explicit SvgReader(const XmlFile& file) : document_(file) {}

  Layer visit(const XmlElement& element, Context context, const XmlElement* use = nullptr) {
    document_.count(element, ++context.depth);
    const bool is_symbol = use != nullptr && local_name(element.node()) == "symbol";
    const Role role = is_symbol ? Role::viewport : role_of(element);
    if (role == Role::unseen || !is_available(element)) return {};
    if (role == Role::text && !has_words(element.node())) return {};
    const Properties declared = document_.declared_by(element);
    const Properties& style = context.style = computed(declared, context.style);
    const double opacity = context.clips ? 1 : parse_opacity(style.at("opacity"), element.place());
    if (style.at("display") == "none" || opacity == 0) return {};
    if (role == Role::text || role == Role::unsupported) {
      if (style.at("visibility") == "hidden") return {};
      fail(element.place(), "<{}> is not supported; hide it, or make plain filled paths of it",
           excerpt(element.name()));
    }
    check_supported(declared, element);
    context.transform *= parse_transform(style.at("transform"), element.place());
    if (role == Role::use)
      context.transform[2] = context.transform * glm::dvec3(corner_of(element, context.page), 1);

    Layer layer = contents(element, role, context, use);
    clip_by_path(layer, element, context);
    for (Painted& painted : layer) painted.colour = faded(painted.colour, opacity);
    std::erase_if(layer, [](const Painted& painted) { return painted.colour.a == 0; });
    return layer;
  }

 private:
  Layer contents(const XmlElement& element, Role role, const Context& context,
                 const XmlElement* use) {
    if (role == Role::shape) return shape(element, context);
    if (role == Role::group) return children(element, context);
    if (role == Role::viewport) return within_viewport(element, context, use);
    if (role == Role::use) {
      const std::optional<XmlElement> target = document_.target_of(element);
      return target ? visit(*target, context, &element) : Layer();
    }
    for (const XmlElement& choice : element.children()) {
      if (role_of(choice) != Role::unseen && is_available(choice)) return visit(choice, context);
    }
    return {};
  }

  Layer children(const XmlElement& parent, const Context& context) {
    Layer layer;
    for (const XmlElement& child : parent.children()) {
      Layer above = visit(child, context);
      for (const Painted& painted : above) check_no_blend(painted, layer);
      std::ranges::move(above, std::back_inserter(layer));
    }
    return layer;
  }

  void check_no_blend(const Painted& above, const Layer& below) {
    if (above.colour.a == 255) return;
    for (const Painted& other : below) {
      const std::optional<FilledPath> shared = common_part(above, other.path);
      if (shared && shared->loops.empty()) continue;
      fail(above.element.place(),
           "an opacity below 1 over another shape ({}) is not supported; give this one an opaque "
           "colour",
           other.element.place());
    }
  }

  Layer within_viewport(const XmlElement& element, const Context& context, const XmlElement* use) {
    const bool is_root = context.depth == 1;
    const Viewport viewport =
        is_root ? outermost_viewport(element) : inner_viewport(element, use, context.page);
    Context inner = context;
    inner.transform *= viewport.transform;
    inner.page = viewport.page;
    Layer layer = children(element, inner);
    const std::string& overflow = context.style.at("overflow");
    if (viewport.frame.empty() || overflow == "visible" || overflow == "auto") return layer;
    clip(layer, {{placed({viewport.frame}, element, context), {}, element}});
    return layer;
  }

  void clip_by_path(Layer& layer, const XmlElement& element, Context context) {
    const std::string value = context.style.at("clip-path");
    if (value == "none" || layer.empty()) return;
    if (!value.starts_with("url(")) {
      fail(element.place(), "'clip-path: {}' is not supported; use a <clipPath>", excerpt(value));
    }
    const XmlElement outline = document_.target_of(value, element);
    if (local_name(outline.node()) != "clipPath") {
      fail(element.place(), "its clip-path leads to <{}>, not <clipPath>", excerpt(outline.name()));
    }
    if (outline.text("clipPathUnits").value_or("userSpaceOnUse") != "userSpaceOnUse") {
      outline.expected("clipPathUnits", "userSpaceOnUse");
    }
    document_.count(outline, ++context.depth);
    check_supported(document_.declared_by(outline), outline);
    context.style = document_.style_of(outline);
    context.clips = true;
    clip_by_path(layer, outline, context);
    context.transform *= parse_transform(context.style.at("transform"), outline.place());
    clip(layer, children(outline, context));
  }

  void clip(Layer& layer, const Layer& outlines) {
    for (const Painted& painted : std::exchange(layer, {})) {
      for (const Painted& outline : outlines) {
        std::optional<FilledPath> part = common_part(painted, outline.path);
        if (!part) {
          fail(painted.element.place(),
               "a clip-path is supported only where it or the shape is convex; intersect the two "
               "in the editor");
        }
        if (!part->loops.empty())
          layer.push_back({std::move(*part), painted.colour, painted.element});
      }
    }
  }

  std::optional<FilledPath> common_part(const Painted& painted, const FilledPath& other) {
    std::size_t points = 0;
    for (const FilledPath* path : {&painted.path, &other}) {
      for (const Loop& loop : path->loops) points += loop.size();
    }
    document_.count(painted.element, 0, 1 + points / 16);
    return intersection(painted.path, other);
  }

  Layer shape(const XmlElement& element, const Context& context) {
    const Properties& style = context.style;
    if (style.at("visibility") != "visible") return {};
    const std::string place = element.place() + (context.clips ? ": in a clip path" : "");
    const Colour fill = context.clips ? Colour{.a = 255} : document_.paint("fill", style, element);
    const double stroke = context.clips ? 0 : stroke_width(element, context);
    if (fill.a == 0 && stroke == 0) return {};

    FilledPath outline{loops_of(element, context.page, place)};
    std::erase_if(outline.loops, [](const Loop& loop) { return loop.size() < 2; });
    if (outline.loops.empty()) return {};
    const double thickness = fill.a == 0 ? 0 : thickness_of(bounds_of(outline));
    if (stroke > widest_outline * thickness) {
      fail(place,
           "a stroke is supported only as a thin outline of a filled shape; remove it, or convert "
           "the stroke to a path");
    }
    FilledPath path = placed(std::move(outline.loops), element, context);
    path.even_odd = style.at(context.clips ? "clip-rule" : "fill-rule") == "evenodd";
    if (path.loops.empty()) return {};
    return {{std::move(path), fill, element}};
  }

  /// In the element's own units, and 0 if no stroke is seen.
  double stroke_width(const XmlElement& element, const Context& context) {
    const Properties& style = context.style;
    if (document_.paint("stroke", style, element).a == 0) return 0;
    const double width = parse_length(style.at("stroke-width"), Along::diagonal, context.page,
                                      element.place() + ": stroke-width");
    // It keeps its width on the screen at any size, so it is as thin as can be.
    return style.at("vector-effect") == "none" ? width : std::min(width, 1e-9);
  }

  /// In the units of the whole drawing.
  FilledPath placed(std::vector<Loop> loops, const XmlElement& element, const Context& context) {
    std::erase_if(loops, [](const Loop& loop) { return loop.size() < 3; });
    for (Loop& loop : loops) {
      document_.count(element, context.depth, loop.size());
      for (Position& at : loop) {
        const glm::dvec3 moved = context.transform * glm::dvec3(at[0], at[1], 1);
        if (!(std::abs(moved.x) + std::abs(moved.y) < 1e12)) {
          fail(element.place(), "this shape lies too far out");
        }
        at = {moved.x, moved.y, 0};
      }
    }
    return {std::move(loops)};
  }

  SvgDocument document_;
};

}  // namespace
}  // namespace tilewright::svg

namespace tilewright {

Drawing load_svg(const std::filesystem::path& path) {
  const XmlFile file(path);
  const XmlElement root = file.root();
  if (svg::local_name(root.node()) != "svg") {
    fail(root.place(), "expected <svg>, not <{}>", root.name());
  }
  // The parser drops such instructions.
  if (read_file(path).find("<?xml-stylesheet") != std::string::npos) {
    fail(path.string(), "an xml-stylesheet is not supported; put the CSS in a <style>");
  }
  Drawing drawing;
  std::map<Colour, std::shared_ptr<const Finish>> finishes;
  for (auto& [filled, colour, element] : svg::SvgReader(file).visit(root, {})) {
    std::shared_ptr<const Finish>& finish = finishes[colour];
    if (!finish) finish = std::make_shared<Finish>(Finish{colour_name(colour), colour});
    filled.finish = finish;
    drawing.push_back(std::move(filled));
  }
  if (drawing.empty()) {
    fail(root.place(), "nothing is filled within the page; give a polygon or a path a fill");
  }
  return drawing;
}

}  // namespace tilewright
