#include "tests/reference/reference.h"
#include "tests/reference/warp.h"

namespace calotype::test {
namespace {

Picture turnedOntoCanvas(const Picture& in, const Values& values, const RenderRequest& request) {
    const Geometry geometry = geometryFor(request);
    if (geometry.isCorrected())
        return in; // It has been through the one warp.
    const Rect canvas = geometry.canvas();
    const double angle = values.number("angle") * std::acos(-1.0) / 180;

    // From the centre of the result's picture back to the centre of the sensor.
    Matrix3 back = Matrix3::fromRows({std::cos(angle), std::sin(angle), 0},
                                     {-std::sin(angle), std::cos(angle), 0}, {0, 0, 1});
    back = Matrix3::scaling(values.flag("flip_horizontal") ? -1 : 1, values.flag("flip_vertical") ? -1 : 1) *
           back;
    for (int turned = 0; turned < std::stoi(values.choice("turn")); turned += 90)
        back = Matrix3::fromRows({0, 1, 0}, {-1, 0, 0}, {0, 0, 1}) * back;

    return Picture(canvas.size(), 3).withValues([&](int x, int y, int channel) {
        const Vector3 offset = back * Vector3{canvas.x + x + 0.5 - geometry.picture().width / 2.0,
                                              canvas.y + y + 0.5 - geometry.picture().height / 2.0, 0};
        return cubicAt(in, {offset[0] + in.size().width / 2.0, offset[1] + in.size().height / 2.0}, channel,
                       request.photo->orientation >= 5);
    });
}

const Reference crop("crop", turnedOntoCanvas);

} // namespace
} // namespace calotype::test
