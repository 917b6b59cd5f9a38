#pragma once

#include <deque>

#include "formats/io/companions.hpp"
#include "formats/io/output_file.hpp"
#include "formats/io/sink.hpp"

namespace tilewright {

/// The files of one result, which take their places together and destroy nothing else.
///
/// An output may replace any file but an input. A companion may replace only a file that was
/// written for one of these outputs, has not been edited since, and is used by no other file near
/// it. Where it may not, the companions take another stem: town.2.mtl for town.mtl.
class OutputSet {
 public:
  explicit OutputSet(std::vector<fs::path> inputs, std::shared_ptr<CompanionUsers> users = nullptr);
  OutputSet(const OutputSet&) = delete;
  OutputSet& operator=(const OutputSet&) = delete;
  ~OutputSet();

  /// Fails if the path's folder is missing, or the path is a folder or one of the inputs.
  void check(const fs::path& output) const;
  /// Checks it too. Every output is opened before any is given companions.
  Sink open(const fs::path& output);
  CompanionSink beside(const fs::path& output);

  /// Also removes the outputs' former companions that nothing needs. Gives the outputs, and then
  /// their companions.
  std::vector<fs::path> commit();

 private:
  struct Placed {
    fs::path folder;
    Companion companion;

    [[nodiscard]] fs::path path() const { return folder / companion.name; }
  };

  /// The companions that an output had before this run.
  struct Former {
    fs::path folder;
    std::string stem;
    CompanionNotes notes;
  };

  PlacedCompanions place(const fs::path& output, const CompanionsFor& make);
  /// By a companion of this run.
  [[nodiscard]] bool is_taken(const fs::path& path) const;
  [[nodiscard]] bool is_free(const Placed& wanted);
  /// Whether the file that is there now may be replaced or removed.
  [[nodiscard]] bool is_spare(const fs::path& folder, const std::string& name);
  [[nodiscard]] bool is_shared(const Former& former);
  void write(Placed wanted);
  void remove_stale(const Former& former);

  std::vector<fs::path> inputs_;
  std::shared_ptr<CompanionUsers> users_;
  std::vector<fs::path> outputs_;
  std::vector<Former> former_;
  std::vector<Placed> companions_;
  /// The fingerprints of the files that were in the companions' places.
  std::set<std::string> met_;
  std::vector<fs::path> new_folders_;
  /// The outputs, and then the companions.
  std::deque<OutputFile> files_;
};

}  // namespace tilewright
