#include "formats/io/files.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>

#include "base/limits.hpp"
#include "formats/io/output_file.hpp"
#include "refusal.hpp"
#include "scratch_folder.hpp"

namespace tilewright {
namespace {

TEST(Files, AnOutputChangesNothingUntilItIsCommitted) {
  ScratchFolder folder;
  const auto path = folder.write("a.txt", "old");
  {
    OutputFile abandoned(path);
    abandoned.write("half");
    OutputFile finished(path);
    finished.write("new");
    EXPECT_EQ(read_file(path), "old");
    finished.commit();
  }
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(folder.names(), std::set<std::string>{"a.txt"});
}

TEST(Files, ErrorsNameTheFile) {
  ScratchFolder folder;
  EXPECT_THAT([&] { read_file(folder / "a.csv"); }, is_refused("a.csv: cannot read the file"));
  EXPECT_THAT([&] { const OutputFile file(folder / "no/a.csv"); },
              is_refused("a.csv: cannot write"));
  std::filesystem::resize_file(folder.write("huge.csv", ""), limits::file_bytes + 1);
  EXPECT_THAT([&] { read_file(folder / "huge.csv"); }, is_refused("past the limit of 1024 MiB"));
}

}  // namespace
}  // namespace tilewright
