#include "kernels/params/output.h"

#include "engine/filters/encoding.h"
#include "engine/filters/proofing.h"
#include "engine/graph/module_api.h"
#include "kernels/params/color_matrix.h"
#include "kernels/params/curves.h"

namespace calotype::modules {

namespace {

Image encodeChannels(Graph& graph, Image in, const OutputSpace& space) {
    if (!space.curves.empty())
        return graph.point(in, kernels::Curves{OutputSpace::curveSamples}, space.curves);
    return encodeWithCurve(graph, in, space.curve);
}

Image buildOutput(Graph& graph, Image in, const Values& values, const Context& context) {
    const OutputSpace& space = context.output;
    const auto withPrimaries = [&](const Image& image, const Matrix3& linearFromWorking) {
        return graph.point(image, kernels::ColorMatrix{toKernel(linearFromWorking)});
    };
    Image image = withPrimaries(in, space.proof ? space.proof->linearFromWorking : space.linearFromWorking);
    if (values.flag("compress_gamut"))
        image = graph.point<kernels::CompressGamut>(image);
    if (space.proof)
        image = withPrimaries(seenInProof(graph, image, *space.proof), space.linearFromWorking);
    image = encodeChannels(graph, image, space);
    if (!space.cube.empty())
        image = graph.point(image, kernels::ColorCube{static_cast<float>(space.cubeSide)}, space.cube);
    return values.flag("dither") && context.wantsDither ? graph.point<kernels::Dither>(image) : image;
}

} // namespace

extern const Module output{
    .id = "output",
    .title = "Output",
    .help = "Converts to the colours of the screen or of the exported file.",
    .stage = Stage::Output,
    .order = 90,
    .section = Section::Output,
    .presence = Presence::Required,
    .params = {Bool{.key = "compress_gamut",
                    .title = "Compress gamut",
                    .help =
                        "Keeps detail and hue in colours that are too strong or too bright for the output."},
               Bool{
                   .key = "dither", .title = "Dither", .help = "Prevents bands in smooth skies, at 8 bits."}},
    // A developed picture must open exactly as it looks elsewhere.
    .look =
        [](const Photo& photo) {
            return photo.isRaw() ? std::optional(Values{{"compress_gamut", true}, {"dither", true}})
                                 : std::nullopt;
        },
    .build = buildOutput};

} // namespace calotype::modules
