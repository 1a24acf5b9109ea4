#include "engine/assets/lut.h"

#include "engine/color/standard_space.h"
#include "tests/reference/cube.h"
#include "tests/reference/reference.h"

namespace calotype::test {
namespace {

Vector3 placeInRange(const Lut::Part& part, Vector3 codes) {
    for (int c = 0; c < 3; ++c)
        codes[c] = std::clamp((codes[c] - part.low[c]) / (part.high[c] - part.low[c]), 0.0, 1.0);
    return codes;
}

Vector3 lookedUp(const Lut& table, Vector3 codes) {
    if (const int side = table.curves.side; side > 0) {
        codes = placeInRange(table.curves, codes);
        for (int c = 0; c < 3; ++c) {
            const int below = std::min(static_cast<int>(codes[c] * (side - 1)), side - 2);
            const auto entries = table.curves.triples.values().subspan(3 * below + c);
            codes[c] = entries[0] + (entries[3] - entries[0]) * (codes[c] * (side - 1) - below);
        }
    }
    const Lut::Part& cube = table.cube;
    return cube.side > 0 ? throughCube(cube.triples, cube.side, placeInRange(cube, codes)) : codes;
}

Picture withLut(const Picture& in, const Values& values, const RenderRequest& request) {
    const auto table =
        std::static_pointer_cast<const Lut>(loadAsset(Lut::type, *request.photo, values.choice("file")));
    if (!table)
        return in;
    const bool isVideo = values.choice("space") == "rec709";
    const StandardSpace& space = *findStandardSpace(isVideo ? "srgb" : values.choice("space"));
    const PowerCurve curve = isVideo ? PowerCurve{.exponent = 1 / 2.4} : space.curve;
    const Matrix3 workingFromLinear = space.workingFromLinear();
    return in.mapColors([&](Vector3 rgb) {
        rgb = workingFromLinear.inverse() * rgb;
        for (double& value : rgb)
            value = codeFromLinear(curve, value);
        const Vector3 looked = lookedUp(*table, rgb);
        for (int c = 0; c < 3; ++c)
            rgb[c] = linearFromCode(curve, std::lerp(rgb[c], looked[c], values.number("amount") / 100));
        return workingFromLinear * rgb;
    });
}

const Reference lut("lut", withLut);

} // namespace
} // namespace calotype::test
