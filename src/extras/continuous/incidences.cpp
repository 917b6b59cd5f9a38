// Levenberg-Marquardt, which converges even where some equations follow from the others.
#include "continuous/incidences.hpp"

#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright::continuous {
namespace {

using Numbers = std::vector<double>;

constexpr double exact_enough = 1e-14;
/// How freely a normal turns, where a plane slides by 1.
constexpr double freedom_of_normals = 0.1;

double inner(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The unknowns are the normals, the offsets, and each incidence's own point or direction, in that
/// order.
class Equations {
 public:
  Equations(const Frame& frame, const Incidences& incidences, const std::vector<bool>& held)
      : frame_(frame), incidences_(incidences) {
    for (const Vec normal : frame.normals) append(normal);
    for (const Plane& plane : frame.planes) values_.push_back(plane.offset);
    for (const Incidences::Meeting& meeting : incidences.meetings) append(meeting.at);
    for (const Incidences::Sheaf& sheaf : incidences.sheaves) append(sheaf.way);
    freedom_.assign(values_.size(), 1);
    for (std::size_t i = 0; i < offset_of(0); ++i) {
      const bool fixed = !held.empty() || values_[i] == 0 || std::abs(values_[i]) == 1;
      freedom_[i] = fixed ? 0 : freedom_of_normals;
    }
    for (std::size_t plane = 0; plane < held.size(); ++plane) {
      if (held[plane]) freedom_[offset_of(plane)] = 0;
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
      const Numbers step = transposed_times(multipliers(std::max(error * error / 100, 1e-14)));
      for (std::size_t i = 0; i < step.size(); ++i) values_[i] -= freedom_[i] * step[i];
    }
    for (std::size_t i = 0; i < frame.normals.size(); ++i) frame.normals[i] = vector_at(3 * i);
    for (std::size_t i = 0; i < frame.planes.size(); ++i) {
      frame.planes[i].offset = values_[offset_of(i)];
    }
    return true;
  }

 private:
  struct Derivative {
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
    jacobian_.push_back({errors_.size() - 1, column, factor * freedom_[column]});
    errors_.back() += factor * values_[column];
  }

  /// Starts a row with the product of a normal and another unknown vector.
  void add_product(std::size_t family, std::size_t other) {
    errors_.push_back(0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      add_term(3 * family + axis, values_[other + axis]);
      jacobian_.push_back({errors_.size() - 1, other + axis, values_[3 * family + axis]});
    }
  }

  void linearise() {
    jacobian_.clear();
    errors_.clear();
    std::size_t own = offset_of(frame_.planes.size());
    for (const Incidences::Meeting& meeting : incidences_.meetings) {
      for (const Index plane : meeting.planes) {
        add_product(frame_.planes[plane].family, own);
        add_term(offset_of(plane), -1);
      }
      own += 3;
    }
    for (const Incidences::Sheaf& sheaf : incidences_.sheaves) {
      for (const Index family : sheaf.families) add_product(family, own);
      own += 3;
    }
    for (const Incidences::Sum& sum : incidences_.sums) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        errors_.push_back(0);
        for (const auto& [family, factor] : sum) add_term(3 * std::size_t{family} + axis, factor);
      }
    }
  }

  /// The transposed Jacobian times a number for each row.
  [[nodiscard]] Numbers transposed_times(const Numbers& rows) const {
    Numbers columns(values_.size());
    for (const Derivative& entry : jacobian_)
      columns[entry.column] += entry.value * rows[entry.row];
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
      const Numbers columns = transposed_times(way);
      Numbers image = way;
      for (double& value : image) value *= damping;
      for (const Derivative& entry : jacobian_)
        image[entry.row] += entry.value * columns[entry.column];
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
  const Incidences& incidences_;
  Numbers values_;
  Numbers freedom_;  ///< how freely each unknown moves
  std::vector<Derivative> jacobian_;
  Numbers errors_;
};

}  // namespace

bool satisfy(Frame& frame, const Incidences& incidences, const std::vector<bool>& held) {
  return Equations(frame, incidences, held).solve(frame);
}

}  // namespace tilewright::continuous
