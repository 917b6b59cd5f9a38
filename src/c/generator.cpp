#include <algorithm>
#include <utility>

#include "c/boundary.hpp"

namespace tilewright::c {
namespace {

/// `make` gets the options of the input.
template <typename Make>
tw_generator* generator_with(const char* options, const Make& make) {
  const std::string_view text = text_or_empty(options);
  Generator generator = make(parse_options(text).input);
  Options parsed = parse_options(text, Purpose::new_generator, {.search = generator.search()});
  return new_generator(std::move(generator), std::move(parsed));
}

CheckOptions check_options_of(const char* options) {
  const Options parsed = parse_options(text_or_empty(options), Purpose::new_check);
  return {parsed.seed, parsed.region, parsed.constraints_only};
}

const TileVariant& variant_at(const tw_generator* generator, std::size_t index) {
  const std::size_t tiles = inside(generator).tiles().size();
  if (index < tiles) return generator->variants[index];
  throw InputError(fmt::format("there is no tile {}, but {} tiles, counted from 0", index, tiles));
}

}  // namespace

extern "C" {

tw_code tw_generator_load(const char* const* paths, size_t count, const char* options,
                          tw_generator** generator, tw_buffer** error) {
  return guarded(error, generator, [&] {
    std::vector<std::filesystem::path> inputs;
    for (const char* path : need_array(paths, count, "paths")) inputs.push_back(need_path(path));
    return generator_with(
        options, [&](const InputOptions& input) { return Generator::load(inputs, input); });
  });
}

tw_code tw_generator_from_recipe(const char* recipe, const char* folder, const char* options,
                                 tw_generator** generator, tw_buffer** error) {
  return guarded(error, generator, [&] {
    return generator_with(options, [&](const InputOptions& input) {
      return Generator::from_recipe(need_text(recipe, "recipe"), input,
                                    path_named(text_or_empty(folder)));
    });
  });
}

tw_code tw_generator_from_samples(const tw_samples* samples, const char* recipe, const char* folder,
                                  const char* options, tw_generator** generator,
                                  tw_buffer** error) {
  return guarded(error, generator, [&] {
    return generator_with(options, [&](const InputOptions& input) {
      return Generator::from_samples(need(samples, "samples").list, input, text_or_empty(recipe),
                                     path_named(text_or_empty(folder)));
    });
  });
}

tw_code tw_generator_keeping(const tw_generator* generator, const int32_t* cells, size_t count,
                             tw_generator** kept, tw_buffer** error) {
  return guarded(error, kept, [&] {
    Generator copy = inside(generator).keeping(need_array(cells, count, "cells"));
    return new_generator(std::move(copy), generator->defaults);
  });
}

tw_code tw_generator_pinning(const tw_generator* generator, const char* pins, tw_generator** pinned,
                             tw_buffer** error) {
  return guarded(error, pinned, [&] {
    Generator copy = inside(generator).pinning(parse_pins(need_text(pins, "pins")));
    return new_generator(std::move(copy), generator->defaults);
  });
}

void tw_generator_free(tw_generator* generator) {
  delete generator;
}

tw_code tw_generator_size(const tw_generator* generator, int32_t* size, size_t* dims,
                          tw_buffer** error) {
  return guarded(error, [&] { give_size(inside(generator).size(), size, dims); });
}

tw_code tw_generator_grid(const tw_generator* generator, const char** type, int32_t* shift_axis,
                          int32_t* shift_even, double* pitch, tw_buffer** error) {
  return guarded(error, [&] {
    const GridLayout grid = inside(generator).grid();
    offer(type, grid.type.data());
    offer(shift_axis, grid.shift_axis.value_or(-1));
    offer(shift_even, grid.shift_even);
    if (pitch != nullptr) std::ranges::copy(grid.pitch, pitch);
  });
}

tw_code tw_generator_tiles(const tw_generator* generator, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(generator).tiles())); });
}

tw_code tw_generator_tile_count(const tw_generator* generator, size_t* count, tw_buffer** error) {
  return guarded(error, count, [&] { return inside(generator).tiles().size(); });
}

tw_code tw_generator_tile(const tw_generator* generator, size_t index, const char** name,
                          const char** base, int32_t* turns, int32_t* mirrored, tw_buffer** error) {
  return guarded(error, [&] {
    const TileVariant& variant = variant_at(generator, index);
    offer(name, inside(generator).tiles()[index].c_str());
    offer(base, variant.base.c_str());
    offer(turns, variant.turns);
    offer(mirrored, variant.mirrored);
  });
}

tw_code tw_generator_tile_tilt(const tw_generator* generator, size_t index, int32_t* tilt,
                               tw_buffer** error) {
  return guarded(error, tilt, [&] { return variant_at(generator, index).tilt; });
}

tw_code tw_generator_tile_picture(const tw_generator* generator, size_t index, int32_t scale,
                                  tw_buffer** rgba, int32_t* width, int32_t* height,
                                  tw_buffer** error) {
  return guarded(error, rgba, [&] {
    return new_picture(inside(generator).tile_picture(index, scale), width, height);
  });
}

tw_code tw_generator_select(const tw_generator* generator, const char* word, tw_buffer** tiles,
                            tw_buffer** error) {
  return guarded(error, tiles, [&] {
    return new_buffer_of(inside(generator).select(std::string(need_text(word, "word"))));
  });
}

tw_code tw_generator_files(const tw_generator* generator, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_path_list(inside(generator).files()); });
}

tw_code tw_generator_warnings(const tw_generator* generator, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(generator).warnings())); });
}

tw_code tw_generator_inspect(const tw_generator* generator, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(generator).inspect())); });
}

tw_code tw_generator_contact_sheet(const tw_generator* generator, int32_t scale, tw_buffer** rgba,
                                   int32_t* width, int32_t* height, tw_buffer** error) {
  return guarded(error, rgba, [&] {
    return new_picture(inside(generator).contact_sheet(scale), width, height);
  });
}

tw_code tw_generator_save_rules(const tw_generator* generator, const char* path, int32_t scale,
                                tw_buffer** error) {
  return guarded(error,
                 [&] { saved_files() = inside(generator).save_rules(need_path(path), scale); });
}

tw_code tw_generator_check(const tw_generator* generator, const int32_t* cells, size_t count,
                           const char* options, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] {
    const CheckOptions made = check_options_of(options);
    return new_buffer(to_json(inside(generator).check(need_array(cells, count, "cells"), made)));
  });
}

tw_code tw_generator_check_file(const tw_generator* generator, const char* path,
                                const char* options, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] {
    return new_buffer(to_json(inside(generator).check(need_path(path), check_options_of(options))));
  });
}

tw_code tw_generator_adopt(const tw_generator* generator, const int32_t* cells, size_t count,
                           const char* options, tw_result** result, tw_buffer** error) {
  return guarded(error, result, [&] {
    const CheckOptions made = check_options_of(options);
    return new tw_result{inside(generator).adopt(need_array(cells, count, "cells"), made)};
  });
}

}  // extern "C"
}  // namespace tilewright::c
