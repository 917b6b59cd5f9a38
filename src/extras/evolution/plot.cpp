#include "evolution/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "image/operations.hpp"
#include "render/text.hpp"

namespace tilewright {
namespace {

constexpr Extent plot_extent{640, 360};
constexpr int plot_left = 64;
constexpr int plot_right = 616;
constexpr int plot_top = 40;
constexpr int plot_bottom = 316;
constexpr Colour ink{60, 64, 72, 255};
constexpr Colour ruling{226, 228, 232, 255};

struct Series {
  const char* name;
  std::optional<double> Generation::* value;
  Colour colour;
};

constexpr std::array<Series, 2> all_series{{
    {"mean of new samples", &Generation::mean, {232, 150, 60, 255}},
    {"best sample", &Generation::best, {36, 110, 200, 255}},
}};

/// From one round number to another, in `ticks` steps.
struct PlotAxis {
  double first = 0;
  double step = 1;
  int ticks = 1;

  PlotAxis(double least, double most, double finest) {
    constexpr double most_ticks = 8;
    const double rough = std::max((most - least) / most_ticks, finest);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {10, 5, 2, 1}) {
      if (factor * power >= rough) step = factor * power;
    }
    first = std::floor(least / step) * step;
    ticks = std::max(static_cast<int>(std::ceil((most - first) / step)), 1);
  }

  [[nodiscard]] double tick(int number) const { return first + number * step; }
  [[nodiscard]] int place(double value, int from, int to) const {
    return from + static_cast<int>(std::lround((value - first) / (ticks * step) * (to - from)));
  }
};

PlotAxis axis_of_values(std::span<const Generation> history) {
  std::vector<double> values{0};
  for (const Generation& generation : history) {
    for (const Series& series : all_series)
      values.push_back((generation.*series.value).value_or(0));
  }
  const auto [least, most] = std::ranges::minmax(values);
  return {least, most, 1e-9};
}

void draw_stroke(Image& image, std::array<int, 2> from, std::array<int, 2> to, int width,
                 Colour colour) {
  const Image pen = blank_image({width, width}, colour);
  const int steps = std::max({std::abs(to[0] - from[0]), std::abs(to[1] - from[1]), 1});
  for (int i = 0; i <= steps; ++i) {
    paste(image, pen, from[0] + (to[0] - from[0]) * i / steps,
          from[1] + (to[1] - from[1]) * i / steps);
  }
}

/// `halves` of its width lie to the left of x.
void draw_label(Image& image, std::string_view text, int x, int y, int halves,
                Colour colour = ink) {
  constexpr int widest = 200;
  const Image label = draw_text(text, colour, widest);
  lay_over(image, label, std::clamp(x - label.width * halves / 2, 0, image.width - label.width),
           y - text_height / 2);
}

void draw_axes(Image& image, const PlotAxis& across, const PlotAxis& up) {
  for (int tick = 0; tick <= up.ticks; ++tick) {
    const int y = up.place(up.tick(tick), plot_bottom, plot_top);
    draw_stroke(image, {plot_left, y}, {plot_right, y}, 1, tick == 0 ? ink : ruling);
    draw_label(image, fmt::format("{:g}", up.tick(tick)), plot_left - text_height, y, 2);
  }
  for (int tick = 0; tick <= across.ticks; ++tick) {
    const int x = across.place(across.tick(tick), plot_left, plot_right);
    draw_label(image, fmt::format("{:g}", across.tick(tick)), x, plot_bottom + text_height, 1);
  }
  draw_label(image, "generation", (plot_left + plot_right) / 2, plot_bottom + 30, 1);
}

}  // namespace

Image plot_history(std::span<const Generation> history, std::string_view title) {
  Image image = blank_image(plot_extent, {255, 255, 255, 255});
  const PlotAxis across(0, static_cast<double>(history.size()) - 1, 1);
  const PlotAxis up = axis_of_values(history);
  draw_axes(image, across, up);
  draw_label(image, title, plot_left, plot_top / 2, 0);
  int legend = plot_right;
  for (const Series& series : all_series) {
    draw_label(image, series.name, legend, plot_top / 2, 2, series.colour);
    legend -= 140;
    std::optional<std::array<int, 2>> last;
    for (const Generation& generation : history) {
      const std::optional<double> value = generation.*series.value;
      if (!value) continue;
      const std::array at{across.place(generation.number, plot_left, plot_right),
                          up.place(*value, plot_bottom, plot_top)};
      draw_stroke(image, last.value_or(at), at, 2, series.colour);
      last = at;
    }
  }
  return image;
}

}  // namespace tilewright
