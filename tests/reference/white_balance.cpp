#include "engine/color/illuminant.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

Picture rebalance(const Picture& in, const Values& values, const RenderRequest& request) {
    const Chromaticity light =
        Illuminant{values.number("temperature"), values.number("tint")}.eased().chromaticity();
    const Matrix3 xyzFromRgb = workingPrimaries.xyzFromRgb();
    const Matrix3 change = xyzFromRgb.inverse() * adaptation(light, whiteAsShot(*request.photo)) * xyzFromRgb;
    return in.mapColors([&](const Vector3& rgb) { return change * rgb; });
}

const Reference whiteBalance("white_balance", rebalance);

} // namespace
} // namespace calotype::test
