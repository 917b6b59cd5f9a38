#include <algorithm>
#include <memory>

#include "c/boundary.hpp"

namespace tilewright::c {

static_assert(TW_AXES_GLTF == static_cast<int>(Convention::gltf) &&
              TW_AXES_BLENDER == static_cast<int>(Convention::blender) &&
              TW_AXES_UNITY == static_cast<int>(Convention::unity));

extern "C" {

tw_code tw_result_status(const tw_result* result, tw_status* status, tw_buffer** error) {
  return guarded(error, status,
                 [&] { return static_cast<tw_status>(inside(result).report().status); });
}

tw_code tw_result_size(const tw_result* result, int32_t* size, size_t* dims, tw_buffer** error) {
  return guarded(error, [&] { give_size(inside(result).size(), size, dims); });
}

tw_code tw_result_tiles(const tw_result* result, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(result).tiles())); });
}

tw_code tw_result_cells(const tw_result* result, const int32_t** cells, size_t* count,
                        tw_buffer** error) {
  offer(count, 0);
  return guarded(error, cells, [&] {
    need(count, "count") = inside(result).cells().size();
    return inside(result).cells().data();
  });
}

tw_code tw_result_report(const tw_result* result, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(result).report())); });
}

tw_code tw_result_message(const tw_result* result, tw_buffer** text, tw_buffer** error) {
  return guarded(error, text, [&] { return new_buffer(inside(result).report().message); });
}

tw_code tw_result_picture(const tw_result* result, int32_t scale, tw_buffer** rgba, int32_t* width,
                          int32_t* height, tw_buffer** error) {
  return guarded(error, rgba,
                 [&] { return new_picture(inside(result).picture(scale), width, height); });
}

tw_code tw_result_explanation_picture(const tw_result* result, int32_t scale, tw_buffer** rgba,
                                      int32_t* width, int32_t* height, tw_buffer** error) {
  return guarded(error, rgba, [&] {
    return new_picture(inside(result).explanation_picture(scale), width, height);
  });
}

tw_code tw_result_play_picture(const tw_result* result, int32_t scale, tw_buffer** rgba,
                               int32_t* width, int32_t* height, tw_buffer** error) {
  return guarded(error, rgba,
                 [&] { return new_picture(inside(result).play_picture(scale), width, height); });
}

tw_code tw_result_placements(const tw_result* result, tw_axes axes, tw_buffer** cells,
                             tw_buffer** matrices, double* origin, tw_buffer** error) {
  offer(matrices, nullptr);
  return guarded(error, cells, [&] {
    const Placements placed =
        inside(result).placements(need_choice(axes, Convention::unity, "axes"));
    std::vector<std::int32_t> indexes;
    std::vector<float> numbers;
    for (const PlacedPiece& piece : placed.pieces) {
      indexes.insert(indexes.end(), {piece.cell, piece.tile});
      numbers.insert(numbers.end(), piece.matrix.begin(), piece.matrix.end());
    }
    if (origin != nullptr) std::ranges::copy(placed.origin, origin);
    tw_buffer*& second = need(matrices, "matrices");
    std::unique_ptr<tw_buffer> first(new_buffer_of(indexes));
    second = new_buffer_of(numbers);
    return first.release();
  });
}

tw_code tw_result_save(const tw_result* result, const char* path, int32_t scale,
                       tw_buffer** error) {
  return guarded(error, [&] { saved_files() = inside(result).save(need_path(path), scale); });
}

tw_code tw_saved_files(tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [] { return new_path_list(saved_files()); });
}

tw_code tw_result_encode(const tw_result* result, const char* format, int32_t scale,
                         tw_buffer** bytes, tw_buffer** error) {
  return guarded(error, bytes, [&] {
    return new_buffer(inside(result).encode(need_text(format, "format"), scale));
  });
}

tw_code tw_result_count_solutions(const tw_result* result, uint64_t limit, tw_progress progress,
                                  void* user, uint64_t* count, int32_t* exact, tw_buffer** error) {
  return guarded(error, count, [&] {
    std::int32_t& is_exact = need(exact, "exact");
    if (limit == 0) throw InputError("limit: it must be at least 1");
    const SolutionCount found = inside(result).count_solutions(limit, progress_of(progress, user));
    is_exact = found.exact ? 1 : 0;
    return found.count;
  });
}

void tw_result_free(tw_result* result) {
  delete result;
}

}  // extern "C"
}  // namespace tilewright::c
