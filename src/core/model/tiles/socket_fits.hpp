// Which sockets fit besides those that are the same: by the wildcard, and by the recipe's `fits`.
#pragma once

#include <set>

#include "tilewright/tiles.hpp"

namespace tilewright {

class SocketFits {
 public:
  SocketFits() = default;
  explicit SocketFits(const Fits& fits);

  /// Whether it has the wildcard or a label of the table. Two sockets of which neither is loose fit
  /// only if they are the same.
  [[nodiscard]] bool is_loose(const Socket& socket) const;
  /// Both are read in one direction. Beside a loose socket, one label runs along the whole side.
  [[nodiscard]] bool fit(const Socket& one, const Socket& other) const;
  /// One of those that fit it.
  [[nodiscard]] Socket partner(Socket socket) const;

 private:
  [[nodiscard]] bool fit(const std::string& one, const std::string& other) const;

  /// For each label of the table, all that it fits.
  std::map<std::string, std::set<std::string>> partners_;
};

}  // namespace tilewright
