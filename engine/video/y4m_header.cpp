#include "engine/video/y4m_header.h"

#include "engine/core/error.h"
#include "engine/core/strings.h"
#include "engine/video/yuv_frame.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <sstream>

namespace calotype {

namespace {

constexpr std::string_view rangeKey = "XCOLORRANGE=";
constexpr std::string_view oldChromaKey = "XYSCSS=";

struct ChromaTag {
    std::string value;
    Subsampling subsampling;
    int depth = 8;
    ChromaSiting siting = ChromaSiting::Left;
};

/// Only 8-bit 4:2:0 can name its siting. The others have that of the video standards.
std::vector<ChromaTag> chromaTags() {
    using enum Subsampling;
    std::vector<ChromaTag> tags{{"420jpeg", Yuv420, 8, ChromaSiting::Center},
                                {"420", Yuv420, 8, ChromaSiting::Center},
                                {"420mpeg2", Yuv420, 8, ChromaSiting::Left},
                                {"420paldv", Yuv420, 8, ChromaSiting::TopLeft},
                                {"422", Yuv422},
                                {"444", Yuv444}};
    for (int depth = 9; depth <= 16; ++depth)
        for (const auto& [name, subsampling] : {std::pair("420", Yuv420), {"422", Yuv422}, {"444", Yuv444}})
            tags.push_back({fmt::format("{}p{}", name, depth), subsampling, depth});
    return tags;
}

/// Of the last tag with that key.
std::optional<std::string> tagValue(const std::vector<std::string>& tags, std::string_view key) {
    std::optional<std::string> value;
    for (const std::string& tag : tags) {
        if (tag.starts_with(key))
            value = tag.substr(key.size());
    }
    return value;
}

int sideIn(const std::vector<std::string>& tags, std::string_view key) {
    const std::optional<std::string> value = tagValue(tags, key);
    if (!value)
        throw Error(message("its Y4M header has no {} tag", key));
    int side = 0;
    const char* last = std::to_address(value->end());
    if (std::from_chars(value->data(), last, side).ptr != last || side < 1 || side > YuvFrame::maxSide)
        throw Error(message("its Y4M header says {}{}, and a frame has 1 to {} pixels a side", key, *value,
                            YuvFrame::maxSide));
    return side;
}

YuvCoding codingIn(const std::vector<std::string>& tags, Size size) {
    const std::string chroma = tagValue(tags, "C").value_or(tagValue(tags, oldChromaKey).value_or("420jpeg"));
    const std::vector<ChromaTag> known = chromaTags();
    const auto found = std::ranges::find(known, lowerCased(chroma), &ChromaTag::value);
    if (found == known.end())
        throw Error(
            message("its Y4M header says C{}; the formats are 420jpeg, 420mpeg2, 420paldv, 422 and 444, "
                    "and 420p9 to 444p16",
                    chroma));
    const std::string range = tagValue(tags, rangeKey).value_or("limited");
    if (lowerCased(range) != "limited" && lowerCased(range) != "full")
        throw Error(message("its Y4M header says {}{}, and not FULL or LIMITED", rangeKey, range));
    // Y4M has no tag for the matrix. Players go by the size too.
    const bool highDefinition = size.width >= 1280 || size.height > 576;
    return {.subsampling = found->subsampling,
            .depth = found->depth,
            .matrix = highDefinition ? YuvMatrix::Bt709 : YuvMatrix::Bt601,
            .range = lowerCased(range) == "full" ? YuvRange::Full : YuvRange::Limited,
            .siting = found->siting};
}

std::string chromaTagFor(const YuvCoding& coding) {
    const bool namesSiting = coding.halvesRows() && coding.depth == 8;
    const std::vector<ChromaTag> known = chromaTags();
    return std::ranges::find_if(known,
                                [&](const ChromaTag& tag) {
                                    return tag.subsampling == coding.subsampling &&
                                           tag.depth == coding.depth &&
                                           (!namesSiting || tag.siting == coding.siting);
                                })
        ->value;
}

} // namespace

Y4mHeader Y4mHeader::parse(std::string_view line) {
    Y4mHeader header;
    std::istringstream words{std::string(line)};
    std::string word;
    if (!(words >> word) || word != magic)
        throw Error(message("does not start with a Y4M header"));
    while (words >> word)
        header.tags.push_back(word);
    header.size = {sideIn(header.tags, "W"), sideIn(header.tags, "H")};
    header.coding = codingIn(header.tags, header.size);
    return header;
}

std::string Y4mHeader::text() const {
    std::vector<std::string> written = tags;
    const auto set = [&](std::string_view key, const auto& value) {
        if (!tagValue(written, key))
            written.emplace_back(key);
        for (std::string& tag : written) {
            if (tag.starts_with(key))
                tag = fmt::format("{}{}", key, value);
        }
    };
    set("W", size.width);
    set("H", size.height);
    const YuvCoding said = codingIn(tags, size);
    if (chromaTagFor(said) != chromaTagFor(coding)) {
        std::erase_if(written, [](const std::string& tag) { return tag.starts_with(oldChromaKey); });
        set("C", chromaTagFor(coding));
    }
    if (said.range != coding.range)
        set(rangeKey, coding.range == YuvRange::Full ? "FULL" : "LIMITED");
    return fmt::format("{} {}\n", magic, fmt::join(written, " "));
}

bool Y4mHeader::isInterlaced() const {
    const std::optional<std::string> value = tagValue(tags, "I");
    return value == "t" || value == "b" || value == "m";
}

} // namespace calotype
