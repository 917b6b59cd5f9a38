// Levenberg-Marquardt, which converges even where some ties follow from the others.
#include "continuous/ties.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright::continuous {
namespace {

using Numbers = std::vector<double>;

constexpr double exact_enough = 1e-14;
/// How freely a normal turns, where a plane slides by 1.
constexpr double give_of_normals = 0.1;

double inner(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The unknowns are the normals, the offsets, and each tie's own point or direction, in that order.
class Equations {
 public:
  Equations(const Frame& frame, const Ties& ties) : frame_(frame), ties_(ties) {
    for (const Vec normal : frame.normals) append(normal);
    for (const Plane& plane : frame.planes) values_.push_back(plane.offset);
    for (const Ties::Meeting& meeting : ties.meetings) append(meeting.at);
    for (const Ties::Sheaf& sheaf : ties.sheaves) append(sheaf.way);
    give_.assign(values_.size(), 1);
  }

  void hold_plane(std::size_t plane) { give_[offset_of(plane)] = 0; }

  void loosen_normals(double give) {
    for (std::size_t i = 0; i < offset_of(0); ++i) {
      give_[i] = values_[i] == 0 || std::abs(values_[i]) == 1 ? 0 : give;
    }
  }

  bool solve(Frame& frame) {
    constexpr double least_gain = 0.9;
    for (double before = endless;;) {
      linearise();
      const double error = std::sqrt(inner(errors_, errors_));
      if (error <= exact_enough) break;
      if (!(error < least_gain * before)) {
        if (error > 100 * exact_enough) return false;
        break;
      }
      before = error;
      const Numbers step = pulled(multipliers(std::max(error * error / 100, 1e-14)));
      for (std::size_t i = 0; i < step.size(); ++i) values_[i] -= give_[i] * step[i];
    }
    for (std::size_t i = 0; i < frame.normals.size(); ++i) frame.normals[i] = vector_at(3 * i);
    for (std::size_t i = 0; i < frame.planes.size(); ++i) {
      frame.planes[i].offset = values_[offset_of(i)];
    }
    return true;
  }

 private:
  struct Slope {
    std::size_t row;
    std::size_t column;
    double value;
  };

  void append(Vec vector) { values_.insert(values_.end(), {vector.x, vector.y, vector.z}); }
  [[nodiscard]] Vec vector_at(std::size_t i) const {
    return {values_[i], values_[i + 1], values_[i + 2]};
  }
  [[nodiscard]] std::size_t offset_of(std::size_t plane) const {
    return 3 * frame_.normals.size() + plane;
  }

  /// Adds a term to the last row.
  void add_term(std::size_t column, double factor) {
    slopes_.push_back({errors_.size() - 1, column, factor * give_[column]});
    errors_.back() += factor * values_[column];
  }

  /// Starts a row with the product of a normal and another unknown vector.
  void add_product(std::size_t family, std::size_t other) {
    errors_.push_back(0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      add_term(3 * family + axis, values_[other + axis]);
      slopes_.push_back({errors_.size() - 1, other + axis, values_[3 * family + axis]});
    }
  }

  void linearise() {
    slopes_.clear();
    errors_.clear();
    std::size_t own = offset_of(frame_.planes.size());
    for (const Ties::Meeting& meeting : ties_.meetings) {
      for (const Index plane : meeting.planes) {
        add_product(frame_.planes[plane].family, own);
        add_term(offset_of(plane), -1);
      }
      own += 3;
    }
    for (const Ties::Sheaf& sheaf : ties_.sheaves) {
      for (const Index family : sheaf.families) add_product(family, own);
      own += 3;
    }
    for (const Ties::Sum& sum : ties_.sums) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        errors_.push_back(0);
        for (const auto& [family, factor] : sum) add_term(3 * std::size_t{family} + axis, factor);
      }
    }
  }

  /// The transposed slopes times a number for each row.
  [[nodiscard]] Numbers pulled(const Numbers& rows) const {
    Numbers columns(values_.size());
    for (const Slope& slope : slopes_) columns[slope.column] += slope.value * rows[slope.row];
    return columns;
  }

  /// Solves the damped normal equations by conjugate gradients.
  [[nodiscard]] Numbers multipliers(double damping) const {
    Numbers found(errors_.size());
    Numbers rest = errors_;
    Numbers way = rest;
    double left = inner(rest, rest);
    const double goal = std::max(left * 1e-8, exact_enough * exact_enough / 4);
    for (std::size_t turn = 0; turn < 2 * rest.size() + 20 && left > goal; ++turn) {
      checkpoint();
      const Numbers columns = pulled(way);
      Numbers image = way;
      for (double& value : image) value *= damping;
      for (const Slope& slope : slopes_) image[slope.row] += slope.value * columns[slope.column];
      const double stride = left / inner(way, image);
      for (std::size_t i = 0; i < rest.size(); ++i) {
        found[i] += stride * way[i];
        rest[i] -= stride * image[i];
      }
      const double before = std::exchange(left, inner(rest, rest));
      for (std::size_t i = 0; i < rest.size(); ++i) way[i] = rest[i] + left / before * way[i];
    }
    return found;
  }

  const Frame& frame_;
  const Ties& ties_;
  Numbers values_;
  Numbers give_;
  std::vector<Slope> slopes_;
  Numbers errors_;
};

}  // namespace

bool tighten(Frame& frame, const Ties& ties) {
  Equations equations(frame, ties);
  equations.loosen_normals(give_of_normals);
  return equations.solve(frame);
}

bool slide(Frame& frame, const Ties& ties, const std::vector<bool>& held) {
  Equations equations(frame, ties);
  equations.loosen_normals(0);
  for (std::size_t plane = 0; plane < held.size(); ++plane) {
    if (held[plane]) equations.hold_plane(plane);
  }
  return equations.solve(frame);
}

}  // namespace tilewright::continuous
