#include "engine/assets/lut.h"

#include "engine/color/standard_space.h"
#include "engine/filters/encoding.h"
#include "engine/graph/module_api.h"
#include "kernels/params/color_matrix.h"
#include "kernels/params/lut.h"
#include "kernels/params/output.h"

namespace calotype::modules {

namespace {

StandardSpace spaceOfLut(std::string_view name) {
    if (name == "rec709")
        return {.primaries = srgbPrimaries, .curve = {.exponent = 1 / 2.4}};
    return *findStandardSpace(name);
}

Image intoRangeOf(Graph& graph, const Image& in, const Lut::Part& part) {
    if (part.low == Lut::Part().low && part.high == Lut::Part().high)
        return in;
    kernels::LutRange range{};
    for (int channel = 0; channel < 3; ++channel) {
        const double scale = 1 / (part.high[channel] - part.low[channel]);
        range.scale[channel] = static_cast<float>(scale);
        range.offset[channel] = static_cast<float>(-part.low[channel] * scale);
    }
    return graph.point(in, range);
}

Image buildLut(Graph& graph, Image in, const Values& values, const Context& context) {
    const std::shared_ptr<const Lut> table = context.asset<Lut>(values.choice("file"));
    if (!table || values.number("amount") == 0)
        return in;
    const StandardSpace space = spaceOfLut(values.choice("space"));
    const Matrix3 workingFromLinear = space.workingFromLinear();
    const PowerCurve& curve = space.curve;
    const Image codes = encodeWithCurve(
        graph, graph.point(in, kernels::ColorMatrix{toKernel(workingFromLinear.inverse())}), curve);

    Image looked = codes;
    if (const Lut::Part& part = table->curves; part.side > 0)
        looked = graph.point(intoRangeOf(graph, looked, part),
                             kernels::LutCurves{static_cast<float>(part.side)}, part.triples);
    if (const Lut::Part& part = table->cube; part.side > 0)
        looked = graph.point(intoRangeOf(graph, looked, part),
                             kernels::ColorCube{static_cast<float>(part.side)}, part.triples);

    const Image light = decodeWithCurve(
        graph, graph.point({looked, codes}, kernels::LutBlend{values.asFloat("amount") / 100}), curve);
    return graph.point(light, kernels::ColorMatrix{toKernel(workingFromLinear)});
}

} // namespace

extern const Module lut{
    .id = "lut",
    .title = "LUT",
    .help = "Applies a look from a .cube file or a Hald picture.",
    .stage = Stage::Display,
    .order = 30,
    .section = Section::Color,
    .rank = 90,
    .aliases = "lookup table, 3D LUT, HaldCLUT, film simulation, creative profile",
    .presence = Presence::Repeatable,
    .params = {Asset{.key = "file",
                     .title = "File",
                     .help = "A .cube file, or a Hald picture. The edit keeps its path.",
                     .type = &Lut::type},
               Float{.key = "amount",
                     .title = "Amount",
                     .help = "How much of the look to use.",
                     .unit = "%",
                     .initial = 100,
                     .slider = {0, 100},
                     .decimals = 0},
               Choice{.key = "space",
                      .title = "Made for",
                      .help = "The colours that the LUT takes and gives. Most for photos use sRGB.",
                      .options = {{"srgb", "sRGB"},
                                  {"rec709", "Rec. 709, gamma 2.4"},
                                  {"display-p3", "Display P3"},
                                  {"adobe-rgb", "Adobe RGB"},
                                  {"prophoto", "ProPhoto RGB"},
                                  {"linear-srgb", "Linear sRGB"},
                                  {"linear-rec2020", "Linear Rec. 2020"}}}},
    .build = buildLut};

} // namespace calotype::modules
