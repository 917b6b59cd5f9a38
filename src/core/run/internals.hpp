// The way between the public classes and what they hold, which is closed to users.
#pragma once

#include <memory>
#include <utility>

#include "tilewright/continuous.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

struct Internals {
  static Generator generator_of(std::shared_ptr<const Source> source) {
    return Generator(std::move(source));
  }
  static const std::shared_ptr<const Source>& source_of(const Generator& generator) {
    return generator.source_;
  }
  static Run run_of(std::shared_ptr<RunState> run) { return Run(std::move(run)); }
  static Result result_of(std::shared_ptr<const RunState> run) { return Result(std::move(run)); }
  static const GrownShapes& grown_of(const Shapes& solved) { return *solved.grown_; }
};

}  // namespace tilewright
