#include "engine/video/yuv_options.h"

#include "engine/core/error.h"
#include "engine/core/strings.h"

#include <map>

namespace calotype {

namespace {

std::map<std::string, YuvFormat> yuvFormatsByName() {
    std::map<std::string, YuvFormat> formats{{"i420", {}},
                                             {"yv12", {.crFirst = true}},
                                             {"nv12", {.interleaved = true}},
                                             {"nv21", {.interleaved = true, .crFirst = true}},
                                             {"p016", {.coding = {.depth = 16}, .interleaved = true}}};
    formats["p016le"] = formats["p016"];
    const std::map<std::string, YuvCoding> planar{
        {"yuv420p", {.subsampling = Subsampling::Yuv420}},
        {"yuv422p", {.subsampling = Subsampling::Yuv422}},
        {"yuv444p", {.subsampling = Subsampling::Yuv444}},
        {"gbrp", {.subsampling = Subsampling::Yuv444, .matrix = YuvMatrix::Gbr, .range = YuvRange::Full}}};
    for (auto [name, coding] : planar) {
        formats[name] = {coding};
        for (coding.depth = 9; coding.depth <= 16; ++coding.depth)
            for (const char* ending : {"", "le"})
                formats[fmt::format("{}{}{}", name, coding.depth, ending)] = {coding};
    }
    return formats;
}

} // namespace

YuvFormat YuvFormat::parse(std::string_view name) {

    const std::map<std::string, YuvFormat> formats = yuvFormatsByName();
    if (const auto found = formats.find(lowerCased(name)); found != formats.end())
        return found->second;
    throw UsageError(
        message("the YUV formats are i420, yv12, nv12, nv21, p016, and yuv420p, yuv422p, yuv444p "
                "and gbrp, which may end in 9 to 16 bits; not \"{}\"",
                name));
}

YuvCoding YuvOptions::appliedOver(YuvCoding coding) const {
    if (coding.matrix != YuvMatrix::Gbr)
        coding.matrix = matrix.value_or(coding.matrix);
    coding.range = range.value_or(coding.range);
    coding.siting = siting.value_or(coding.siting);
    return coding;
}

} // namespace calotype
