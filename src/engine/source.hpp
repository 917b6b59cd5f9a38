#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/content.hpp"
#include "model/model.hpp"
#include "render/picture.hpp"
#include "search/search.hpp"
#include "verify/verifier.hpp"

namespace tilewright {

class Chart;
class FileReader;
class Source;

/// What a source owes to the files that it came from.
struct SourceFiles {
  /// The inputs, and all that they name.
  std::vector<std::filesystem::path> read;
  /// Draws a finished map as the program that wrote the files would. Null where ours will do.
  Image (*draw)(const Source&, const Map&, int scale) = nullptr;
  /// What reads a file that is named later, and where its path starts.
  const FileReader* reader = nullptr;
  std::filesystem::path folder;
  /// The map of which a part is rolled again. A result may take its place, as that is an edit of
  /// it.
  std::filesystem::path rerolled;
  /// An option gave the size or the wrapping, so a file that is checked is meant as a whole map.
  bool edges_by_option = false;
};

/// A recipe with all that is compiled from it. Runs on any threads share it.
class Source {
 public:
  explicit Source(Content content, SourceFiles files = {});
  /// The same rules on the grid of a part of a world. It shares what is compiled.
  Source(const Source& whole, Grid grid);

  /// That of a changed recipe, with the same files.
  [[nodiscard]] std::shared_ptr<const Source> with(Content changed) const;
  /// The same rules, not compiled again, under other steering. That has the same groups and coarse
  /// map. `read` are the files of both.
  [[nodiscard]] std::shared_ptr<const Source> steered(
      Steering steering, std::vector<std::filesystem::path> read) const;
  /// The same, with these cells kept in place of any others.
  [[nodiscard]] std::shared_ptr<const Source> keeping(Painting partial) const;

  [[nodiscard]] const Content& content() const { return compiled_->content; }
  /// That of its results.
  [[nodiscard]] const Grid& grid() const { return part_ ? *part_ : content().grid; }
  [[nodiscard]] const Model& model() const { return compiled_->rules->model; }
  [[nodiscard]] const Verifier& verifier() const { return compiled_->verifier; }
  [[nodiscard]] const SourceFiles& files() const { return files_; }
  [[nodiscard]] ModelType type() const;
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

  /// For a map that the search calls solved. Returns the pairs checked, or throws an InternalError.
  [[nodiscard]] std::uint64_t verify(const Map& map, const RunContext& context) const;

  /// Throws an InputError if the art could not be read, or the scale is out of range.
  [[nodiscard]] Style style(int scale) const;
  /// Of its picture at scale 1. Made when first asked for, and throws as `style` does.
  [[nodiscard]] std::shared_ptr<const Chart> chart() const;

 private:
  /// What does not depend on the steering.
  struct Shared {
    explicit Shared(Model from) : model(std::move(from)) {}

    Model model;
    mutable std::mutex mutex;
    mutable std::map<Instructions, std::shared_ptr<const Tables>> tables;
    mutable std::shared_ptr<const Exemplar> exemplar;
    mutable std::shared_ptr<const Chart> chart;
  };

  /// It never moves, since the verifier refers to the recipe.
  struct Compiled {
    explicit Compiled(Content from);
    Compiled(const std::shared_ptr<const Compiled>& like, Content from);

    /// Whose recipe the verifier's rules refer to, if not to this one's.
    std::shared_ptr<const Compiled> first;
    Content content;
    std::shared_ptr<const Shared> rules;
    Verifier verifier;
  };

  [[nodiscard]] std::shared_ptr<const Tables> tables(Instructions instructions) const;

  std::shared_ptr<const Compiled> compiled_;
  std::optional<Grid> part_;
  SourceFiles files_;
  std::shared_ptr<const Source> coarse_;
  std::optional<Background> background_;

  mutable std::mutex mutex_;
  mutable std::map<Instructions, std::shared_ptr<const Prepared>> prepared_;
};

}  // namespace tilewright
