#pragma once

#include "engine/params/values.h"

#include <optional>
#include <string>
#include <string_view>

namespace calotype {

/// What a lens did to one photo. It is the value of a Lens parameter, so an edit needs no database. Radii
/// count from the middle, and are 1 at the corners. Missing terms are 0, and a list is empty if nothing is
/// known.
struct LensProfile {
    static constexpr std::string_view automatic = "auto";
    static constexpr std::string_view none = "none";

    std::string choice{automatic}; ///< What was asked for: one of those two, or a lens's name.
    /// The camera and settings that it was looked up for. Without them, its numbers suit any photo.
    std::string shot;
    std::string name; ///< Of the lens that was found.
    bool isFisheye = false;
    Numbers distortion; ///< An ideal radius r lies at r (1 + d0 r + d1 r² + ... + d5 r⁶) on the sensor.
    Numbers red, blue;  ///< Where green lies at r, these lie at r (1 + c0 + c1 r + c2 r²).
    Numbers vignetting; ///< The lens passes 1 + v0 r² + v1 r⁴ + v2 r⁶ of the light.

    /// From a JSON object, or from a bare choice. Nothing if the value is neither.
    static std::optional<LensProfile> from(const Value& value);
    /// Nothing if a number is beyond what any lens does.
    std::optional<Value> toValue() const;

    bool hasNumbers() const;
    /// It is a choice that nobody has looked up.
    bool isOpen() const { return shot.empty() && !hasNumbers() && choice != none; }
};

} // namespace calotype
