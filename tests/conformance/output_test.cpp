#include "engine/color/soft_proof.h"
#include "tests/conformance/checks.h"

// The engine's own steps after the modules, which have no table to be found in.

namespace calotype::test {
namespace {

void expectEveryPromise(const RenderRequest& request) {
    expectBothDevicesMatchReference(request);
    expectRegionsEqualWhole(request);
    expectTilesEqualWhole(request);
}

TEST(OutputSteps, EnlargingAndSharpening) {
    RenderRequest request = neutralRequest(photoOf(busyScene({41, 30})));
    request.size = Size{97, 71};
    request.sharpening = {.sigma = 1.1, .amount = 1.5};
    expectEveryPromise(request);
}

TEST(OutputSteps, ASoftProof) {
    RenderRequest request =
        with(neutralRequest(photoOf(busyScene({83, 61}))), "output", {{"compress_gamut", true}});
    request.space = proofedSpace(*request.space, {.profile = "adobe-rgb"});
    expectEveryPromise(request);
}

} // namespace
} // namespace calotype::test
