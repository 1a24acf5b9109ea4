#include "engine/color/hue_bands.h"

#include "engine/color/oklab.h"
#include "engine/core/error.h"

#include <algorithm>
#include <cmath>

namespace calotype {

double gapAfterBand(std::size_t band) {
    return std::fmod(hueBands[bandBeside(band, 1)].center - hueBands[band].center + 360, 360);
}

BandValues bandSharesOf(std::span<const std::array<float, 3>> light) {
    Vector3 mean{};
    for (const auto& pixel : light)
        for (int channel = 0; channel < 3; ++channel)
            mean[channel] += pixel[channel] / static_cast<double>(light.size());
    if (const auto [low, high] = std::ranges::minmax(mean); high - low < 0.03 * high + 1e-4)
        throw Error(message("That spot is grey. Start on a colour."));

    const double hue = oklabHueOf(mean);
    BandValues shares{};
    for (std::size_t band = 0; band < hueBands.size(); ++band) {
        if (const double t = std::fmod(hue - hueBands[band].center + 360, 360) / gapAfterBand(band); t < 1) {
            shares[bandBeside(band, 1)] = t * t * (3 - 2 * t);
            shares[band] = 1 - shares[bandBeside(band, 1)];
        }
    }
    return shares;
}

std::vector<std::uint32_t> darkToLightTrack(const HueBand& band) {
    const std::uint32_t quarter = band.color >> 2 & 0x3f3f3f;
    return {quarter + 0x141414, band.color, quarter + 0xbcbcbc};
}

} // namespace calotype
