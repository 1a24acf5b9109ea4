#include "engine/export/print.h"

#include "engine/core/error.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace calotype {

Size pixelsForPrint(Size picture, PrintSize sheet, int ppi) {
    const auto [shortSide, longSide] = std::minmax(sheet.width, sheet.height);
    const auto [fewer, more] = std::minmax(picture.width, picture.height);
    const double scale = std::min(shortSide / fewer, longSide / more) * ppi;
    constexpr int longest = 65500; // JPEG's limit.
    constexpr double mostMegapixels = 1000;
    const double width = std::max(std::round(picture.width * scale), 1.0);
    const double height = std::max(std::round(picture.height * scale), 1.0);
    if (std::max(width, height) > longest || width * height > mostMegapixels * 1e6)
        throw UsageError(
            message("the print would have {:.0f}x{:.0f} pixels, and the limits are {} a side and {} MP; "
                    "lower its ppi",
                    width, height, longest, mostMegapixels));
    return {static_cast<int>(width), static_cast<int>(height)};
}

OutputSharpening Sharpening::at(int ppi) const {
    // On paper the halo has a fixed width, too fine to be seen. Ink spreads further in matte paper.
    const auto onPaper = [ppi](double sigmaAtUsualPpi) {
        return std::clamp(sigmaAtUsualPpi * ppi / usualPpi, 0.6, 4.0);
    };
    const std::array<OutputSharpening, 4> byMedium{
        {{}, {0.6, 0.7}, {onPaper(0.85), 1.1}, {onPaper(1.1), 1.5}}};
    constexpr std::array byStrength{0.55, 1.0, 1.7};
    OutputSharpening result = byMedium.at(static_cast<int>(medium));
    result.amount *= byStrength.at(static_cast<int>(strength));
    return result;
}

} // namespace calotype
