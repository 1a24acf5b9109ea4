#include "engine/color/standard_space.h"
#include "engine/core/parallel.h"
#include "engine/io/decode.h"
#include "engine/io/encode.h"
#include "engine/lab/baseline_record.h"

#include <cmath>

namespace calotype {

namespace {

constexpr int largestDeepCode = 65535;

/// Named by its content, so that the record, which is written last, replaces a baseline in one step.
std::filesystem::path pictureOfRecord(std::filesystem::path file, const baseline::Read& record) {
    const std::string hash = record.at("pixels_hash");
    if (hash.size() != 16 || hash.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw std::domain_error(message("its \"pixels_hash\" is not 16 hexadecimal digits"));
    return file.replace_extension(hash + ".png");
}

/// Empty if there is no record, or a damaged one.
std::filesystem::path presentPicture(const std::filesystem::path& file) {
    try {
        return pictureOfRecord(file, baseline::Read::parse(readFile(file, 16)));
    } catch (const std::exception&) {
        return {};
    }
}

PixelBuffer lightOfCodes(const PixelBuffer& codes, int top, int height) {
    static const std::vector<float> lights = [] {
        std::vector<float> all(largestDeepCode + 1);
        for (int code = 0; code <= largestDeepCode; ++code)
            all[code] = static_cast<float>(
                linearFromCode(srgbSpace().curve, static_cast<double>(code) / largestDeepCode));
        return all;
    }();
    PixelBuffer light({codes.size().width, height}, rgbFloat);
    parallelFor(height, [&](int y) {
        const std::span row(codes.row<std::uint16_t>(top + y), std::size_t{3} * codes.size().width);
        std::ranges::transform(row, light.row<float>(y), [](std::uint16_t code) { return lights[code]; });
    });
    return light;
}

} // namespace

PixelBuffer baselineCodes(const PixelBuffer& pixels) {
    PixelBuffer codes(pixels.size(), rgb16);
    parallelFor(pixels.size().height, [&](int y) {
        const std::span row(pixels.row<float>(y), std::size_t{3} * pixels.size().width);
        std::ranges::transform(row, codes.row<std::uint16_t>(y), [](float light) {
            return static_cast<std::uint16_t>(std::lround(shownCode(light) * largestDeepCode / 255));
        });
    });
    return codes;
}

std::filesystem::path PixelBaseline::fileIn(const std::filesystem::path& folder,
                                            const std::filesystem::path& photo) {
    return folder / (photo.filename().string() + ".pixels.json");
}

void PixelBaseline::save(const std::filesystem::path& file, const RenderRequest& request,
                         IfExists ifExists) const {
    baseline::Written members = baseline::labelRecord(device);
    members["pipeline_ms"] = ms;
    members["pixels_hash"] = baseline::fingerprintOf(codes);
    const std::filesystem::path picture =
        pictureOfRecord(file, {{"pixels_hash", members["pixels_hash"].get<std::string>()}});
    const auto removeUnlessInUse = [&](const std::filesystem::path& candidate) {
        if (std::error_code ignored; !candidate.empty() && candidate != presentPicture(file))
            std::filesystem::remove(candidate, ignored);
    };

    const std::filesystem::path replaced = presentPicture(file);
    writePicture(picture, codes, {.overwrite = true});
    try {
        baseline::writeRecord(file, request, version, members, ifExists);
    } catch (const FileError&) {
        removeUnlessInUse(picture);
        throw;
    }
    removeUnlessInUse(replaced);
}

PixelBaseline PixelBaseline::load(const std::filesystem::path& file, const RenderRequest& request) {
    PixelBaseline loaded;
    loaded.version = baseline::readRecord(file, request, [&](const baseline::Read& record) {
        loaded.device = baseline::readLabel(record);
        loaded.ms = baseline::readMilliseconds(record, "pipeline_ms");
        const std::filesystem::path picture = pictureOfRecord(file, record);
        try {
            loaded.codes = decodePhoto(picture)->pixels;
        } catch (const FileError& error) {
            throw std::domain_error(error.what());
        }
        if (loaded.codes.format() != rgb16 ||
            record.at("pixels_hash") != baseline::fingerprintOf(loaded.codes))
            throw std::domain_error(message("{} has been changed", picture.string()));
    });
    return loaded;
}

Difference PixelBaseline::differenceTo(const PixelBuffer& pixels) const {
    const Size size = codes.size();
    if (pixels.size() != size)
        throw Error(message("the baseline is {}x{}, and the picture is now {}x{}", size.width, size.height,
                            pixels.size().width, pixels.size().height));
    constexpr int rowsAtOnce = 256;
    const PixelBuffer now = baselineCodes(pixels);
    DifferenceTally tally;
    for (int top = 0; top < size.height; top += rowsAtOnce) {
        const int height = std::min(rowsAtOnce, size.height - top);
        tally.add(lightOfCodes(codes, top, height), lightOfCodes(now, top, height));
    }
    return tally.result();
}

} // namespace calotype
