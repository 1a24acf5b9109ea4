#include "tests/cli/program.h"

#include <filesystem>

namespace calotype::test {
namespace {

using SnapshotCommand = ProgramTest;

TEST_F(SnapshotCommand, HistoryListsThemAndStepGoesToOneByName) {
    std::filesystem::copy_file(sourceFile("tests/document/fixtures/format1_snapshots.json"),
                               folder / "a.dng.calotype.json");
    EXPECT_TRUE(says(succeed("edit a.dng --step 'No curves' --history"),
                     {"* 724214966a123f5d", "# 724214966a123f5d  No curves\n"}));
    expectRefusal(1, "edit a.dng --step 'Snapshot 2'", {"no step Snapshot 2"});
}

} // namespace
} // namespace calotype::test
