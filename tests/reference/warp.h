#pragma once

#include "engine/geometry/geometry.h"
#include "tests/support/picture.h"

namespace calotype::test {

/// The limit on undershoot makes the order count: the sensor's rows come first, which are the columns of a
/// `transposed` picture.
double cubicAt(const Picture& in, Point position, int channel, bool transposed = false);

/// The one resampling, where lens or perspective take part. The engine says in doubles where each pixel comes
/// from; the tests of those modules check that against lensfun and a pinhole camera.
Picture correctedOntoCanvas(const Picture& sensor, const Geometry& geometry);

} // namespace calotype::test
