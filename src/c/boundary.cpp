#include "c/boundary.hpp"

#include <exception>
#include <new>
#include <stdexcept>

#include "tilewright/patience.hpp"

namespace tilewright::c {
namespace {

constexpr const char* out_of_memory = "there is not enough memory; lower the size";

class NullError : public InputError {
 public:
  using InputError::InputError;
};

struct Cancelled : std::exception {};

tw_code report(tw_code code, const char* message, tw_buffer** error) noexcept {
  try {
    if (error != nullptr) *error = new_buffer(message);
  } catch (const std::bad_alloc&) {
    return TW_ERROR_MEMORY;
  }
  return code;
}

}  // namespace

void refuse_null(const char* name) {
  throw NullError(fmt::format("{} is null", name));
}

const tw_canceller*& heeded_canceller() {
  thread_local const tw_canceller* canceller = nullptr;
  return canceller;
}

void run_heedfully(const std::function<void()>& body) {
  const tw_canceller* canceller = heeded_canceller();
  if (canceller == nullptr) {
    body();
  } else if (run_within({.go_on = [&] { return !canceller->cancelled; }}, body) !=
             Ending::finished) {
    throw Cancelled();
  }
}

tw_code report_exception(tw_buffer** error) noexcept {
  try {
    throw;
  } catch (const Cancelled&) {
    return report(TW_ERROR_CANCELLED, "cancelled", error);
  } catch (const NullError& thrown) {
    return report(TW_ERROR_NULL, thrown.what(), error);
  } catch (const InputError& thrown) {
    return report(TW_ERROR_INPUT, thrown.what(), error);
  } catch (const std::filesystem::filesystem_error& thrown) {
    return report(TW_ERROR_INPUT, thrown.what(), error);
  } catch (const std::bad_alloc&) {
    return report(TW_ERROR_MEMORY, out_of_memory, error);
  } catch (const std::length_error&) {
    return report(TW_ERROR_MEMORY, out_of_memory, error);
  } catch (const std::exception& thrown) {
    return report(TW_ERROR_INTERNAL, thrown.what(), error);
  } catch (...) {
    return report(TW_ERROR_INTERNAL, "something was thrown that is no exception of ours", error);
  }
}

tw_buffer* new_buffer(std::string_view bytes) {
  std::vector<char> copy;
  copy.reserve(bytes.size() + 1);
  copy.assign(bytes.begin(), bytes.end());
  copy.push_back('\0');
  return new tw_buffer{std::move(copy)};
}

tw_buffer* new_path_list(const std::vector<std::filesystem::path>& paths) {
  std::vector<std::string> names;
  for (const std::filesystem::path& path : paths) {
    const std::u8string text = path.u8string();
    names.emplace_back(text.begin(), text.end());
  }
  return new_buffer(to_json(names));
}

std::vector<std::filesystem::path>& saved_files() {
  thread_local std::vector<std::filesystem::path> files;
  return files;
}

tw_buffer* new_picture(const Picture& picture, std::int32_t* width, std::int32_t* height) {
  need(width, "width") = picture.width;
  need(height, "height") = picture.height;
  return new_buffer_of(picture.rgba);
}

void give_size(const std::vector<int>& sides, std::int32_t* size, std::size_t* dims) {
  const std::span all = need_array(size, TW_MAX_DIMS, "size");
  need(dims, "dims") = sides.size();
  for (std::size_t axis = 0; axis < all.size(); ++axis) {
    all[axis] = axis < sides.size() ? sides[axis] : 1;
  }
}

tw_generator* new_generator(Generator generator, Options defaults) {
  std::vector<TileVariant> variants = generator.variants();
  return new tw_generator{std::move(generator), std::move(defaults), std::move(variants)};
}

Progress progress_of(tw_progress progress, void* user) {
  if (progress == nullptr) return {};
  return [=](double share) { return progress(share, user) != 0; };
}

Options call_options(const tw_generator* generator, std::uint64_t seed, const char* json,
                     Purpose call) {
  Options options = parse_options(text_or_empty(json), call, need(generator, "generator").defaults);
  options.search.seed = seed;
  return options;
}

}  // namespace tilewright::c
