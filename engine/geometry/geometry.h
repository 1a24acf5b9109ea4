#pragma once

#include "engine/core/matrix.h"
#include "engine/core/rect.h"
#include "engine/geometry/position_map.h"

#include <optional>

namespace calotype {

/// The filter that makes the result from the frame.
enum class Scaling { CatmullRom, Lanczos };

/// The largest size of the same shape inside `box`, never larger than `size`.
Size fitInside(Size size, Size box);

/// Where the sensor's pixels end up. Modules compose their moves here, so that the picture is
/// resampled once: sensor -> canvas -> frame (the crop) -> result (the frame, scaled).
class Geometry {
public:
    /// Starts with the photo upright.
    Geometry(Size sensor, int exifOrientation);

    // These two come first. Each keeps the picture's size and fills it, so a crop need not know of them.
    void correctLens(const LensBend& bend);
    /// `projection` leads from the corrected picture to the present one, and stays inside it.
    void correctPerspective(const Matrix3& projection);

    // Quarter turns and flips come before straightening and cropping.
    void turnClockwise(int quarters);
    void flipHorizontally();
    void flipVertically();
    void straighten(double degrees);
    /// Kept inside the picture, and snapped to whole pixels.
    void crop(Edges edges);
    /// Shows the whole canvas, as the crop tool needs it.
    void uncrop();
    void shrinkToFit(Size box);
    /// Up or down, in place of any box.
    void scaleTo(Size size) { size_ = size; }
    void scaleWith(Scaling scaling) { scaling_ = scaling; }

    /// The turns, flips and straightening alone. With lens and perspective, use the next three.
    const Matrix3& canvasFromSensor() const { return canvasFromSensor_; }
    PositionMap sensorFromCanvas() const { return corrections_.after(canvasFromSensor_.inverse()); }
    Point toSensor(Point onCanvas) const { return sensorFromCanvas()(onCanvas); }
    Point toCanvas(Point onSensor) const { return sensorFromCanvas().inverse(onSensor); }
    /// Whether lens or perspective move any pixel.
    bool isCorrected() const { return corrections_.projection != Matrix3() || !corrections_.isAffine(); }

    Size sensor() const { return sensor_; }
    /// The picture's size before straightening.
    Size picture() const { return picture_; }
    double angle() const { return angle_; }
    /// All of the straightened picture, at full size. It may start left of and above (0, 0).
    Rect canvas() const;
    /// The part of the canvas that is shown.
    Rect frame() const { return frame_; }
    Size resultSize() const { return size_.value_or(fitInside(frame_.size(), box_)); }
    Scaling scaling() const { return scaling_; }

private:
    void reorient(const Matrix3& move, Size picture);

    Size sensor_;
    PositionMap corrections_; ///< From the corrected sensor to the real one.
    Matrix3 canvasFromSensor_;
    Size picture_;
    double angle_ = 0;
    Rect frame_;
    Size box_;
    std::optional<Size> size_;
    Scaling scaling_ = Scaling::Lanczos;
};

} // namespace calotype
