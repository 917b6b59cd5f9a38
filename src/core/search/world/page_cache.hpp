// The pages of a world that were used most lately.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include "search/strategy.hpp"

namespace tilewright {

struct PageKey {
  int layer = 0;
  std::array<std::int64_t, 2> at{};  ///< in pages

  auto operator<=>(const PageKey&) const = default;
};

using Page = std::shared_ptr<const Assignment>;

/// Any thread may use it.
class PageCache {
 public:
  explicit PageCache(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// Null if it is not here.
  Page find(const PageKey& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = places_.find(key);
    if (found == places_.end()) return nullptr;
    newest_first_.splice(newest_first_.begin(), newest_first_, found->second);
    return found->second->second;
  }

  void insert(const PageKey& key, const Page& page) {
    const std::scoped_lock lock(mutex_);
    if (places_.contains(key)) return;
    places_[key] = newest_first_.emplace(newest_first_.begin(), key, page);
    bytes_ += bytes_of(page);
    while (bytes_ > max_bytes_) {
      bytes_ -= bytes_of(newest_first_.back().second);
      places_.erase(newest_first_.back().first);
      newest_first_.pop_back();
    }
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    newest_first_.clear();
    places_.clear();
    bytes_ = 0;
  }

  std::size_t bytes() {
    const std::scoped_lock lock(mutex_);
    return bytes_;
  }

 private:
  using Entries = std::list<std::pair<PageKey, Page>>;

  static std::size_t bytes_of(const Page& page) {
    return page->tiles.size() * sizeof(Tile) + page->origins.size() * sizeof(Origin);
  }

  std::mutex mutex_;
  Entries newest_first_;
  std::map<PageKey, Entries::iterator> places_;
  std::size_t bytes_ = 0;
  std::size_t max_bytes_;
};

}  // namespace tilewright
