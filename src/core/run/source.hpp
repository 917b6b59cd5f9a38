#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "content/content.hpp"
#include "explain/explain.hpp"
#include "model/model.hpp"
#include "search/search.hpp"
#include "verify/verifier.hpp"

namespace tilewright {

class CellGeometry;
/// What a source owes to the files that it came from. The core only carries it along.
struct SourceFiles;

/// A recipe with all that is compiled from it. Runs on any threads share it.
class Source {
 public:
  explicit Source(Content content, std::shared_ptr<const SourceFiles> files = nullptr);
  /// The same rules on the grid of a part of a world. It shares what is compiled.
  Source(const Source& whole, Grid grid);

  /// That of a changed recipe, with the same files.
  [[nodiscard]] std::shared_ptr<const Source> with(Content changed) const;
  /// The same rules, not compiled again, under other steering. That has the same groups and coarse
  /// map.
  [[nodiscard]] std::shared_ptr<const Source> steered(
      Steering steering, std::shared_ptr<const SourceFiles> files) const;

  [[nodiscard]] const Content& content() const { return steered_->content; }
  /// That of its results.
  [[nodiscard]] const Grid& grid() const { return part_ ? *part_ : content().grid; }
  [[nodiscard]] const Model& model() const { return steered_->rules->model; }
  [[nodiscard]] const Verifier& verifier() const { return steered_->verifier; }
  [[nodiscard]] const std::shared_ptr<const SourceFiles>& files() const { return files_; }
  [[nodiscard]] Compiled compiled() const { return {content(), model()}; }
  [[nodiscard]] ModelType type() const { return content().model_type(); }
  /// Null unless the coarse map is generated.
  [[nodiscard]] const std::shared_ptr<const Source>& coarse() const { return coarse_; }
  /// If one was given.
  [[nodiscard]] const std::optional<Background>& background() const { return background_; }

  /// Made when first asked for, since checking and inspecting need none, and kept unless it depends
  /// on the context.
  [[nodiscard]] std::shared_ptr<const Prepared> prepared(Instructions instructions,
                                                         const RunContext& context) const;

  /// It has no exemplar unless the recipe copies its samples. That is made when first asked for.
  [[nodiscard]] Likeness likeness() const;

  /// For a map that the search calls solved. Throws an InternalError if it is not.
  [[nodiscard]] Verdict verify(const Map& map, const RunContext& context) const;

  /// Keeps what `make` gives, which is where the cells lie in a picture, for all with these rules.
  [[nodiscard]] std::shared_ptr<const CellGeometry> geometry(
      const std::function<std::shared_ptr<const CellGeometry>()>& make) const;

 private:
  /// What does not depend on the steering.
  struct Shared {
    explicit Shared(Model from) : model(std::move(from)) {}

    Model model;
    mutable std::mutex mutex;
    mutable std::map<Instructions, std::shared_ptr<const Tables>> tables;
    mutable std::shared_ptr<const Exemplar> exemplar;
    mutable std::shared_ptr<const CellGeometry> geometry;
  };

  /// It never moves, since the verifier refers to the recipe.
  struct Steered {
    explicit Steered(Content from);
    Steered(const std::shared_ptr<const Steered>& like, Content from);

    /// Whose recipe the verifier's rules refer to, if not to this one's.
    std::shared_ptr<const Steered> first;
    Content content;
    std::shared_ptr<const Shared> rules;
    Verifier verifier;
  };

  [[nodiscard]] std::shared_ptr<const Tables> tables(Instructions instructions) const;

  std::shared_ptr<const Steered> steered_;
  std::optional<Grid> part_;
  std::shared_ptr<const SourceFiles> files_;
  std::shared_ptr<const Source> coarse_;
  std::optional<Background> background_;

  mutable std::mutex mutex_;
  mutable std::map<Instructions, std::shared_ptr<const Prepared>> prepared_;
};

/// Checks the constraints and regions of `more`, and puts them after the source's own.
std::shared_ptr<const Source> steered_further(const Source& source, Steering more,
                                              std::shared_ptr<const SourceFiles> files);

}  // namespace tilewright
