#include "tests/modules/detail_helpers.h"

namespace calotype::test {
namespace {

constexpr Vector3 purpleFringe{0.16, 0.06, 0.26};
constexpr Vector3 greenFringe{0.06, 0.2, 0.09};

/// How much of its colour is left to a stripe between a dark branch and what lies `beyond`.
double colorLeftToStripe(const Vector3& color, int width, double beyond, const Values& values = {}) {
    const Picture scene = Picture::generate({64, 4}, [&](int x, int) {
        const double grey = x < 20 ? 0.02 : beyond;
        return x >= 20 && x < 20 + width ? color : Vector3{grey, grey, grey};
    });
    const auto spread = [](const Vector3& rgb) {
        return std::ranges::max(rgb) - std::ranges::min(rgb);
    };
    return spread(render(with(neutralRequest(photoOf(scene)), "defringe", values)).rgb(19 + width, 1)) /
           spread(color);
}

TEST(Defringe, TakesPurpleAndGreenRimsFromABrightEdge) {
    EXPECT_LT(colorLeftToStripe(purpleFringe, 3, 1), 0.1);
    EXPECT_LT(colorLeftToStripe(greenFringe, 3, 1), 0.1);
    EXPECT_GT(colorLeftToStripe(greenFringe, 3, 1, {{"green", 0.0}}), 0.99);
}

TEST(Defringe, LeavesObjectsOtherHuesAndDimEdges) {
    EXPECT_GT(colorLeftToStripe(purpleFringe, 12, 1), 0.99) << "a purple object against the sky";
    EXPECT_GT(colorLeftToStripe({0.3, 0.12, 0.03}, 3, 1), 0.99) << "a brown twig";
    EXPECT_GT(colorLeftToStripe(purpleFringe, 3, 0.05), 0.99) << "a purple thread in the shade";
}

} // namespace
} // namespace calotype::test
