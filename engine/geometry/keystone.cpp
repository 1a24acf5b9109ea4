#include "engine/geometry/keystone.h"

#include <cmath>
#include <numbers>
#include <optional>

namespace calotype {

namespace {

/// Half the diagonal of 35 mm film.
constexpr double filmRadiusMm = 21.633;
/// No corner is enlarged more than eight times as much as the middle.
constexpr double leastCornerDepth = 0.125;

double dotOf(const Vector3& a, const Vector3& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Vector3 crossOf(const Vector3& a, const Vector3& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

double lengthOf(const Vector3& v) {
    return std::sqrt(dotOf(v, v));
}

/// Of length 1, and not against that axis.
Vector3 unitAlong(const Vector3& v, int axis) {
    const double length = std::copysign(lengthOf(v), v[axis]);
    return {v[0] / length, v[1] / length, v[2] / length};
}

/// By the right-hand rule.
Matrix3 turnAbout(int axis, double degrees) {
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    const double angle = degrees * std::numbers::pi / 180;
    Matrix3 turn;
    turn.rows[first][first] = turn.rows[second][second] = std::cos(angle);
    turn.rows[second][first] = std::sin(angle);
    turn.rows[first][second] = -std::sin(angle);
    return turn;
}

/// The picture as the camera sees it: at a distance of 1, with its middle straight ahead.
struct ImagePlane {
    Matrix3 fromPicture;
    Point half;

    ImagePlane(Size picture, double focalLength) {
        const double pixel = filmRadiusMm / focalLength * 2 / std::hypot(picture.width, picture.height);
        half = {picture.width * pixel / 2, picture.height * pixel / 2};
        fromPicture = Matrix3::scaling(pixel, pixel, -half.x, -half.y);
    }

    std::array<Vector3, 4> corners() const {
        return {{{-half.x, -half.y, 1}, {half.x, -half.y, 1}, {half.x, half.y, 1}, {-half.x, half.y, 1}}};
    }

    /// The most by which a corner's depth differs from the middle's.
    double depthSpread(const Matrix3& view) const {
        return std::abs(view.rows[2][0]) * half.x + std::abs(view.rows[2][1]) * half.y;
    }

    bool isAhead(const Matrix3& view) const {
        return depthSpread(view) < (1 - leastCornerDepth) * view.rows[2][2];
    }
};

/// The guides along one axis, as the normals of their planes through the camera.
struct GuideBundle {
    int axis;
    std::vector<Vector3> normals;

    /// Where they meet, if there are two different ones.
    std::optional<Vector3> vanishing() const {
        Vector3 sum{};
        for (std::size_t i = 0; i < normals.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Vector3 meeting = crossOf(normals[i], normals[j]);
                for (int k = 0; k < 3; ++k)
                    sum[k] += meeting[axis] < 0 ? -meeting[k] : meeting[k];
            }
        }
        return lengthOf(sum) > 1e-3 ? std::optional(unitAlong(sum, axis)) : std::nullopt;
    }

    /// The direction of the first guide within the image plane.
    Vector3 flatDirection() const { return unitAlong(crossOf(normals.front(), {0, 0, 1}), axis); }

    /// Their direction, at right angles to the other axis. A guide on the horizon tells nothing of it.
    Vector3 squareTo(const Vector3& other) const {
        const Vector3 alongGuide = normals.empty() ? Vector3() : crossOf(normals.front(), other);
        return unitAlong(lengthOf(alongGuide) > 0.1 ? alongGuide : crossOf(other, {0, 0, 1}), axis);
    }
};

/// The scene's directions to the right and down.
std::pair<Vector3, Vector3> sceneAxes(const GuideBundle& level, const GuideBundle& upright) {
    const std::optional<Vector3> across = level.vanishing();
    const std::optional<Vector3> down = upright.vanishing();
    if (down)
        return {across ? *across : level.squareTo(*down), *down};
    if (across)
        return {*across, upright.squareTo(*across)};
    return {level.normals.empty() ? level.squareTo(upright.flatDirection()) : level.flatDirection(),
            upright.normals.empty() ? upright.squareTo(level.flatDirection()) : upright.flatDirection()};
}

/// The view in which the guides are upright and level.
std::optional<Matrix3> guidedView(const std::vector<Guide>& guides, const ImagePlane& plane) {
    GuideBundle level{.axis = 0};
    GuideBundle upright{.axis = 1};
    for (const Guide& guide : guides) {
        const Vector3 normal = crossOf(plane.fromPicture * Vector3{guide.from.x, guide.from.y, 1},
                                       plane.fromPicture * Vector3{guide.to.x, guide.to.y, 1});
        if (lengthOf(normal) > 1e-9)
            (guide.isUpright() ? upright : level).normals.push_back(unitAlong(normal, 0));
    }
    if (level.normals.size() + upright.normals.size() < 2)
        return Matrix3();
    const auto [across, down] = sceneAxes(level, upright);
    const Vector3 ahead = crossOf(across, down);
    if (!(ahead[2] > 0.1))
        return std::nullopt;
    const Matrix3 view = Matrix3::fromRows({across[0], down[0], ahead[0]}, {across[1], down[1], ahead[1]},
                                           {across[2], down[2], ahead[2]})
                             .inverse();
    return plane.isAhead(view) ? std::optional(view) : std::nullopt;
}

/// Eases the perspective where its horizon would come too near the picture.
Matrix3 keptAhead(Matrix3 view, const ImagePlane& plane) {
    if (!plane.isAhead(view))
        view.rows[2][2] = plane.depthSpread(view) / (1 - leastCornerDepth);
    return view;
}

/// The largest scale of the picture's own rectangle that holds nothing but picture, around where `spot` goes.
double roomAround(Point spot, const Matrix3& view, const ImagePlane& plane) {
    const Matrix3 back = view.inverse();
    const Point center = projected(view, spot);
    const Vector3 start = back * Vector3{center.x, center.y, 1};
    double crowding = 0;
    for (const Vector3& edge :
         {Vector3{1, 0, plane.half.x}, {-1, 0, plane.half.x}, {0, 1, plane.half.y}, {0, -1, plane.half.y}}) {
        for (const Vector3& corner : plane.corners())
            crowding = std::max(crowding,
                                -dotOf(edge, back * Vector3{corner[0], corner[1], 0}) / dotOf(edge, start));
    }
    return 1 / crowding;
}

/// The spot that ends up amid the four corners.
Point middleSpot(const Matrix3& view, const ImagePlane& plane) {
    Vector3 sum{};
    for (const Vector3& corner : plane.corners()) {
        for (int k = 0; k < 3; ++k)
            sum[k] += corner[k] / dotOf(view.rows[2], corner);
    }
    return {sum[0] / sum[2], sum[1] / sum[2]};
}

} // namespace

bool Guide::isUpright() const {
    return std::abs(to.y - from.y) > std::abs(to.x - from.x);
}

std::vector<Guide> guidesOnCanvas(const Numbers& value, const Geometry& geometry) {
    const auto point = [&](std::size_t at) {
        return geometry.toCanvas(
            {value[at] * geometry.sensor().width, value[at + 1] * geometry.sensor().height});
    };
    std::vector<Guide> guides;
    for (std::size_t at = 0; at + 4 <= value.size(); at += 4)
        guides.push_back({point(at), point(at + 2)});
    return guides;
}

Matrix3 Keystone::projection(Size picture) const {
    const ImagePlane plane(picture, focalLength);
    const Matrix3 turned = turnAbout(2, rotation) * turnAbout(1, horizontal) * turnAbout(0, -vertical) *
                           guidedView(guides, plane).value_or(Matrix3());
    const Matrix3 view = keptAhead(Matrix3::scaling(1, stretch) * turned, plane);
    // Exactly, so that such a picture is not resampled.
    if (view == Matrix3() && zoom == 1 && offset.x == 0 && offset.y == 0)
        return {};

    const Point middle = middleSpot(view, plane);
    const Point spot{std::lerp(middle.x, std::copysign(plane.half.x, -offset.x), std::abs(offset.x) / 2),
                     std::lerp(middle.y, std::copysign(plane.half.y, -offset.y), std::abs(offset.y) / 2)};
    const double scale = std::min(roomAround(middle, view, plane) / zoom, roomAround(spot, view, plane));
    const Point center = projected(view, spot);
    return plane.fromPicture.inverse() * view.inverse() * Matrix3::scaling(scale, scale, center.x, center.y) *
           plane.fromPicture;
}

} // namespace calotype
