#include "tests/reference/reference.h"

#include <map>
#include <numbers>

namespace calotype::test {

namespace {

/// How much a source pixel counts for a result pixel, when the source is `ratio` times as long.
using Weight = double (*)(int source, int result, double ratio);

double sharedLength(int source, int result, double ratio) {
    return std::max(std::min(source + 1.0, (result + 1) * ratio) - std::max<double>(source, result * ratio),
                    0.0);
}

double stretchedCatmullRom(int source, int result, double ratio) {
    const double d = std::abs((source + 0.5) / ratio - (result + 0.5));
    if (d >= 2)
        return 0;
    return d < 1 ? 1.5 * d * d * d - 2.5 * d * d + 1 : -0.5 * d * d * d + 2.5 * d * d - 4 * d + 2;
}

double stretchedLanczos(int source, int result, double ratio) {
    const double d = (source + 0.5 - (result + 0.5) * ratio) / std::max(ratio, 1.0);
    const auto sinc = [](double x) {
        return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
    };
    return std::abs(d) < 3 ? sinc(d) * sinc(d / 3) : 0;
}

/// Never more than a quarter below what the positive weights alone would give.
Picture columnsFilteredAndTransposed(const Picture& in, int height, Weight weight) {
    const double ratio = static_cast<double>(in.size().height) / height;
    return Picture({height, in.size().width}, 3).withValues([&](int y, int x, int channel) {
        std::map<int, double> weights;
        for (int source = static_cast<int>((y - 3) * ratio) - 4; source < (y + 4) * ratio + 4; ++source)
            weights[std::clamp(source, 0, in.size().height - 1)] += weight(source, y, ratio);
        const auto meanOfWeightsAbove = [&](double least) {
            double sum = 0;
            double total = 0;
            for (const auto& [source, share] : weights) {
                sum += share > least ? share * in(x, source, channel) : 0;
                total += share > least ? share : 0;
            }
            return sum / total;
        };
        const double soft = meanOfWeightsAbove(0);
        return std::max(meanOfWeightsAbove(std::numeric_limits<double>::lowest()), soft - std::abs(soft) / 4);
    });
}

Picture filtered(const Picture& in, Size size, Weight weight) {
    return columnsFilteredAndTransposed(columnsFilteredAndTransposed(in, size.height, weight), size.width,
                                        weight);
}

const Reference resize("resize", [](const Picture& in, const Values& values, const RenderRequest&) {
    return scaledDown(in, fitInside(in.size(), {values.integer("width"), values.integer("height")}),
                      values.choice("filter") == "lanczos" ? Scaling::Lanczos : Scaling::CatmullRom);
});

} // namespace

Picture scaledDown(const Picture& in, Size size, Scaling scaling) {
    const auto [width, height] = in.size();
    if (width >= 4 * size.width && height >= 4 * size.height)
        return scaledDown(filtered(in, {width / 2, height / 2}, sharedLength), size, scaling);
    return filtered(in, size, scaling == Scaling::Lanczos ? stretchedLanczos : stretchedCatmullRom);
}

} // namespace calotype::test
