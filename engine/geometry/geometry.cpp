#include "engine/geometry/geometry.h"

#include <cmath>
#include <limits>

namespace calotype {

namespace {

int nearestPixel(double position) {
    return static_cast<int>(std::lround(position));
}

// Both forgive the rounding in a position that is meant to be whole.
int pixelBefore(double position) {
    return static_cast<int>(std::floor(position + 1e-6));
}
int pixelAfter(double position) {
    return static_cast<int>(std::ceil(position - 1e-6));
}

} // namespace

Size fitInside(Size size, Size box) {
    const double scale = std::min(
        {1.0, static_cast<double>(box.width) / size.width, static_cast<double>(box.height) / size.height});
    return {std::max(nearestPixel(size.width * scale), 1), std::max(nearestPixel(size.height * scale), 1)};
}

Geometry::Geometry(Size sensor, int exifOrientation)
    : sensor_(sensor),
      picture_(sensor),
      frame_(Rect::of(sensor)),
      box_{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()} {
    const double radius = std::hypot(sensor.width, sensor.height) / 2;
    corrections_.center = {sensor.width / 2.0, sensor.height / 2.0};
    corrections_.unit = {radius, radius};
    constexpr std::array quarters{0, 0, 2, 2, 1, 1, 3, 3};
    constexpr std::array mirrored{false, true, false, true, true, false, true, false};
    turnClockwise(quarters.at(exifOrientation - 1));
    if (mirrored.at(exifOrientation - 1))
        flipHorizontally();
}

void Geometry::correctLens(const LensBend& bend) {
    corrections_.lens = bend.filling(sensor_);
}

void Geometry::correctPerspective(const Matrix3& projection) {
    Matrix3& all = corrections_.projection;
    all = all * canvasFromSensor_.inverse() * projection * canvasFromSensor_;
    const double depth = (all * Vector3{corrections_.center.x, corrections_.center.y, 1})[2];
    for (Vector3& row : all.rows)
        for (double& entry : row)
            entry /= depth;
}

void Geometry::reorient(const Matrix3& move, Size picture) {
    canvasFromSensor_ = move * canvasFromSensor_;
    picture_ = picture;
    frame_ = Rect::of(picture);
}

void Geometry::turnClockwise(int quarters) {
    for (int i = 0; i < quarters; ++i)
        reorient(Matrix3::fromRows({0, -1, static_cast<double>(picture_.height)}, {1, 0, 0}, {0, 0, 1}),
                 {picture_.height, picture_.width});
}

void Geometry::flipHorizontally() {
    reorient(Matrix3::scaling(-1, 1, picture_.width, 0), picture_);
}

void Geometry::flipVertically() {
    reorient(Matrix3::scaling(1, -1, 0, picture_.height), picture_);
}

void Geometry::straighten(double degrees) {
    const auto [origin, across, opposite, down] = straightenedCorners(picture_, degrees);
    canvasFromSensor_ =
        Matrix3::fromRows(
            {(across.x - origin.x) / picture_.width, (down.x - origin.x) / picture_.height, origin.x},
            {(across.y - origin.y) / picture_.width, (down.y - origin.y) / picture_.height, origin.y},
            {0, 0, 1}) *
        canvasFromSensor_;
    angle_ += degrees;
}

void Geometry::crop(Edges edges) {
    const Edges inside = keptInside(edges, picture_, angle_);
    const Rect all = canvas();
    // Size and place are rounded apart, so that a square stays square wherever it lies.
    const auto length = [&](double exact) {
        return std::max(angle_ == 0 ? nearestPixel(exact) : pixelBefore(exact), 1);
    };
    const Size size{length(inside.width()), length(inside.height())};
    frame_ = {
        std::clamp(nearestPixel(inside.center().x - size.width / 2.0), all.x, all.right() - size.width),
        std::clamp(nearestPixel(inside.center().y - size.height / 2.0), all.y, all.bottom() - size.height),
        size.width, size.height};
}

void Geometry::uncrop() {
    frame_ = canvas();
}

void Geometry::shrinkToFit(Size box) {
    box_ = {std::min(box_.width, box.width), std::min(box_.height, box.height)};
}

Rect Geometry::canvas() const {
    const auto corners = straightenedCorners(picture_, angle_);
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    return Rect::between(pixelBefore(left.x), pixelBefore(top.y), pixelAfter(right.x), pixelAfter(bottom.y));
}

} // namespace calotype
