// The handles of the C interface, and what each function does with its arguments and its errors:
//
//   tw_code tw_result_report(const tw_result* result, tw_buffer** json, tw_buffer** error) {
//     return guarded(error, json, [&] {
//       return new_buffer(to_json(inside(result).report()));
//     });
//   }
#pragma once

#include <fmt/format.h>
#include <atomic>
#include <functional>

#include "tilewright/tilewright.h"
#include "tilewright/tilewright.hpp"

// NOLINTBEGIN(readability-identifier-naming): the C header names these.

struct tw_buffer {
  /// Ends with a zero that is not counted. Unlike a short string's, these bytes are always aligned.
  std::vector<char> bytes;
};

struct tw_canceller {
  std::atomic<bool> cancelled{false};
  std::atomic<double> share{0};
};

struct tw_samples {
  std::vector<tilewright::SampleData> list;
};

struct tw_generator {
  static constexpr const char* noun = "generator";
  tilewright::Generator object;
  /// For its searches and worlds.
  tilewright::Options defaults;
  /// Kept so that their names can be lent.
  std::vector<tilewright::TileVariant> variants;
};

struct tw_run {
  static constexpr const char* noun = "run";
  tilewright::Run object;
  std::atomic<bool> cancelled{false};
};

struct tw_result {
  static constexpr const char* noun = "result";
  tilewright::Result object;
};

struct tw_world {
  static constexpr const char* noun = "world";
  tilewright::World object;
};

// NOLINTEND(readability-identifier-naming)

namespace tilewright::c {

[[noreturn]] void refuse_null(const char* name);

/// For an enumeration of C's whose values run from 0 to `last`.
template <typename Enum>
Enum need_choice(int value, Enum last, const char* name) {
  if (value >= 0 && value <= static_cast<int>(last)) return static_cast<Enum>(value);
  throw InputError(fmt::format("{0}: {1} is no tw_{0}", name, value));
}

/// Call it while an exception is being handled. Gives its code, and its message if that is wanted.
tw_code report_exception(tw_buffer** error) noexcept;

template <typename Value>
Value& need(Value* pointer, const char* name) {
  if (pointer == nullptr) refuse_null(name);
  return *pointer;
}

/// An empty array may be null.
template <typename Value>
std::span<Value> need_array(Value* first, std::size_t count, const char* name) {
  return {count == 0 ? first : &need(first, name), count};
}

inline std::string_view need_text(const char* text, const char* name) {
  return &need(text, name);
}

inline std::string_view text_or_empty(const char* text) {
  return text == nullptr ? "" : text;
}

inline std::filesystem::path need_path(const char* path) {
  return path_named(need_text(path, "path"));
}

/// The C++ object that a handle holds. The handle's `noun` names it if it is null.
template <typename Handle>
auto& inside(Handle* handle) {
  return need(handle, Handle::noun).object;
}

/// Fills an out-parameter that may be null.
template <typename Target, typename Value>
void offer(Target* target, const Value& value) {
  if (target != nullptr) *target = static_cast<Target>(value);
}

/// What may cancel any call on this thread, or null.
const tw_canceller*& heeded_canceller();

/// Throws an exception of its own if the heeded canceller cuts the body short.
void run_heedfully(const std::function<void()>& body);

/// Lets no exception out.
template <typename Body>
tw_code guarded(tw_buffer** error, const Body& body) noexcept {
  offer(error, nullptr);
  try {
    run_heedfully(std::cref(body));
    return TW_OK;
  } catch (...) {
    return report_exception(error);
  }
}

/// The same, where the body returns the answer. After a failure that is null or 0.
template <typename Answer, typename Body>
tw_code guarded(tw_buffer** error, Answer* answer, const Body& body) noexcept {
  return guarded(error, [&] {
    need(answer, "the place for the answer") = {};
    *answer = body();
  });
}

tw_buffer* new_buffer(std::string_view bytes);

/// Of numbers, or of structs that hold only numbers.
template <typename Number>
tw_buffer* new_buffer_of(const std::vector<Number>& numbers) {
  return new_buffer(
      {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
}

/// A JSON list.
tw_buffer* new_path_list(const std::vector<std::filesystem::path>& paths);

/// What this thread's latest save wrote.
std::vector<std::filesystem::path>& saved_files();

tw_buffer* new_picture(const Picture& picture, std::int32_t* width, std::int32_t* height);

void give_size(const std::vector<int>& sides, std::int32_t* size, std::size_t* dims);

tw_generator* new_generator(Generator generator, Options defaults);

/// Empty if the callback is null.
Progress progress_of(tw_progress progress, void* user);

/// The generator's defaults, overridden by these options, which may be null.
Options call_options(const tw_generator* generator, std::uint64_t seed, const char* json,
                     Purpose call = Purpose::new_search);

}  // namespace tilewright::c
