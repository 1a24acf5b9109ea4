#include "tests/support/environment.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <vector>

namespace calotype::test {
namespace {

std::vector<char*> entriesOf(char** list) {
    std::vector<char*> entries;
    for (; *list != nullptr; ++list)
        entries.push_back(*list);
    return entries;
}

TEST(DetachedEnvironment, ADriversVariableLeavesTheListThatIsBeingRead) {
    const ScopedVariable earlier("CALOTYPE_TEST_EARLIER", "1");
    detachEnvironment();
    char** const beingRead = environ;
    const std::vector<char*> before = entriesOf(beingRead);

    const ScopedVariable added("CALOTYPE_TEST_ADDED", "2");
    EXPECT_EQ(entriesOf(beingRead), before);
    EXPECT_EQ(environmentValue("CALOTYPE_TEST_EARLIER"), "1");
    EXPECT_EQ(environmentValue("CALOTYPE_TEST_ADDED"), "2");
}

} // namespace
} // namespace calotype::test
