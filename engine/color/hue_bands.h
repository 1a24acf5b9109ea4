#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// The eight bands of hue that photographers name. Between two centres, one band eases into the next.

namespace calotype {

struct HueBand {
    std::string_view title;
    double center;       ///< Oklab's hue, in degrees.
    std::uint32_t color; ///< 0xRRGGBB, to show it by.
};

/// Skin lies near 55°, foliage from 105° to 140°, and the sky from 240° to 265°.
inline constexpr std::array<HueBand, 8> hueBands{{{"Red", 22, 0xe5484d},
                                                  {"Orange", 56, 0xee8a35},
                                                  {"Yellow", 103, 0xe3cf3c},
                                                  {"Green", 143, 0x52b555},
                                                  {"Aqua", 197, 0x3fc1c4},
                                                  {"Blue", 254, 0x4688ea},
                                                  {"Purple", 302, 0x9660e0},
                                                  {"Magenta", 342, 0xdc52b0}}};

using BandValues = std::array<double, hueBands.size()>;

/// The band so many places further round the circle.
constexpr std::size_t bandBeside(std::size_t band, int places) {
    return (band + hueBands.size() + places) % hueBands.size();
}

/// Degrees from the band's centre to the next one's.
double gapAfterBand(std::size_t band);

/// How much each band acts on the mean colour of some linear Rec. 2020 light. They add up to 1. Throws Error
/// if the colour is grey.
BandValues bandSharesOf(std::span<const std::array<float, 3>> light);

/// For a slider that goes from a dark shade of the band's colour to a light one.
std::vector<std::uint32_t> darkToLightTrack(const HueBand& band);

} // namespace calotype
