// The version, buffers, cancellers and samples.
#include "c/boundary.hpp"

namespace tilewright::c {
namespace {

static_assert(TW_UNDECIDED == Result::undecided && TW_ABSENT == Result::absent);

std::int32_t ask_canceller(double share, void* user) {
  auto* const canceller = static_cast<tw_canceller*>(user);
  if (canceller == nullptr) return 1;
  canceller->share = share;
  return canceller->cancelled ? 0 : 1;
}

std::string next_place(const tw_samples& samples) {
  return fmt::format("samples[{}]", samples.list.size());
}

}  // namespace

// With C linkage, each of these is the function that the header declares outside any namespace.
extern "C" {

const char* tw_version() {
  return version().data();
}

int32_t tw_algorithm() {
  return algorithm();
}

tw_code tw_draw_seed(uint64_t* seed, tw_buffer** error) {
  return guarded(error, seed, draw_seed);
}

const char* tw_buffer_data(const tw_buffer* buffer) {
  return buffer == nullptr ? "" : buffer->bytes.data();
}

size_t tw_buffer_size(const tw_buffer* buffer) {
  return buffer == nullptr ? 0 : buffer->bytes.size() - 1;
}

void tw_buffer_free(tw_buffer* buffer) {
  delete buffer;
}

tw_code tw_encode_png(const uint8_t* rgba, size_t bytes, int32_t width, int32_t height,
                      tw_buffer** png, tw_buffer** error) {
  return guarded(error, png, [&] {
    return new_buffer(to_png(picture_of(width, height, need_array(rgba, bytes, "rgba"), "rgba")));
  });
}

tw_code tw_canceller_new(tw_canceller** canceller, tw_progress* progress, tw_buffer** error) {
  return guarded(error, canceller, [&] {
    need(progress, "progress") = ask_canceller;
    return new tw_canceller;
  });
}

void tw_canceller_cancel(tw_canceller* canceller) {
  if (canceller != nullptr) canceller->cancelled = true;
}

void tw_canceller_heed(tw_canceller* canceller) {
  heeded_canceller() = canceller;
}

double tw_canceller_share(const tw_canceller* canceller) {
  return canceller == nullptr ? 0 : canceller->share.load();
}

void tw_canceller_free(tw_canceller* canceller) {
  delete canceller;
}

tw_code tw_samples_new(tw_samples** samples, tw_buffer** error) {
  return guarded(error, samples, [] { return new tw_samples; });
}

tw_code tw_samples_add_labels(tw_samples* samples, const int32_t* size, size_t dims,
                              const int32_t* labels, size_t count, const char* names,
                              tw_buffer** error) {
  return guarded(error, [&] {
    const std::string place = next_place(need(samples, "samples"));
    if (dims < 1 || dims > TW_MAX_DIMS) {
      throw InputError(
          fmt::format("a sample has from 1 to {} dimensions, not {}", int{TW_MAX_DIMS}, dims));
    }
    samples->list.emplace_back(
        sample_of(need_array(size, dims, "size"), need_array(labels, count, "labels"),
                  names != nullptr ? parse_names(names) : std::vector<std::string>(), place));
  });
}

tw_code tw_samples_add_pixels(tw_samples* samples, const uint8_t* rgba, size_t bytes, int32_t width,
                              int32_t height, tw_buffer** error) {
  return guarded(error, [&] {
    const std::string place = next_place(need(samples, "samples"));
    samples->list.push_back(sample_of(width, height, need_array(rgba, bytes, "rgba"), place));
  });
}

void tw_samples_free(tw_samples* samples) {
  delete samples;
}

}  // extern "C"
}  // namespace tilewright::c
