#include "engine/lab/difference.h"

#include "engine/color/standard_space.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/lab/delta_e.h"

#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace calotype {

namespace {

constexpr double whiteCode = 255;
/// Two devices seldom agree to the last bit. Closer than this, a pixel's ΔE is under 0.001 and counts as 0.
constexpr double codesWorthADeltaE = 0.001;
constexpr double blackToWhiteDeltaE = 100;

/// sRGB codes from a table over the square root of light. They are right to 0.00001.
class SrgbCodes {
public:
    SrgbCodes() noexcept {
        // The table runs on smoothly below the toe's end, or its step across the bend would be wrong.
        PowerCurve power = curve_;
        power.toeEnd = 0;
        for (int i = 0; i < std::ssize(codes_); ++i)
            codes_[i] = whiteCode * codeFromLinear(power, std::pow(static_cast<double>(i) / steps, 2));
    }

    /// For light from 0 to 1.
    double operator()(double light) const {
        if (light < curve_.toeEnd)
            return whiteCode * curve_.toeSlope * light;
        const double position = std::sqrt(light) * steps;
        const auto below = static_cast<int>(position);
        return codes_[below] + (position - below) * (codes_[below + 1] - codes_[below]);
    }

private:
    static constexpr int steps = 4096;
    PowerCurve curve_ = srgbSpace().curve;
    std::array<double, steps + 2> codes_{};
};

const SrgbCodes& srgbCodes() {
    static const SrgbCodes codes;
    return codes;
}

/// One pixel of both pictures, brought between black and white.
struct PixelPair {
    Vector3 a{}, b{};
    Vector3 errors{};
    double largest = 0;
    bool broken = false; ///< It has a value that cannot be measured.

    PixelPair(const float* first, const float* second, Measure measure, const SrgbCodes& codes) {
        const bool clamps = measure == Measure::AsShown;
        double brightest = 1;
        for (int c = 0; c < 3 && !clamps; ++c)
            brightest = std::max<double>({brightest, std::abs(first[c]), std::abs(second[c])});
        for (int c = 0; c < 3; ++c) {
            const double dimmedA = brightest > 1 ? first[c] / brightest : first[c];
            const double dimmedB = brightest > 1 ? second[c] / brightest : second[c];
            if (std::isnan(dimmedA) || std::isnan(dimmedB)) {
                broken = true;
                errors[c] = whiteCode;
                continue;
            }
            a[c] = std::clamp(dimmedA, 0.0, 1.0);
            b[c] = std::clamp(dimmedB, 0.0, 1.0);
            const double codeA = dimmedA < 0 && !clamps ? -codes(-dimmedA) : codes(a[c]);
            const double codeB = dimmedB < 0 && !clamps ? -codes(-dimmedB) : codes(b[c]);
            errors[c] = std::min(std::abs(codeA - codeB), whiteCode);
        }
        largest = std::max({errors[0], errors[1], errors[2]});
    }

    double deltaE() const {
        if (broken)
            return blackToWhiteDeltaE;
        return largest < codesWorthADeltaE ? 0 : deltaE2000(labFromLinearSrgb(a), labFromLinearSrgb(b));
    }
};

/// Never for a NaN.
bool isSamePixel(const float* a, const float* b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

void requireComparable(const PixelBuffer& a, const PixelBuffer& b) {
    if (a.format() != rgbFloat || b.format() != rgbFloat)
        throw Error(message("only pictures of floats can be compared"));
    if (a.size() != b.size())
        throw Error(message("a picture of {}x{} cannot be compared with one of {}x{}", a.size().width,
                            a.size().height, b.size().width, b.size().height));
}

} // namespace

DifferenceTally::Sums DifferenceTally::sumRow(const float* a, const float* b, int width) const {
    const SrgbCodes& codes = srgbCodes();
    Sums sums{.pixels = width};
    for (int x = 0; x < width; ++x, a += 3, b += 3) {
        if (isSamePixel(a, b))
            continue;
        const PixelPair pair(a, b, measure_, codes);
        for (const double error : pair.errors) {
            sums.errors += error;
            sums.squares += error * error;
            sums.valuesPast += error > Difference::tolerance ? 1 : 0;
        }
        sums.pixelsPast += pair.largest > Difference::tolerance ? 1 : 0;
        if (pair.largest > sums.largest) {
            sums.largest = pair.largest;
            sums.worstX = x;
        }
        const double deltaE = pair.deltaE();
        sums.deltaEs += deltaE;
        sums.largestDeltaE = std::max(sums.largestDeltaE, deltaE);
    }
    return sums;
}

void DifferenceTally::add(const PixelBuffer& a, const PixelBuffer& b) {
    requireComparable(a, b);
    // Rows are summed apart and then in order, so that the threads cannot change the figures.
    std::vector<Sums> rows(a.size().height);
    parallelFor(a.size().height,
                [&](int y) { rows[y] = sumRow(a.row<float>(y), b.row<float>(y), a.size().width); });
    for (const Sums& row : rows) {
        if (row.largest > sums_.largest) {
            sums_.largest = row.largest;
            sums_.worstX = row.worstX;
            sums_.worstY = rows_;
        }
        sums_.errors += row.errors;
        sums_.squares += row.squares;
        sums_.largestDeltaE = std::max(sums_.largestDeltaE, row.largestDeltaE);
        sums_.deltaEs += row.deltaEs;
        sums_.pixels += row.pixels;
        sums_.valuesPast += row.valuesPast;
        sums_.pixelsPast += row.pixelsPast;
        ++rows_;
    }
}

Difference DifferenceTally::result() const {
    const auto pixels = static_cast<double>(std::max<std::int64_t>(sums_.pixels, 1));
    const double values = 3 * pixels;
    return {.largest = sums_.largest,
            .mean = sums_.errors / values,
            .psnr = sums_.squares > 0 ? 10 * std::log10(whiteCode * whiteCode * values / sums_.squares)
                                      : std::numeric_limits<double>::infinity(),
            .largestDeltaE = sums_.largestDeltaE,
            .meanDeltaE = sums_.deltaEs / pixels,
            .valuesPast = static_cast<double>(sums_.valuesPast) / values,
            .pixelsPast = static_cast<double>(sums_.pixelsPast) / pixels,
            .worstX = sums_.worstX,
            .worstY = sums_.worstY};
}

Difference differenceOf(const PixelBuffer& a, const PixelBuffer& b) {
    DifferenceTally tally;
    tally.add(a, b);
    return tally.result();
}

double shownCode(float light) {
    return light > 0 ? srgbCodes()(std::min(light, 1.0f)) : 0;
}

PixelBuffer errorMap(const PixelBuffer& a, const PixelBuffer& b) {
    requireComparable(a, b);
    const SrgbCodes& codes = srgbCodes();
    PixelBuffer errors(a.size(), {SampleType::F32, 1});
    parallelFor(a.size().height, [&](int y) {
        const auto* first = a.row<float>(y);
        const auto* second = b.row<float>(y);
        auto* out = errors.row<float>(y);
        for (int x = 0; x < a.size().width; ++x, first += 3, second += 3)
            out[x] = isSamePixel(first, second)
                         ? 0
                         : static_cast<float>(PixelPair(first, second, Measure::AsShown, codes).largest);
    });
    return errors;
}

} // namespace calotype
