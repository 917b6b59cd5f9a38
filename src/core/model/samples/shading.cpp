// From the classes of colours that the solver knows back to the samples' true shades.
#include "content/colour_names.hpp"
#include "model/samples/exemplar_of.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {
namespace {

/// For each of the names, the value that has it, or -1.
std::vector<std::int32_t> values_named(std::span<const std::string> names, const Model& model) {
  std::vector<std::int32_t> values;
  for (const std::string& name : names) values.push_back(model.value_named(name));
  return values;
}

/// For each of the exemplar's sources, its true value.
std::vector<std::int32_t> shades_of_sources(const Content& content, const Model& model) {
  std::vector<std::int32_t> shades;
  for (const Sample& sample : content.samples) {
    const std::vector<std::int32_t> values = values_named(sample.map.tiles, model);
    for (int way = 0; way < model.samples.ways; ++way) {
      for (const std::int32_t cell : sample.map.cells) shades.push_back(values[cell]);
    }
  }
  return shades;
}

}  // namespace

std::vector<Mark> tone_marks(const Content& content, const Model& model) {
  // Colours whose channels differ by no more than this in all look alike.
  constexpr int tone_width = 36;
  std::vector<Colour> tones;
  std::vector<Mark> mark_of;
  for (const std::string& name : model.values) {
    const Colour colour = named_colour(name).value_or(Colour{});
    const auto away = [&](Colour tone) { return colour_distance(colour, tone); };
    auto nearest = std::ranges::min_element(tones, {}, away);
    const bool has_room = tones.size() < std::numeric_limits<Mark>::max();
    if (nearest == tones.end() || (away(*nearest) > tone_width && has_room)) {
      nearest = tones.insert(tones.end(), colour);
    }
    mark_of.push_back(static_cast<Mark>(1 + (nearest - tones.begin())));
  }
  std::vector<Mark> marks;
  for (const std::int32_t shade : shades_of_sources(content, model))
    marks.push_back(mark_of[shade]);
  return marks;
}

void shade(const Content& content, const Grid& grid, const Model& model, const Exemplar& exemplar,
           std::span<const Origin> origins, Map& map) {
  const std::vector<std::int32_t> shades = shades_of_sources(content, model);
  for_each_point(grid.shape, [&](const Point& at, std::size_t position) {
    const Site site = site_of(grid, model, at);
    if (const Origin origin = origins[site.cell]; origin != no_origin && map.cells[position] >= 0) {
      const int within = exemplar.frame(origin).step(model.window.point(site.offset));
      map.cells[position] = shades[exemplar.source(origin + within)];
    }
  });
}

void restore_shades(const Content& content, const Model& model,
                    std::span<const std::int32_t> former, Map& map) {
  const auto restore = [&](std::size_t at, std::int32_t value) {
    std::int32_t& cell = map.cells[at];
    if (cell >= 0 && value >= 0 && model.class_of[cell] == model.class_of[value]) cell = value;
  };
  for (std::size_t at = 0; at < former.size(); ++at) restore(at, former[at]);
  if (const std::optional<Painting>& partial = content.steering.partial) {
    const std::vector<std::int32_t> values = values_named(partial->map.tiles, model);
    for (std::size_t at = 0; at < map.cells.size(); ++at) {
      if (partial->map.cells[at] >= 0) restore(at, values[partial->map.cells[at]]);
    }
  }
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const auto* pin = std::get_if<Pin>(&entry.rule);
    if (pin == nullptr) continue;
    for (const std::int32_t value : values_named(pin->tiles.words, model)) {
      restore(named_cell(content.grid, pin->at, entry.place), value);
    }
  }
}

}  // namespace tilewright
