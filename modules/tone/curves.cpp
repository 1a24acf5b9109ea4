#include "kernels/params/curves.h"

#include "engine/color/standard_space.h"
#include "engine/graph/module_api.h"
#include "engine/params/spline.h"

namespace calotype::modules {

namespace {

constexpr int curveSamples = 4096;

/// As kernels/point/curves.h reads it: `first`, then `second`. Curves are drawn over sRGB's tone scale, like
/// the histogram behind them.
std::vector<float> curveTable(const Spline& first, const Spline& second) {
    static const std::vector<double> codes = [] {
        std::vector<double> all(curveSamples);
        for (int i = 0; i < curveSamples; ++i)
            all[i] = codeFromLinear(srgbSpace().curve, std::pow(i / (curveSamples - 1.0), 2));
        return all;
    }();
    std::vector<float> table(curveSamples);
    std::ranges::transform(codes, table.begin(), [&](double code) {
        return static_cast<float>(linearFromCode(srgbSpace().curve, second(first(code))));
    });
    return table;
}

Image buildCurves(Graph& graph, Image in, const Values& values, const Context&) {
    const NumberRows diagonal{{0, 0}, {1, 1}};
    if (const NumberRows& luma = values.rows("luma"); luma != diagonal)
        in = graph.point(in, kernels::LumaCurve{curveSamples},
                         Table(curveTable(Spline(luma), Spline(diagonal))));

    const Spline all(values.rows("rgb"));
    std::vector<float> table;
    std::vector<float> channel;
    const NumberRows* previous = nullptr;
    for (const std::string_view key : {"red", "green", "blue"}) {
        const NumberRows& points = values.rows(key);
        if (!previous || points != *previous)
            channel = curveTable(all, Spline(points));
        table.insert(table.end(), channel.begin(), channel.end());
        previous = &points;
    }
    return graph.point(in, kernels::Curves{curveSamples}, Table(std::move(table)));
}

} // namespace

extern const Module curves{
    .id = "curves",
    .title = "Curves",
    .help = "Reshapes the tones: of all channels together, of brightness only, or of each channel.",
    .stage = Stage::Display,
    .order = 10,
    .section = Section::Light,
    .rank = -2,
    .aliases = "tone curve, point curve, levels",
    .presence = Presence::Repeatable,
    .params =
        {Curve{.key = "rgb",
               .title = "RGB",
               .help = "Up is brighter. Where it is steep, colours get stronger too."},
         Curve{.key = "luma", .title = "Luma", .help = "Up is brighter. Hue and saturation stay."},
         Curve{.key = "red", .title = "Red", .help = "Up is redder, down more cyan.", .color = 0xe5564e},
         Curve{.key = "green",
               .title = "Green",
               .help = "Up is greener, down more magenta.",
               .color = 0x58b962},
         Curve{.key = "blue", .title = "Blue", .help = "Up is bluer, down more yellow.", .color = 0x5b8ee8}},
    .fitted = {{"rgb", 0.03, {-0.06, 0.06}}},
    .build = buildCurves};

} // namespace calotype::modules
