#pragma once

#include "engine/core/pixel_buffer.h"

#include <cstdint>

// How far two pictures are apart. They are rgbFloat, in linear sRGB, and of one size.

namespace calotype {

/// Errors are in sRGB codes, from 0 to 255, clamped and not rounded.
struct Difference {
    /// What two devices keep to: all but `sharePastTolerance` of the values within `tolerance`, and all
    /// within `limit`.
    static constexpr double tolerance = 0.5;
    static constexpr double sharePastTolerance = 1e-4;
    static constexpr double limit = 2;

    double largest = 0;
    double mean = 0;
    double psnr = 0; ///< In dB; infinite for equal pictures.
    double largestDeltaE = 0;
    double meanDeltaE = 0;      ///< CIEDE2000.
    double valuesPast = 0;      ///< The share of the values that are past the tolerance,
    double pixelsPast = 0;      ///< and of the pixels that have such a value.
    int worstX = 0, worstY = 0; ///< Where `largest` is.

    bool passes() const { return largest <= limit && valuesPast <= sharePastTolerance; }
};

/// A value that is not a number has the largest error there is. Throws Error for other sizes or formats.
Difference differenceOf(const PixelBuffer& a, const PixelBuffer& b);

enum class Measure {
    AsShown, ///< Clamped to black and white.
    /// For light that later modules may bring into view: a pixel above white is dimmed until it fits, and
    /// values below 0 have negative codes.
    Unclamped,
};

/// Sums up the difference of two pictures that come in bands, from the top down.
class DifferenceTally {
public:
    explicit DifferenceTally(Measure measure = Measure::AsShown) : measure_(measure) {}

    void add(const PixelBuffer& a, const PixelBuffer& b);
    Difference result() const;

private:
    struct Sums {
        double largest = 0, errors = 0, squares = 0, largestDeltaE = 0, deltaEs = 0;
        std::int64_t pixels = 0, valuesPast = 0, pixelsPast = 0;
        int worstX = 0, worstY = 0;
    };

    Sums sumRow(const float* a, const float* b, int width) const;

    Measure measure_;
    Sums sums_;
    int rows_ = 0;
};

/// The sRGB code of a linear value, from 0 to 255, clamped and not rounded.
double shownCode(float light);

/// Each pixel's largest error in codes, as one float channel.
PixelBuffer errorMap(const PixelBuffer& a, const PixelBuffer& b);

/// As 0xffRRGGBB: black for 0, brightest from 1 on.
std::uint32_t heatColor(double share);

/// Colours an error map, as rgb8 or screen8. An error of 255 / `gain` codes is brightest.
PixelBuffer heatMap(const PixelBuffer& errors, double gain, PixelFormat format);

} // namespace calotype
