#include "tests/reference/cube.h"

#include <algorithm>

namespace calotype::test {

/// Walks from the cell's first corner to its last, along the axis with the largest fraction first.
Vector3 throughCube(const Table& cube, int side, Vector3 rgb) {
    std::array<int, 3> corner{};
    for (int axis = 0; axis < 3; ++axis) {
        rgb[axis] = std::clamp(rgb[axis], 0.0, 1.0) * (side - 1);
        corner[axis] = std::min(static_cast<int>(rgb[axis]), side - 2);
        rgb[axis] -= corner[axis];
    }
    const auto valueAtCorner = [&] {
        const auto entry =
            cube.values().subspan(std::size_t{3} * ((corner[2] * side + corner[1]) * side + corner[0]));
        return Vector3{entry[0], entry[1], entry[2]};
    };
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, [&](int a, int b) { return rgb[a] > rgb[b]; });
    Vector3 result = valueAtCorner();
    for (const int axis : axes) {
        const Vector3 before = valueAtCorner();
        ++corner[axis];
        for (int channel = 0; channel < 3; ++channel)
            result[channel] += (valueAtCorner()[channel] - before[channel]) * rgb[axis];
    }
    return result;
}

} // namespace calotype::test
