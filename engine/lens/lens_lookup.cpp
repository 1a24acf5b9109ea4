#include "engine/lens/lens_lookup.h"

#include "engine/core/text.h"
#include "engine/lens/lens_database.h"
#include "engine/lens/lens_profile.h"
#include "engine/lens/lensfun_lists.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace calotype {

namespace {

/// The long side over the short one.
double elongationOf(const Photo& photo) {
    const auto [width, height] = photo.pixels.size();
    return static_cast<double>(std::max(width, height)) / std::min(width, height);
}

/// All that the numbers depend on. It is stored, so its form must not change.
std::string shotOf(const Photo& photo) {
    const PhotoInfo& info = photo.info;
    return fmt::format("{}; {}; {:.1f} mm; f/{:.1f}; {:.1f}:1", info.camera, info.lens, info.focalLengthMm,
                       info.fNumber, elongationOf(photo));
}

/// Whether the entry is the camera's variant for this shape, such as "16:9".
bool isVariantFor(const lfCamera& camera, double elongation) {
    const std::string_view variant = camera.Variant ? camera.Variant : "";
    const std::size_t colon = variant.find(':');
    if (colon == std::string_view::npos)
        return false;
    int width = 0;
    int height = 0;
    std::from_chars(variant.begin(), variant.begin() + colon, width);
    std::from_chars(variant.begin() + colon + 1, variant.end(), height);
    return std::abs(width - elongation * height) < 0.04 * width;
}

/// The diagonal of 35 mm film over the photo's, or 0 if it is not known.
double cropFactorOf(const Photo& photo, const lfDatabase& entries) {
    const PhotoInfo& info = photo.info;
    const double tagged = info.focalLengthMm > 0 ? info.equivalentFocalLengthMm / info.focalLengthMm : 0;
    const auto cameras = listOf(entries.GetCameras());
    if (cameras.empty())
        return tagged;
    const auto variant = std::ranges::find_if(
        cameras, [&](const lfCamera* camera) { return isVariantFor(*camera, elongationOf(photo)); });
    const double listed = (variant != cameras.end() ? *variant : cameras.front())->CropFactor;
    // The tag is coarse, but tells when the camera used only the middle of its sensor.
    return tagged > 1.15 * listed ? tagged : listed;
}

/// Turns one calibration into the terms of a LensProfile. Each is empty if it was not measured.
struct Calibration {
    const lfLens& lens;
    const PhotoInfo& info;
    double cropFactor;

    float focalLength() const {
        return info.focalLengthMm > 0 ? static_cast<float>(info.focalLengthMm) : lens.MinFocal;
    }
    /// Our corner, where that of the calibration's sensor is 1. Lensfun measures vignetting so.
    double corner() const { return lens.CropFactor / cropFactor; }
    /// The same where the middle of that sensor's long edge is 1, as for the other two.
    double reach() const { return corner() * std::hypot(lens.AspectRatio, 1); }

    Numbers distortion() const {
        lfLensCalibDistortion found{};
        if (!lens.InterpolateDistortion(focalLength(), found))
            return {};
        const auto [a, b, c] = std::to_array(found.Terms);
        std::array<double, 5> terms{1.0 - a - b - c, c, b, a, 0};
        if (found.Model == LF_DIST_MODEL_POLY3)
            terms = {1.0 - a, 0, a, 0, 0};
        else if (found.Model == LF_DIST_MODEL_POLY5)
            terms = {1, 0, a, 0, b};
        // The picture is scaled to fill anyway, so the ideal one may take the size of the sensor's middle.
        Numbers scaled(4);
        for (int power = 1; power <= 4; ++power)
            scaled[power - 1] = terms[power] / terms[0] * std::pow(reach() / terms[0], power);
        return scaled;
    }

    /// 0 is red, and 1 blue.
    Numbers aberration(int color) const {
        lfLensCalibTCA found{};
        if (!lens.InterpolateTCA(focalLength(), found))
            return {};
        if (found.Model == LF_TCA_MODEL_LINEAR)
            return {found.Terms[color] - 1.0, 0, 0};
        return {found.Terms[color] - 1.0, found.Terms[2 + color] * reach(),
                found.Terms[4 + color] * reach() * reach()};
    }

    Numbers vignetting() const {
        constexpr float metres = 1000; // Few cameras tell the distance, and it matters only close up.
        lfLensCalibVignetting found{};
        if (info.fNumber <= 0 ||
            !lens.InterpolateVignetting(focalLength(), static_cast<float>(info.fNumber), metres, found))
            return {};
        return {found.Terms[0] * std::pow(corner(), 2), found.Terms[1] * std::pow(corner(), 4),
                found.Terms[2] * std::pow(corner(), 6)};
    }
};

bool coversFocalLength(const lfLens& lens, double focalLength) {
    return focalLength > 0 &&
           (lens.MaxFocal <= 0 || (focalLength > lens.MinFocal * 0.95 && focalLength < lens.MaxFocal * 1.05));
}

/// Fills what the profile still lacks.
void takeTerms(LensProfile& profile, const Calibration& calibration) {
    const lfLens& lens = calibration.lens;
    profile.name = fullLensName(lens.Maker, lens.Model);
    profile.isFisheye = profile.isFisheye || (lens.Type != LF_RECTILINEAR && lens.Type != LF_UNKNOWN);
    if (profile.distortion.empty() && !profile.isFisheye)
        profile.distortion = calibration.distortion();
    if (profile.red.empty()) {
        profile.red = calibration.aberration(0);
        profile.blue = calibration.aberration(1);
    }
    if (profile.vignetting.empty())
        profile.vignetting = calibration.vignetting();
}

void takeFromDatabase(LensProfile& profile, const Photo& photo) {
    const bool byHand = profile.choice != LensProfile::automatic;
    if (!byHand && photo.info.camera.empty() && photo.info.lens.empty())
        return;
    const std::shared_ptr<const lfDatabase> entries = entriesFor(photo.info, profile.choice);
    const double cropFactor = cropFactorOf(photo, *entries);
    const auto all = listOf(entries->GetLenses());
    std::vector<const lfLens*> lenses(all.begin(), all.end());
    // The smallest sensor that covers ours was measured most closely. One that does not is the last resort.
    const auto coversSensor = [&](const lfLens* lens) {
        return lens->CropFactor < cropFactor * 1.04;
    };
    std::ranges::stable_sort(lenses, {}, [&](const lfLens* lens) {
        return coversSensor(lens) ? -lens->CropFactor : lens->CropFactor;
    });
    for (const lfLens* lens : lenses) {
        const bool suits = coversSensor(lens) && coversFocalLength(*lens, photo.info.focalLengthMm);
        if (suits || (byHand && profile.name.empty()))
            takeTerms(profile, {*lens, photo.info, cropFactor > 0 ? cropFactor : lens->CropFactor});
    }
}

/// The maker's own numbers come first, and the database fills the gaps.
LensProfile measured(const LensProfile& unknown, const Photo& photo) {
    const Sensor* sensor =
        photo.sensor && unknown.choice == LensProfile::automatic ? &*photo.sensor : nullptr;
    LensProfile profile = unknown;
    if (sensor && sensor->lens) {
        profile = *sensor->lens;
        profile.shot = unknown.shot;
        profile.name = photo.info.lens.empty() ? photo.info.camera : photo.info.lens;
    }
    const Numbers ownVignetting = profile.vignetting;
    takeFromDatabase(profile, photo);
    // A gain map has evened out the light already.
    if (sensor && sensor->gainMap)
        profile.vignetting = ownVignetting;
    return profile;
}

} // namespace

Value lookedUpLens(const Value& value, const Photo& photo) {
    const LensProfile stored = LensProfile::from(value).value_or(LensProfile());
    const LensProfile unknown{.choice = stored.choice, .shot = shotOf(photo)};
    const bool isForAnother = !stored.shot.empty() && stored.shot != unknown.shot;
    if (stored.choice == LensProfile::none || (!stored.isOpen() && !isForAnother))
        return value;
    return measured(unknown, photo).toValue().value_or(unknown.toValue().value_or(value));
}

double equivalentFocalLength(const Photo& photo) {
    const PhotoInfo& info = photo.info;
    // A raw's lens is looked up anyway. Other photos should not wait for the database.
    if (info.equivalentFocalLengthMm > 0 || !photo.isRaw() || info.camera.empty())
        return info.equivalentFocalLengthMm;
    return info.focalLengthMm * cropFactorOf(photo, *entriesFor(info, LensProfile::automatic));
}

} // namespace calotype
