// All of SVG that is understood, or that cannot change what is filled. The rest is refused by name.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/io/xml.hpp"
#include "formats/svg/css.hpp"

namespace tilewright::svg {

enum class Role : std::uint8_t { group, choice, viewport, use, shape, text, unseen, unsupported };

/// What an element does where it stands. One of another namespace is an editor's own, and unseen.
Role role_of(const XmlElement& element);

/// One that is no property: it gives a geometry or a name, or is an editor's own.
bool is_plain_attribute(std::string_view name);

bool is_harmless_property(std::string_view name);

/// Every property that is understood, as an element has it from what it declares and inherits.
Properties computed(const Properties& declared, const Properties& parent);

/// Fails on a property that is not understood, unless its value turns it off.
void check_supported(const Properties& declared, const XmlElement& element);

}  // namespace tilewright::svg
