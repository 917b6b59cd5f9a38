#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "formats/io/companions.hpp"
#include "formats/io/output_file.hpp"

namespace tilewright {

/// The files of one result, which take their places together and destroy nothing else.
///
/// An output may replace any file but an input. A companion may replace only a file that was
/// written for one of these outputs, has not been edited since, and is used by no other file near
/// it. Where it may not, the companions take another stem: town.2.mtl for town.mtl.
class OutputSet {
 public:
  using Path = std::filesystem::path;

  explicit OutputSet(std::vector<Path> inputs, std::shared_ptr<CompanionUsers> users = nullptr);
  OutputSet(const OutputSet&) = delete;
  OutputSet& operator=(const OutputSet&) = delete;
  ~OutputSet();

  /// Fails if the path's folder is missing, or the path is a folder or one of the inputs.
  void check(const Path& output) const;
  /// Checks it too. Every output is opened before any is given companions.
  OutputFile& open(const Path& output);
  CompanionSink beside(const Path& output);

  /// Also removes the outputs' former companions that nothing needs. Gives the outputs, and then
  /// their companions.
  std::vector<Path> commit();

 private:
  struct Placed {
    Path folder;
    Companion companion;

    [[nodiscard]] Path path() const { return folder / companion.name; }
  };

  /// The companions that an output had before this run.
  struct Former {
    Path folder;
    std::string stem;
    CompanionNotes notes;
  };

  PlacedCompanions place(const Path& output, const CompanionsFor& make);
  /// By a companion of this run.
  [[nodiscard]] bool is_taken(const Path& path) const;
  [[nodiscard]] bool is_free(const Placed& wanted);
  /// Whether the file may be replaced or removed.
  [[nodiscard]] bool is_spare(const Placed& present);
  [[nodiscard]] bool is_shared(const Former& former);
  void write(Placed wanted);
  void remove_stale(const Former& former);

  std::vector<Path> inputs_;
  std::shared_ptr<CompanionUsers> users_;
  std::vector<Path> outputs_;
  std::vector<Former> former_;
  std::vector<Placed> companions_;
  /// The fingerprints of the files that were in the companions' places.
  std::set<std::string> met_;
  std::vector<Path> new_folders_;
  /// The outputs, and then the companions.
  std::deque<OutputFile> files_;
};

using Encoder = std::function<void(const Sink&, const CompanionSink&)>;

/// A set of one output.
std::vector<std::filesystem::path> write_output(std::vector<std::filesystem::path> inputs,
                                                const std::filesystem::path& output,
                                                const Encoder& encode);

}  // namespace tilewright
