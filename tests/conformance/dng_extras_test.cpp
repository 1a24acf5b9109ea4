// What the file decides, and no parameter.

#include "tests/conformance/checks.h"
#include "tests/support/dng_extras.h"

namespace calotype::test {
namespace {

TEST(DngExtras, MatchTheirReferences) {
    for (const PhotoKind kind : {PhotoKind::Bayer, PhotoKind::XTrans, PhotoKind::LinearRaw}) {
        SCOPED_TRACE(nameOf(kind));
        const RenderRequest request = with(neutralRequest(withDngExtras(photoOf(busyScene({83, 61}), kind))),
                                           "camera_color", {{"look_table", true}});
        expectBothDevicesMatchReference(request);
        expectEveryInstructionSetMatchesReference(request);
        expectRegionsEqualWhole(request);
        expectTilesEqualWhole(request);
        expectBothDevicesMatchReference(with(request, "tone", {{"shadows", 50.0}}));
    }
}

} // namespace
} // namespace calotype::test
