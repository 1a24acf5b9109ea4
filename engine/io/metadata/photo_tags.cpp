#include "engine/io/metadata/photo_tags.h"

#include "engine/core/error.h"
#include "engine/core/strings.h"
#include "engine/io/metadata/exiv2_support.h"
#include "engine/xmp/packet.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

namespace calotype {

namespace {

/// Raws often have Exif's tags in their main directory, and Canon names the lens in its own.
const Exiv2::Exifdatum* findExifTag(const Exiv2::ExifData& exif, std::string_view name) {
    for (const std::string_view group : {"Photo", "Image", "Iop", "Canon"}) {
        if (group == "Canon" && name != "LensModel")
            break;
        // Every question to a tag makes a string, so each gets only one.
        const std::string key = fmt::format("Exif.{}.{}", group, name);
        for (const Exiv2::Exifdatum& datum : exif)
            if (datum.key() == key && datum.count() > 0)
                return &datum;
    }
    return nullptr;
}

std::string tidyTagText(std::string text) {
    text.resize(std::min(text.find('\0'), text.size()));
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

std::string exifText(const Exiv2::ExifData& exif, std::string_view name) {
    const Exiv2::Exifdatum* datum = findExifTag(exif, name);
    return datum ? tidyTagText(datum->toString()) : "";
}

std::int64_t exifInteger(const Exiv2::ExifData& exif, std::string_view name) {
    const Exiv2::Exifdatum* datum = findExifTag(exif, name);
    return datum ? integerOf(*datum) : 0;
}

double exifNumber(const Exiv2::ExifData& exif, std::string_view name, double otherwise) {
    const Exiv2::Exifdatum* datum = findExifTag(exif, name);
    if (!datum)
        return std::isfinite(otherwise) && otherwise > 0 ? otherwise : 0;
    // A 0 says that the camera did not know, and LibRaw then makes up a 1.
    const auto [numerator, denominator] = datum->toRational();
    return numerator > 0 && denominator > 0 ? static_cast<double>(numerator) / denominator : 0;
}

/// "NIKON CORPORATION" and "NIKON D2H" make "NIKON D2H".
std::string cameraName(const std::string& make, const std::string& model) {
    const std::string brand = make.substr(0, make.find(' '));
    const bool repeated = lowerCased(model).starts_with(lowerCased(brand));
    return repeated ? model : tidyTagText(make + " " + model);
}

std::string lensNameOf(const Exiv2::ExifData& exif) {
    std::string name = exifText(exif, "LensModel");
    if (const auto coded = Exiv2::lensName(exif); name.empty() && coded != exif.end())
        name = tidyTagText(coded->print(&exif));
    // For a lens that they do not know, cameras and exiv2 give a bare number, dashes or "n/a".
    const bool isName =
        std::ranges::any_of(name, [](unsigned char letter) { return std::isalpha(letter) != 0; });
    return isName && name != "n/a" && !name.starts_with("Unknown") ? name : "";
}

int isoOf(const Exiv2::ExifData& exif) {
    // The usual tag has 16 bits.
    std::int64_t iso = exifInteger(exif, "ISOSpeedRatings");
    if (const auto other = Exiv2::isoSpeed(exif); (iso == 0 || iso == 0xffff) && other != exif.end()) {
        const std::string text = other->print(&exif);
        std::from_chars(text.data(), text.data() + text.size(), iso);
    }
    return std::clamp<std::int64_t>(iso, 0, 100'000'000);
}

std::string captureTime(const Exiv2::ExifData& exif) {
    std::string time = exifText(exif, "DateTimeOriginal");
    constexpr std::size_t length = std::string_view("2024:05:31 18:04:09").size();
    if (time.size() < length || time.find_first_not_of("0123456789:-/. T") < length || time[0] < '1' ||
        time[0] > '9')
        return "";
    time[4] = time[7] = '-';
    return time.substr(0, length);
}

Marks embeddedMarks(const Exiv2Metadata& metadata) {
    Marks marks{.stars = static_cast<int>(
                    std::clamp<std::int64_t>(exifInteger(metadata.exif, "Rating"), 0, Marks::mostStars)),
                .creator = asUtf8(exifText(metadata.exif, "Artist")),
                .copyright = asUtf8(exifText(metadata.exif, "Copyright"))};
    for (const Exiv2::Iptcdatum& datum : metadata.iptc) {
        if (datum.tagName() == "Keywords")
            marks.keywords.push_back(asUtf8(datum.toString()));
        else if (datum.tagName() == "Caption")
            marks.caption = asUtf8(datum.toString());
    }
    try {
        return metadata.xmpPacket.empty() ? marks : marksIn(XmpPacket(metadata.xmpPacket), marks);
    } catch (const Error&) {
        return marks;
    }
}

void fillPhotoTags(const Exiv2Metadata& metadata, PhotoTags& tags) {
    const Exiv2::ExifData& exif = metadata.exif;
    if (const std::int64_t orientation = exifInteger(exif, "Orientation");
        orientation >= 1 && orientation <= 8)
        tags.orientation = orientation;
    // DCF calls Adobe RGB "uncalibrated", with the index R03. Some cameras write a colour space of 2.
    const std::int64_t colorSpace = exifInteger(exif, "ColorSpace");
    tags.adobeRgb = colorSpace == 2 || (colorSpace != 1 && exifText(exif, "InteroperabilityIndex") == "R03");

    PhotoInfo& info = tags.info;
    if (const std::string model = exifText(exif, "Model"); !model.empty())
        info.camera = cameraName(exifText(exif, "Make"), model);
    info.takenAt = captureTime(exif);
    info.exposureSeconds = exifNumber(exif, "ExposureTime", info.exposureSeconds);
    info.fNumber = exifNumber(exif, "FNumber", info.fNumber);
    info.focalLengthMm = exifNumber(exif, "FocalLength", info.focalLengthMm);
    info.equivalentFocalLengthMm = exifNumber(exif, "FocalLengthIn35mmFilm", 0);
    const auto rating = metadata.xmp.findKey(Exiv2::XmpKey("Xmp.xmp.Rating"));
    info.rating = std::clamp<std::int64_t>(
        rating != metadata.xmp.end() ? integerOf(*rating) : exifInteger(exif, "Rating"), -1, 5);

    tags.marks = embeddedMarks(metadata);
    tags.serialNumber = exifText(exif, "BodySerialNumber");
    tags.software = exifText(exif, "Software");
    // These look into maker notes, where exiv2 is likeliest to throw.
    if (const int iso = isoOf(exif); iso > 0)
        info.iso = iso;
    if (std::string lens = lensNameOf(exif); !lens.empty())
        info.lens = std::move(lens);
}

template <class Read>
PhotoTags tagsFrom(const Read& read, const PhotoInfo& known) {
    PhotoTags tags{.info = known};
    try {
        fillPhotoTags(read(), tags);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the picture opens with what was read
    }
    // Exif's text should be ASCII. In practice it is UTF-8 or Latin-1.
    for (std::string* text : {&tags.info.camera, &tags.info.lens, &tags.serialNumber})
        *text = asUtf8(*text);
    return tags;
}

} // namespace

PhotoTags readPhotoTags(const std::filesystem::path& path, const PhotoInfo& known) {
    return tagsFrom([&] { return readExiv2Metadata(path); }, known);
}

PhotoTags photoTagsIn(const MetadataBlocks& blocks, const PhotoInfo& known) {
    return tagsFrom([&] { return decodeExiv2Metadata(blocks); }, known);
}

PhotoTags photoTagsOf(const Photo& photo) {
    return photo.metadata ? photoTagsIn(*photo.metadata, photo.info) : readPhotoTags(photo.path, photo.info);
}

} // namespace calotype
