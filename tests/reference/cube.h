#pragma once

#include "engine/core/matrix.h"
#include "engine/core/table.h"

namespace calotype::test {

/// Tetrahedral interpolation among side³ RGB triples, over 0 to 1.
Vector3 throughCube(const Table& cube, int side, Vector3 rgb);

} // namespace calotype::test
