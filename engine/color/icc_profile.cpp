#include "engine/color/icc_profile.h"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

namespace calotype {

namespace {

template <class Object>
Object* allocatedByLcms(Object* object) {
    if (!object)
        throw std::bad_alloc();
    return object;
}

using LcmsCurve = std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)>;

LcmsCurve iccCurveOf(const PowerCurve& curve) {
    // Type 4 is (a x + b)^g from d on, and c x below. Type 1 is x^g.
    const std::array<double, 5> gabcd{1 / curve.exponent, 1 / curve.scale, curve.offset / curve.scale,
                                      1 / curve.toeSlope, curve.toeEnd * curve.toeSlope};
    return {allocatedByLcms(cmsBuildParametricToneCurve(nullptr, curve.toeEnd > 0 ? 4 : 1, gabcd.data())),
            cmsFreeToneCurve};
}

cmsHPROFILE createIccProfile(const StandardSpace& space) {
    const auto xyY = [](Chromaticity xy) {
        return cmsCIExyY{xy.x, xy.y, 1};
    };
    const cmsCIExyY white = xyY(space.primaries.white);
    const cmsCIExyYTRIPLE primaries{xyY(space.primaries.red), xyY(space.primaries.green),
                                    xyY(space.primaries.blue)};
    const LcmsCurve curve = iccCurveOf(space.curve);
    const std::array curves{curve.get(), curve.get(), curve.get()};
    return allocatedByLcms(cmsCreateRGBProfile(&white, &primaries, curves.data()));
}

void writeIccText(cmsHPROFILE profile, cmsTagSignature tag, const std::string& text) {
    const std::unique_ptr<cmsMLU, decltype(&cmsMLUfree)> entry(allocatedByLcms(cmsMLUalloc(nullptr, 1)),
                                                               cmsMLUfree);
    cmsMLUsetASCII(entry.get(), "en", "US", text.c_str());
    cmsWriteTag(profile, tag, entry.get());
}

const cmsToneCurve* toneCurveTag(cmsHPROFILE profile, int channel) {
    constexpr std::array tags{cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag};
    const bool grey = cmsGetColorSpace(profile) == cmsSigGrayData;
    return static_cast<const cmsToneCurve*>(cmsReadTag(profile, grey ? cmsSigGrayTRCTag : tags[channel]));
}

cmsHTRANSFORM lcmsTransform(cmsHPROFILE from, cmsUInt32Number fromLayout, cmsHPROFILE to,
                            cmsUInt32Number toLayout, Rendering rendering) {
    return cmsCreateTransform(from, fromLayout, to, toLayout, static_cast<cmsUInt32Number>(rendering.intent),
                              cmsFLAGS_NOCACHE |
                                  (rendering.compensatesBlack ? cmsFLAGS_BLACKPOINTCOMPENSATION : 0));
}

double largestEntryDifference(const Matrix3& a, const Matrix3& b) {
    double largest = 0;
    for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j)
            largest = std::max(largest, std::abs(a.rows[i][j] - b.rows[i][j]));
    return largest;
}

} // namespace

IccProfile::IccProfile(void* handle) : handle_(handle, cmsCloseProfile) {}

IccProfile::IccProfile(const StandardSpace& space) : IccProfile(createIccProfile(space)) {
    cmsSetProfileVersion(handle_.get(), 4.3);
    writeIccText(handle_.get(), cmsSigProfileDescriptionTag, std::string(space.title));
    writeIccText(handle_.get(), cmsSigCopyrightTag, "No copyright, use freely");
}

std::optional<IccProfile> IccProfile::parse(std::span<const std::byte> bytes) {
    cmsHPROFILE handle = bytes.empty() ? nullptr : cmsOpenProfileFromMem(bytes.data(), bytes.size());
    return handle ? std::optional(IccProfile(handle)) : std::nullopt;
}

std::vector<std::byte> IccProfile::bytes() const {
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(handle_.get(), nullptr, &size);
    std::vector<std::byte> result(size);
    if (size == 0 || cmsSaveProfileToMem(handle_.get(), result.data(), &size) == 0)
        throw std::bad_alloc();
    // LittleCMS stamps the header with the present time. This is 2024-01-01.
    constexpr std::array<std::uint8_t, 12> fixedDate{0x07, 0xe8, 0, 1, 0, 1};
    std::ranges::copy(std::as_bytes(std::span(fixedDate)), result.begin() + offsetof(cmsICCHeader, date));
    return result;
}

std::string IccProfile::description() const {
    std::array<char, 256> text{};
    cmsGetProfileInfoASCII(handle_.get(), cmsInfoDescription, "en", "US", text.data(), text.size() - 1);
    std::string result = text.data();
    // Other letters come cut to 8 bits, which is not UTF-8.
    std::ranges::replace_if(result, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    return result;
}

IccProfile::Model IccProfile::model() const {
    switch (cmsGetColorSpace(handle_.get())) {
    case cmsSigGrayData:
        return Model::Grey;
    case cmsSigRgbData:
        return Model::Rgb;
    case cmsSigCmykData:
        return Model::Cmyk;
    default:
        return Model::Other;
    }
}

bool IccProfile::isMatrixAndCurves(Use use) const {
    void* profile = handle_.get();
    const std::array tables = use == Use::Input ? std::array{cmsSigAToB0Tag, cmsSigAToB1Tag, cmsSigDToB1Tag}
                                                : std::array{cmsSigBToA0Tag, cmsSigBToA1Tag, cmsSigBToD1Tag};
    if (cmsGetPCS(profile) != cmsSigXYZData ||
        std::ranges::any_of(tables, [&](cmsTagSignature tag) { return cmsIsTag(profile, tag) != 0; }))
        return false;
    for (int channel = 0; channel < 3; ++channel) {
        const cmsToneCurve* curve = toneCurveTag(profile, channel);
        const double range = curve ? cmsEvalToneCurveFloat(curve, 1) - cmsEvalToneCurveFloat(curve, 0) : 0;
        if (!std::isfinite(range) || range < 0.1)
            return false;
    }
    return model() == Model::Grey || workingFromLinear();
}

std::optional<Matrix3> IccProfile::workingFromLinear() const {
    Matrix3 pcsFromLinear;
    int column = 0;
    for (const cmsTagSignature tag : {cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag}) {
        const auto* colorant = static_cast<const cmsCIEXYZ*>(cmsReadTag(handle_.get(), tag));
        if (!colorant)
            return std::nullopt;
        pcsFromLinear.rows[0][column] = colorant->X;
        pcsFromLinear.rows[1][column] = colorant->Y;
        pcsFromLinear.rows[2][column++] = colorant->Z;
    }
    return tidyWorkingFromLinear(workingSpace().pcsFromLinear().inverse() * pcsFromLinear);
}

std::vector<double> IccProfile::linearFromCodes(int channel, std::span<const double> codes) const {
    const cmsToneCurve* curve = toneCurveTag(handle_.get(), channel);
    const double black = cmsEvalToneCurveFloat(curve, 0);
    const double white = cmsEvalToneCurveFloat(curve, 1);
    std::vector<double> linear(codes.size());
    std::ranges::transform(codes, linear.begin(), [&](double code) {
        const double value = (cmsEvalToneCurveFloat(curve, code) - black) / (white - black);
        return std::isfinite(value) ? value : 0;
    });
    return linear;
}

IccTransform::IccTransform(void* handle) : handle_(handle, cmsDeleteTransform) {}

std::optional<IccTransform> IccTransform::between(const IccProfile& from, PixelFormat format,
                                                  const IccProfile& to, Rendering rendering) {
    constexpr std::array models{PT_ANY, PT_GRAY, PT_ANY, PT_RGB, PT_CMYK};
    const cmsUInt32Number layout = COLORSPACE_SH(models[format.channels]) | CHANNELS_SH(format.channels) |
                                   BYTES_SH(format.bytesPerSample()) |
                                   FLOAT_SH(format.sample == SampleType::F32 ? 1 : 0);
    cmsHTRANSFORM handle =
        lcmsTransform(from.handle_.get(), layout, to.handle_.get(), TYPE_RGB_FLT, rendering);
    return handle ? std::optional(IccTransform(handle)) : std::nullopt;
}

void IccTransform::apply(const void* pixels, float* result, int count) const {
    cmsDoTransform(handle_.get(), pixels, result, count);
}

Vector3 IccTransform::operator()(const Vector3& color) const {
    std::array<float, 3> values{};
    std::ranges::copy(color, values.begin());
    apply(values.data(), values.data(), 1);
    return {values[0], values[1], values[2]};
}

std::optional<IccRoundTrip> IccRoundTrip::through(const IccProfile& device, Rendering there, Rendering back) {
    const IccProfile working(workingSpace());
    // Whole codes cannot leave the device's range, as floats would.
    const cmsUInt32Number codes = cmsFormatterForColorspaceOfProfile(device.handle_.get(), 2, FALSE);
    const auto owned = [](cmsHTRANSFORM handle) {
        return handle ? std::shared_ptr<void>(handle, cmsDeleteTransform) : nullptr;
    };
    IccRoundTrip trip;
    trip.there_ =
        owned(lcmsTransform(working.handle_.get(), TYPE_RGB_FLT, device.handle_.get(), codes, there));
    trip.back_ = owned(lcmsTransform(device.handle_.get(), codes, working.handle_.get(), TYPE_RGB_FLT, back));
    return trip.there_ && trip.back_ ? std::optional(trip) : std::nullopt;
}

Vector3 IccRoundTrip::operator()(const Vector3& color) const {
    std::array<float, 3> values{};
    std::ranges::copy(color, values.begin());
    std::array<std::uint16_t, cmsMAXCHANNELS> codes{};
    cmsDoTransform(there_.get(), values.data(), codes.data(), 1);
    cmsDoTransform(back_.get(), codes.data(), values.data(), 1);
    return {values[0], values[1], values[2]};
}

std::optional<Matrix3> tidyWorkingFromLinear(const Matrix3& measured) {
    const Vector3 white = measured.inverse() * Vector3{1, 1, 1};
    if (!std::ranges::all_of(white, [](double share) { return share > 0.01 && share < 100; }))
        return std::nullopt;
    const Matrix3 balanced = measured * Matrix3::diagonal(white);
    constexpr double profileRounding = 0.002;
    for (const StandardSpace& space : standardSpaces())
        if (largestEntryDifference(balanced, space.workingFromLinear()) < profileRounding)
            return space.workingFromLinear();
    return balanced;
}

} // namespace calotype
