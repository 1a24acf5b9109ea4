#include "engine/lab/stages.h"
#include "modules/builtin.h"
#include "tests/support/rendering.h"

namespace calotype::test {
namespace {

TEST(Stages, AModuleAloneKeepsWhatComesBeforeItAndTheFrame) {
    const RenderRequest before =
        with(with(neutralRequest(photoOf(busyScene({40, 30}), PhotoKind::Bayer)), "resize"), "exposure");
    const RenderRequest all = with(with(before, "tone_map"), "sobel");
    EXPECT_EQ(editUpTo(builtinModules(), all.edit, "exposure"), before.edit);
    EXPECT_EQ(editUpTo(builtinModules(), all.edit, "sobel"), all.edit);
}

} // namespace
} // namespace calotype::test
