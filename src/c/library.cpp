// The version, buffers, cancellers and samples.
#include "base/fail.hpp"
#include "c/boundary.hpp"
#include "json/json_node.hpp"
#include "recipe/from_memory.hpp"

namespace tilewright::c {
namespace {

static_assert(TW_UNDECIDED == Result::undecided && TW_ABSENT == Result::absent);

std::int32_t ask_canceller(double share, void* user) {
  auto* const canceller = static_cast<tw_canceller*>(user);
  if (canceller == nullptr) return 1;
  canceller->share = share;
  return canceller->cancelled ? 0 : 1;
}

std::vector<std::string> parse_label_names(std::string_view json) {
  const Json tree = parse_json(json, "names");
  std::vector<std::string> names;
  for (const JsonNode& name : JsonNode(tree, "names").items()) names.push_back(name.label());
  if (names.empty()) fail("names", "the list is empty");
  return names;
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
  return guarded(error, png,
                 [&] { return new_buffer(to_png(picture_of(rgba, bytes, width, height))); });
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
    std::vector<SampleData>& list = need(samples, "samples").list;
    if (dims < 1 || dims > TW_MAX_DIMS) {
      fail("", "a sample has from 1 to {} dimensions, not {}", int{TW_MAX_DIMS}, dims);
    }
    const auto sides = need_array(size, dims, "size");
    // Before the labels are read, since a wrong count may run past their end.
    shape_of_labels(sides, count, sample_place(list.size()));
    const auto cells = need_array(labels, count, "labels");
    Labels sample{{sides.begin(), sides.end()}, {cells.begin(), cells.end()}};
    if (names != nullptr) sample.names = parse_label_names(names);
    check_sample(sample, sample_place(list.size()));
    list.emplace_back(std::move(sample));
  });
}

tw_code tw_samples_add_pixels(tw_samples* samples, const uint8_t* rgba, size_t bytes, int32_t width,
                              int32_t height, tw_buffer** error) {
  return guarded(error, [&] {
    std::vector<SampleData>& list = need(samples, "samples").list;
    check_pixel_sample(width, height, bytes, sample_place(list.size()));
    list.emplace_back(picture_of(rgba, bytes, width, height));
  });
}

void tw_samples_free(tw_samples* samples) {
  delete samples;
}

}  // extern "C"
}  // namespace tilewright::c
