#include "engine/geometry/position_map.h"

#include <cmath>
#include <limits>
#include <vector>

namespace calotype {

namespace {

double depthAt(const PositionMap& map, Point position) {
    const Vector3& row = map.projection.rows[2];
    return row[0] * position.x + row[1] * position.y + row[2];
}

/// From the lens's centre and in its units, before it bends.
Point idealOffset(const PositionMap& map, Point position) {
    const Vector3 at = map.projection * Vector3{position.x, position.y, 1};
    const double depth = std::max(at[2], PositionMap::leastDepth);
    return {(at[0] - map.center.x * at[2]) / (depth * map.unit.x),
            (at[1] - map.center.y * at[2]) / (depth * map.unit.y)};
}

double radiusOf(Point offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}

Point throughLens(const PositionMap& map, Point offset, int channel) {
    const double factor = map.lens.factor(radiusOf(offset), channel);
    return {map.center.x + offset.x * factor * map.unit.x, map.center.y + offset.y * factor * map.unit.y};
}

Point pointBetween(Point from, Point to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void widen(Edges& bounds, Point point) {
    bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y), std::max(bounds.right, point.x),
              std::max(bounds.bottom, point.y)};
}

/// The corners of what the projection makes of a rectangle, whose sides get a kink at the least depth.
std::vector<Point> idealOutline(const PositionMap& map, const std::array<Point, 4>& corners) {
    std::vector<Point> outline;
    Point previous = corners.back();
    for (const Point corner : corners) {
        const double before = depthAt(map, previous) - PositionMap::leastDepth;
        const double now = depthAt(map, corner) - PositionMap::leastDepth;
        if (before * now < 0)
            outline.push_back(idealOffset(map, pointBetween(previous, corner, before / (before - now))));
        outline.push_back(idealOffset(map, corner));
        previous = corner;
    }
    return outline;
}

/// Takes in samples of the bent line, and returns how far it may stray between them.
double widenByLine(Edges& bounds, const PositionMap& map, Point from, Point to) {
    const int steps = static_cast<int>(std::clamp(radiusOf({to.x - from.x, to.y - from.y}) * 16, 2.0, 256.0));
    std::array<Point, 3> last{};
    double stray = 0;
    for (int i = 0; i <= steps; ++i) {
        const Point offset = pointBetween(from, to, static_cast<double>(i) / steps);
        last = {last[1], last[2], throughLens(map, offset, 1)};
        for (const Point point : {throughLens(map, offset, 0), last[2], throughLens(map, offset, 2)})
            widen(bounds, point);
        if (i >= 2)
            stray = std::max({stray, std::abs(last[0].x - 2 * last[1].x + last[2].x) / 2,
                              std::abs(last[0].y - 2 * last[1].y + last[2].y) / 2});
    }
    return stray;
}

} // namespace

Point projected(const Matrix3& projection, Point point) {
    const Vector3 at = projection * Vector3{point.x, point.y, 1};
    return {at[0] / at[2], at[1] / at[2]};
}

bool PositionMap::isAffine() const {
    const Vector3& depth = projection.rows[2];
    return depth[0] == 0 && depth[1] == 0 && std::abs(depth[2] - 1) < 1e-12 && lens == LensBend();
}

Point PositionMap::operator()(Point position, int channel) const {
    return throughLens(*this, idealOffset(*this, position), channel);
}

Point PositionMap::inverse(Point source) const {
    const Point offset{source.x - center.x, source.y - center.y};
    const double shrink = 1 / lens.factor(lens.idealRadius(radiusOf({offset.x / unit.x, offset.y / unit.y})));
    return projected(projection.inverse(), {center.x + offset.x * shrink, center.y + offset.y * shrink});
}

Edges PositionMap::boundsOf(Edges area) const {
    constexpr double far = std::numeric_limits<double>::infinity();
    const std::array<Point, 4> corners{
        {{area.left, area.top}, {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}}};
    Edges bounds{far, far, -far, -far};
    if (isAffine()) {
        for (const Point corner : corners)
            widen(bounds, projected(projection, corner));
        return bounds;
    }
    const std::vector<Point> outline = idealOutline(*this, corners);
    double margin = 0;
    for (std::size_t i = 0; i < outline.size(); ++i)
        margin = std::max(margin, widenByLine(bounds, *this, outline[i], outline[(i + 1) % outline.size()]));
    return {bounds.left - margin, bounds.top - margin, bounds.right + margin, bounds.bottom + margin};
}

PositionMap PositionMap::after(const Matrix3& first) const {
    return {projection * first, lens, center, unit};
}

PositionMap PositionMap::then(const Matrix3& scaling) const {
    return {scaling * projection,
            lens,
            projected(scaling, center),
            {unit.x * scaling.rows[0][0], unit.y * scaling.rows[1][1]}};
}

PositionMap PositionMap::betweenPixels() const {
    return then(Matrix3::scaling(1, 1, -0.5, -0.5)).after(Matrix3::scaling(1, 1, 0.5, 0.5));
}

Matrix3 PositionMap::affinePart() const {
    const Vector3 depth{projection.rows[2][0], projection.rows[2][1], projection.rows[2][2] - 1};
    Matrix3 affine;
    for (int i = 0; i < 3; ++i) {
        affine.rows[0][i] = projection.rows[0][i] - center.x * depth[i];
        affine.rows[1][i] = projection.rows[1][i] - center.y * depth[i];
    }
    return affine;
}

bool PositionMap::operator==(const PositionMap& other) const {
    return projection == other.projection && lens == other.lens &&
           std::array{center.x, center.y, unit.x, unit.y} ==
               std::array{other.center.x, other.center.y, other.unit.x, other.unit.y};
}

} // namespace calotype
