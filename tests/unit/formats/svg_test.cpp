// Each drawing is compared, point by point, with a plain one that looks the same.
#include "formats/svg/svg.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "refusal.hpp"
#include "scratch_folder.hpp"

namespace tilewright {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// On a page of 40 by 20, unless it has an <svg> of its own.
Drawing drawn(const std::string& text) {
  ScratchFolder folder;
  const bool whole = text.starts_with("<?xml");
  return load_svg(
      folder.write("a.svg", whole ? text : R"(<svg viewBox="0 0 40 20">)" + text + "</svg>"));
}

bool covers(const FilledPath& path, double x, double y) {
  int winding = 0;
  for (const std::vector<Position>& loop : path.loops) {
    for (std::size_t at = 0; at < loop.size(); ++at) {
      const Position& a = loop[at];
      const Position& b = loop[(at + 1) % loop.size()];
      if ((a[1] > y) != (b[1] > y) && a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]) > x) {
        winding += a[1] > y ? 1 : -1;
      }
    }
  }
  return (path.even_odd ? winding % 2 : winding) != 0;
}

/// The place and the colour of each painted point, on the page and round it.
std::string painted_points(const Drawing& drawing) {
  std::string points;
  for (int y = -10; y < 30; ++y) {
    for (int x = -10; x < 50; ++x) {
      std::string colour;
      for (const FilledPath& path : drawing) {
        if (covers(path, x + 0.41, y + 0.27)) colour = path.finish->name;
      }
      if (!colour.empty()) points += fmt::format("{},{}{} ", x, y, colour);
    }
  }
  return points;
}

void expect_alike(const Pairs& pairs) {
  for (const auto& [text, plain] : pairs) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_TRUE(painted_points(drawn(text)) == painted_points(drawn(plain))));
  }
}

/// Each is a red square of 10 at the origin, and nothing else.
void expect_red_squares(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    expect_alike({{text, R"(<path fill="#f00" d="M0 0H10V10H0Z"/>)"}});
  }
}

TEST(Svg, FollowsTheCascade) {
  const std::string tree = R"(<g id="Top" class="a b"><title/><desc/>
      <rect id="r" class="c" data-kind="tall wall" width="10" height="10" fill="blue"/></g>)";
  for (const std::string css : {
           "rect.c{fill:red} .c{fill:lime}",
           "#Top rect{fill:red} .a.b .c{fill:lime}",
           ".a>*{fill:red} svg>rect{fill:lime}",
           "desc+rect{fill:red} title+rect{fill:lime}",
           "title~rect{fill:red} rect~rect{fill:lime}",
           "rect{fill:red!important} #r{fill:lime}",
           "[data-kind~=wall]{fill:red} [data-kind='wall']{fill:lime}",
           "[data-kind^=\"tall w\"]{fill:red} [data-kind$=tall]{fill:lime}",
           "rect:last-child{fill:red} rect:first-child{fill:lime}",
           "rect:nth-child(odd){fill:red} rect:nth-child(-n + 2){fill:lime}",
           "rect:first-of-type{fill:red} rect:hover{fill:lime}",
           ":root rect:not(.d){fill:red} :root rect:not(.c){fill:lime}",
           "path,rect{font-family:'a;b}';FILL:RED;/* fill:lime */}",
           "@media print{rect{fill:lime}} @media screen{rect{fill:red}} @font-face{src:url(a;b)}",
           "g{fill:red} rect{fill:inherit}",
           "g{color:red} rect{fill:currentColor}",
           "<![CDATA[rect{fill:lime}]]><![CDATA[rect{fill:hsl(0,100%,50%)}]]>",
       }) {
    expect_red_squares({tree + "<style>" + css + "</style>"});
  }
}

TEST(Svg, LeavesOutWhatCannotBeSeen) {
  for (const std::string unseen : {
           R"x(<circle r="9" opacity="0"/>)x",
           R"x(<circle r="9" style="fill-opacity:0%"/>)x",
           R"x(<circle r="9" fill="rgba(0,0,0,0)"/><circle r="9" fill="#0000"/><circle r="0"/>)x",
           R"x(<g opacity="0"><circle r="9" opacity="1"/></g>)x",
           R"x(<g display="none"><image display="inline"/><text>Guide</text></g>)x",
           R"x(<g visibility="collapse"><circle r="9"/></g>)x",
           R"x(<defs><circle r="9"/></defs><symbol><circle r="9"/></symbol><text> </text>)x",
           R"x(<rect x="50" width="9" height="9"/><rect width="0" height="9"/>)x",
           R"x(<switch><circle r="9" requiredExtensions="a"/><g/><circle r="9"/></switch>)x",
           R"x(<line x2="9" stroke="blue" stroke-width="0"/>)x",
       }) {
    expect_red_squares({R"(<rect width="10" height="10" fill="red"/>)" + unseen});
  }
}

TEST(Svg, PlacesShapes) {
  expect_red_squares({
      R"x(<rect width="25%" height="50%" rx="3" ry="0" fill="red"/>)x",
      R"x(<rect x="-5" y="-5" width="15" height="15" fill="red"/>)x",
      R"x(<rect x="-5" width="7.5pt" height="10" fill="red" style="transform:translateX(5px)"/>)x",
      R"x(<svg width="10" height="10"><rect width="30" height="100%" fill="red"/></svg>)x",
      R"x(<svg width="30" height="10" viewBox="5 5 2 2" preserveAspectRatio="xMinYMid">
          <rect x="5" y="5" width="2" height="2" fill="red"/></svg>)x",
      R"x(<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>
          <use href="#s" x="-5" width="20" height="10" fill="red"/>)x",
      R"x(<path fill="red" d="M0 0C1 0 4 0 5 0S9 0 10 0V10H0Z"/>)x",
  });
}

TEST(Svg, Clips) {
  const std::string ell = R"(d="M0 0H5V10H15V15H0Z")";
  expect_alike({
      {"<clipPath id='C'><path " + ell + "/></clipPath>" +
           R"x(<rect width="10" height="20" clip-path="url('#C')"/>)x",
       R"(<path d="M0 0H5V10H10V15H0Z"/>)"},
      {R"x(<clipPath id="c"><rect width="10" height="12"/></clipPath>
           <g transform="translate(3)" clip-path="url(#c)"><path )x" +
           ell + "/></g>",
       R"(<path d="M3 0H8V10H13V12H3Z"/>)"},
      {R"x(<clipPath id="c" transform="scale(2)"><rect width="2" height="2"/>
           <rect x="4" width="2" height="2" fill="none"/></clipPath>
           <rect width="10" height="10" clip-path="url(#c)"/>)x",
       R"(<path d="M0 0H4V4H0Z M8 0H10V4H8Z"/>)"},
      {R"x(<g clip-rule="evenodd"><clipPath id="c"><path d="M0 0H9V9H0Z M3 3H6V6H3Z"/></clipPath></g>
           <rect width="10" height="10" clip-path="url(#c)"/>)x",
       R"(<path d="M0 0H9V9H0Z M3 3V6H6V3Z"/>)"},
  });
}

TEST(Svg, MultipliesOpacities) {
  expect_alike({
      {R"(<g opacity="0.5"><rect width="9" height="9" fill="red" fill-opacity="0.4"/></g>)",
       R"(<rect width="9" height="9" fill="#ff000033"/>)"},
      {R"(<g opacity="0.2"><rect width="9" height="9"/><rect width="4" height="9" fill="red"/></g>)",
       R"(<path d="M4 0H9V9H4Z" fill="#0003"/><path d="M0 0H4V9H0Z" fill="#f003"/>)"},
  });
}

TEST(Svg, OpensWhatEditorsSave) {
  expect_red_squares({
      // In the manner of Inkscape, Illustrator, Figma and Affinity Designer.
      R"x(<?xml version="1.0"?><svg width="40mm" height="20mm" viewBox="0 0 40 20" version="1.1"
          xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
          xmlns:inkscape="urn:i" xmlns:sodipodi="urn:s" sodipodi:docname="a.svg">
          <sodipodi:namedview pagecolor="#fff"><inkscape:grid type="xygrid"/></sodipodi:namedview>
          <defs><linearGradient id="Swatch" inkscape:swatch="solid">
          <stop style="stop-color:#ff0000;stop-opacity:1;" offset="0"/></linearGradient>
          <linearGradient xlink:href="#Swatch" id="g" x1="0" gradientUnits="userSpaceOnUse"/></defs>
          <g inkscape:groupmode="layer" style="display:inline"><rect width="10" height="10" ry="0"
          style="color:#000;font-variation-settings:normal;clip-rule:nonzero;overflow:visible;
          isolation:auto;mix-blend-mode:normal;color-interpolation:sRGB;solid-color:#000;
          vector-effect:none;fill:url(#g);stroke:none;stroke-width:0.264583;stroke-dasharray:none;
          marker:none;paint-order:markers fill stroke;enable-background:accumulate;
          -inkscape-stroke:none;stop-color:#000000"/></g></svg>)x",
      R"x(<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns_ai "urn:a">]><svg version="1.1" x="0px"
          y="0px" viewBox="0 0 40 20" style="enable-background:new 0 0 40 20;" xml:space="preserve"
          xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
          xmlns:i="urn:a"><style type="text/css">.st0{clip-path:url(#SVGID_2_);fill:#FF0000;}</style>
          <switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
          <i:aipgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject><g i:extraneous="self"
          data-name="Layer 1"><defs><rect id="SVGID_1_" width="10" height="20"/></defs>
          <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
          <polygon class="st0" points="0,0 20,0 20,10 0,10 	"/></g></switch><i:aipgf/></svg>)x",
      R"x(<?xml version="1.0"?><svg width="40" height="20" viewBox="0 0 40 20" fill="none"
          xmlns="http://www.w3.org/2000/svg"><g clip-path="url(#clip0_1_2)">
          <path fill-rule="evenodd" clip-rule="evenodd" d="M0 0H10V10H0V0Z" fill="#FF0000"
          style="fill:#FF0000;fill-opacity:1;"/></g><defs><clipPath id="clip0_1_2">
          <rect width="40" height="20" fill="white"/></clipPath></defs></svg>)x",
      R"x(<?xml version="1.0"?><svg width="100%" height="100%" viewBox="0 0 40 20" version="1.1"
          xmlns="http://www.w3.org/2000/svg" xmlns:serif="urn:s"
          style="fill-rule:evenodd;clip-rule:evenodd;stroke-linejoin:round;stroke-miterlimit:2;">
          <rect id="Artboard1" x="0" y="0" width="40" height="20" style="fill:none;"/>
          <g serif:id="Layer 1" transform="matrix(2,0,0,2,0,0)">
          <rect width="5" height="5" style="fill:rgb(255,0,0);"/></g></svg>)x",
  });
}

TEST(Svg, RefusesByNameWhatItCannotDraw) {
  const auto square = [](const std::string& rest) {
    return R"(<rect width="10" height="10" )" + rest + "/>";
  };
  const Pairs cases{
      {square("mask='url(#m)'"), "'mask: url(#m)'"},
      {"<g style='filter:blur(2px)'>" + square("") + "</g>", "'filter: blur(2px)'"},
      {square("marker-mid='url(#m)'"), "marker-mid"},
      {square("style='mix-blend-mode:multiply'"), "mix-blend-mode"},
      {square("transform-origin='center'"), "transform-origin"},
      {square("style='transform:rotate(1turn)'"), "transform"},
      {square("style='width:5px'"), "'width: 5px'"},
      {square("systemLanguage='fr'"), "systemLanguage"},
      {square("fill-rule='odd'"), "fill-rule"},
      {square("fill='var(--wall)'"), "var(--wall)"},
      {square("x='2em'"), "x: expected a length"},
      {square("stroke='red' stroke-width='4'"), "stroke"},
      {square("stroke='red' fill='none'"), "stroke"},
      {"<line x2='9' stroke='red'/>", "stroke"},
      {square("") + square("fill='red' opacity='0.5'"), "opacity"},
      {square("clip-path='inset(2px)'"), "clip-path"},
      {square("clip-path='url(#c)'") + "<clipPath id='c'><circle r='5'/></clipPath>", "clip path"},
      {square("clip-path='url(#c)'") + "<clipPath id='c' clipPathUnits='objectBoundingBox'/>",
       "clipPathUnits"},
      {square("fill='url(#p)'") + "<pattern id='p'/>", "<pattern>"},
      {square("fill='url(#g)'") +
           "<radialGradient id='g'><stop/><stop stop-color='red'/></radialGradient>",
       "<radialGradient>"},
      {"<text><tspan>A</tspan></text>", "<text>"},
      {"<image href='a.png'/>", "<image>"},
      {"<rect><set attributeName='x'/></rect>", "<set>"},
      {"<style>g:has(rect){fill:red}</style>", "g:has(rect)"},
      {"<style>@import url(a.css);</style>", "@import"},
      {"<?xml-stylesheet href='a.css'?><svg/>", "xml-stylesheet"},
      {"<path d='M0 0C1 0 2 0 9 0S9 9 9 9Z'/>", "curved"},
      {"<use id='u' href='#u'/>", "past the limit"},
      {square("clip-path='url(#c)'") + "<clipPath id='c' clip-path='url(#c)'/>", "past the limit"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT([&] { drawn(each.first); }, is_refused(each.second)) << each.first;
  }
}

}  // namespace
}  // namespace tilewright
