#include "engine/io/raw/dng_extras.h"

#include "engine/core/error.h"
#include "engine/io/raw/dng_gain_map.h"
#include "engine/io/raw/dng_lens.h"
#include "engine/io/raw/dng_profile.h"
#include "engine/io/raw/tiff_directory.h"

#include <cmath>

namespace calotype {

namespace {

enum DngExtraTag {
    NewSubfileType = 254,
    ImageWidth = 256,
    ImageLength = 257,
    FirstColorMatrix = 50721,
    DefaultCropOrigin = 50719,
    DefaultCropSize = 50720,
    BaselineExposure = 50730,
    ActiveArea = 50829,
    OpcodeList2 = 51009,
    OpcodeList3 = 51022,
    DefaultUserCrop = 51125,
};

/// Exactly as many as `otherwise` has, all from 0 to `most`.
std::vector<double> numbersOfTag(const TiffDirectory& tags, int tag, std::vector<double> otherwise,
                                 double most) {
    std::vector<double> numbers = tags.numbers(tag);
    const bool inRange = std::ranges::all_of(numbers, [&](double each) { return each >= 0 && each <= most; });
    return inRange && numbers.size() == otherwise.size() ? std::move(numbers) : std::move(otherwise);
}

Rect roundedRect(double left, double top, double right, double bottom) {
    const auto whole = [](double edge) {
        return static_cast<int>(std::lround(edge));
    };
    return Rect::between(whole(left), whole(top), whole(right), whole(bottom));
}

TiffDirectory directoryOfSensor(const TiffDirectory& first, Size stored) {
    for (const TiffDirectory& child : first.children()) {
        if (child.number(NewSubfileType, 0) == 0 && child.number(ImageWidth, 0) == stored.width &&
            child.number(ImageLength, 0) == stored.height)
            return child;
    }
    return first;
}

/// Within the active area.
Rect defaultCropOf(const TiffDirectory& tags, Size active) {
    const double longest = std::max(active.width, active.height);
    const auto origin = numbersOfTag(tags, DefaultCropOrigin, {0, 0}, longest);
    const auto size = numbersOfTag(tags, DefaultCropSize, {1.0 * active.width, 1.0 * active.height}, longest);
    const auto user = numbersOfTag(tags, DefaultUserCrop, {0, 0, 1, 1}, 1);
    return roundedRect(origin[0] + user[1] * size[0], origin[1] + user[0] * size[1],
                       origin[0] + user[3] * size[0], origin[1] + user[2] * size[1]);
}

void describeDngGeometry(const TiffDirectory& tags, Size stored, Rect picture, Sensor& sensor,
                         std::vector<std::string>& notices) {
    const auto edges = numbersOfTag(tags, ActiveArea, {0, 0, 1.0 * stored.height, 1.0 * stored.width},
                                    std::max(stored.width, stored.height));
    const Rect active = roundedRect(edges[1], edges[0], edges[3], edges[2]).united(picture);
    picture = picture.moved(-active.x, -active.y);

    // Less than this is rounding.
    constexpr int leastCropped = 2;
    const Rect crop = defaultCropOf(tags, active.size()).intersected(picture);
    if (!crop.empty() && !crop.grown(leastCropped).contains(picture))
        sensor.framing = crop.moved(-picture.x, -picture.y);
    try {
        sensor.lens = lensOfOpcodes(tags.bytes(OpcodeList3), active.size(), picture);
    } catch (const Error&) {
        notices.push_back(message("The file's own lens correction cannot be used."));
    }
    sensor.gainMap = gainMapOfOpcodes(tags.bytes(OpcodeList2), active.size(), picture, sensor.mosaic);
}

bool isMoreThanAMatrix(const CameraProfile& profile) {
    const CameraProfile::Calibration& first = profile.calibrations.front();
    return profile.calibrations.size() > 1 || first.xyzFromBalanced || !first.corrections.empty() ||
           !profile.look.empty() || profile.analogBalance != Vector3{1, 1, 1};
}

void describeDngColor(const TiffDirectory& tags, Sensor& sensor) {
    if (const double ev = tags.number(BaselineExposure, 0); std::abs(ev) <= 10)
        sensor.baselineEv = ev;
    if (tags.bytes(FirstColorMatrix).empty())
        return;
    if (CameraProfile profile = cameraProfileIn(tags); isMoreThanAMatrix(profile))
        sensor.profile = std::make_shared<CameraProfile>(std::move(profile));
}

} // namespace

void describeDngExtras(const InputFile& file, Size stored, Rect picture, Photo& photo) {
    // The picture itself is whole, so it opens without what is damaged.
    try {
        describeDngColor(TiffDirectory(file), *photo.sensor);
    } catch (const Error&) {
        photo.notices.push_back(
            message("The file's colour profile is damaged, so colours may be a little off."));
    }
    try {
        describeDngGeometry(directoryOfSensor(TiffDirectory(file), stored), stored, picture, *photo.sensor,
                            photo.notices);
    } catch (const Error&) {
        photo.notices.push_back(
            message("The file's gain map cannot be used, so the corners may be dark or tinted."));
    }
}

} // namespace calotype
