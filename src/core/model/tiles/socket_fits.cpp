#include "model/tiles/socket_fits.hpp"

#include <algorithm>

namespace tilewright {

SocketFits::SocketFits(const Fits& fits) {
  for (const auto& [label, others] : fits) {
    for (const std::string& other : others) {
      partners_[label].insert(other);
      partners_[other].insert(label);
      if (!fits.contains(other)) partners_[other].insert(other);
    }
  }
}

bool SocketFits::is_loose(const Socket& socket) const {
  return std::ranges::any_of(socket, [&](const std::string& label) {
    return label == any_label || partners_.contains(label);
  });
}

bool SocketFits::fit(const std::string& one, const std::string& other) const {
  if (one == any_label || other == any_label) return true;
  const auto row = partners_.find(one);
  return row == partners_.end() ? one == other : row->second.contains(other);
}

bool SocketFits::fit(const Socket& one, const Socket& other) const {
  if (one.empty() || other.empty()) return false;
  if (!is_loose(one) && !is_loose(other)) return one == other;
  if (one.size() != other.size() && one.size() > 1 && other.size() > 1) return false;
  for (std::size_t at = 0; at < std::max(one.size(), other.size()); ++at) {
    if (!fit(one[at % one.size()], other[at % other.size()])) return false;
  }
  return true;
}

Socket SocketFits::partner(Socket socket) const {
  for (std::string& label : socket) {
    if (!fit(label, label)) label = *partners_.at(label).begin();
  }
  return socket;
}

}  // namespace tilewright
