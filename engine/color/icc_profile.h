#pragma once

#include "engine/color/standard_space.h"
#include "engine/core/pixel_buffer.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace calotype {

/// An ICC profile, read by LittleCMS.
class IccProfile {
public:
    enum class Model { Grey, Rgb, Cmyk, Other };
    enum class Use { Input, Output };

    /// Nothing unless the bytes are a profile.
    static std::optional<IccProfile> parse(std::span<const std::byte> bytes);
    explicit IccProfile(const StandardSpace& space);

    /// The same profile always gives the same bytes.
    std::vector<std::byte> bytes() const;
    std::string description() const;
    Model model() const;

    /// Whether tone curves and a matrix say all, with no lookup tables that take precedence.
    bool isMatrixAndCurves(Use use) const;
    /// From the colorant tags, if they make a usable matrix.
    std::optional<Matrix3> workingFromLinear() const;
    /// A tone curve, scaled to run from 0 to 1. Only if `isMatrixAndCurves`.
    std::vector<double> linearFromCodes(int channel, std::span<const double> codes) const;

private:
    friend class IccRoundTrip;
    friend class IccTransform;
    explicit IccProfile(void* handle);
    std::shared_ptr<void> handle_;
};

/// Converts pixels to three floats each. Several threads may use it at once.
class IccTransform {
public:
    /// Nothing if the profiles cannot be joined, or `format` does not suit `from`.
    static std::optional<IccTransform> between(const IccProfile& from, PixelFormat format,
                                               const IccProfile& to, Rendering rendering = {});

    void apply(const void* pixels, float* result, int count) const;
    /// For a transform from `rgbFloat`.
    Vector3 operator()(const Vector3& color) const;

private:
    explicit IccTransform(void* handle);
    std::shared_ptr<void> handle_;
};

/// Takes linear Rec. 2020 to the codes of a device, RGB, CMYK or grey, and back.
class IccRoundTrip {
public:
    /// Nothing unless the profile works both ways.
    static std::optional<IccRoundTrip> through(const IccProfile& device, Rendering there, Rendering back);

    Vector3 operator()(const Vector3& color) const;

private:
    std::shared_ptr<void> there_, back_;
};

/// Scales the columns so that white stays exactly white, and snaps to a standard space's matrix when
/// only a profile's rounding sets them apart. Nothing if the primaries do not surround white.
std::optional<Matrix3> tidyWorkingFromLinear(const Matrix3& measured);

} // namespace calotype
