#pragma once

#include "engine/geometry/crop.h"
#include "engine/geometry/lens_bend.h"

namespace calotype {

/// From positions in a result back to those in a picture that lies as the sensor does: through a projection,
/// then through the lens.
struct PositionMap {
    /// Far outside the picture a projection reaches its horizon. Depths count as at least this.
    static constexpr double leastDepth = 1.0 / 16;

    /// Its last row gives the depth, which is 1 in the middle of the picture.
    Matrix3 projection;
    LensBend lens;
    Point center;     ///< Of the lens.
    Point unit{1, 1}; ///< How far its radius of 1 reaches along each axis.

    bool isAffine() const;

    Point operator()(Point position, int channel = 1) const;
    /// The position whose green comes from `source`.
    Point inverse(Point source) const;
    /// Holds all three colours of every position in `area`.
    Edges boundsOf(Edges area) const;

    /// This map, with an affine one before it.
    PositionMap after(const Matrix3& first) const;
    /// This map, followed by a Matrix3::scaling().
    PositionMap then(const Matrix3& scaling) const;
    /// Between pixels' numbers, as kernels count: their centres lie half a pixel into the positions.
    PositionMap betweenPixels() const;
    /// What the map is at a depth of 1 and without the lens.
    Matrix3 affinePart() const;

    bool operator==(const PositionMap& other) const;
};

/// The point under a projection.
Point projected(const Matrix3& projection, Point point);

} // namespace calotype
