#include "app/cli/clip_arguments.h"

#include "app/cli/arguments.h"
#include "engine/core/error.h"
#include "engine/core/strings.h"

namespace calotype::cli {

void parseRawYuv(std::string_view text, RawYuv& raw) {
    const std::size_t colon = text.find(':');
    try {
        raw.size = parseSize(colon == std::string_view::npos ? "" : text.substr(colon + 1));
    } catch (const UsageError&) {
        throw UsageError(message("--yuv takes FORMAT:WxH, such as nv21:1440x1080, not \"{}\"", text));
    }
    raw.format = YuvFormat::parse(text.substr(0, colon));
}

std::vector<int> parseChromaOffsets(std::string_view text) {
    std::vector<int> offsets;
    for (const std::string_view offset : partsBetween(',', text))
        offsets.push_back(parseWholeNumber("--yuv-chroma-offsets", offset, 1, 1'000'000'000));
    return offsets;
}

YuvMatrix parseYuvMatrix(std::string_view text) {
    return choiceAmong<YuvMatrix>("--yuv-matrix", {"bt601", "bt709"}, text);
}

YuvRange parseYuvRange(std::string_view text) {
    return choiceAmong<YuvRange>("--yuv-range", {"limited", "full"}, text);
}

ChromaSiting parseChromaSiting(std::string_view text) {
    return choiceAmong<ChromaSiting>("--yuv-siting", {"left", "center", "top-left"}, text);
}

} // namespace calotype::cli
