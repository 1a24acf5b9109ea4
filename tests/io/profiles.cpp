#include "tests/io/profiles.h"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>

namespace calotype::test {

namespace {

using Profile = std::shared_ptr<void>;
using Curve = std::shared_ptr<cmsToneCurve>;
using Transform = std::shared_ptr<void>;

Curve gammaCurve(double gamma) {
    return {cmsBuildGamma(nullptr, gamma), cmsFreeToneCurve};
}

Profile rgbProfile(const Primaries& primaries, const Curve& red, const Curve& green, const Curve& blue) {
    const cmsCIExyY white{primaries.white.x, primaries.white.y, 1};
    const cmsCIExyYTRIPLE corners{{primaries.red.x, primaries.red.y, 1},
                                  {primaries.green.x, primaries.green.y, 1},
                                  {primaries.blue.x, primaries.blue.y, 1}};
    const std::array curves{red.get(), green.get(), blue.get()};
    return {cmsCreateRGBProfile(&white, &corners, curves.data()), cmsCloseProfile};
}

Profile rgbProfile(const Primaries& primaries, const Curve& curve) {
    return rgbProfile(primaries, curve, curve, curve);
}

std::string saved(const Profile& profile) {
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile.get(), nullptr, &size);
    std::string bytes(size, '\0');
    if (size == 0 || cmsSaveProfileToMem(profile.get(), bytes.data(), &size) == 0)
        throw std::runtime_error("cannot save a profile");
    return bytes;
}

Transform transformBetween(const Profile& from, cmsUInt32Number fromLayout, const Profile& to,
                           cmsUInt32Number toLayout) {
    cmsHTRANSFORM transform = cmsCreateTransform(from.get(), fromLayout, to.get(), toLayout,
                                                 INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE);
    if (!transform)
        throw std::runtime_error("cannot join two profiles");
    return {transform, cmsDeleteTransform};
}

Profile labProfile() {
    return {cmsCreateLab4Profile(nullptr), cmsCloseProfile};
}

int sampleTransform(const cmsUInt16Number* in, cmsUInt16Number* out, void* transform) {
    cmsDoTransform(transform, in, out, 1);
    return 1;
}

int sampleInks(const cmsUInt16Number* inks, cmsUInt16Number* out, void* transform) {
    std::array<cmsUInt16Number, 3> light{};
    for (int i = 0; i < 3; ++i)
        light[i] = std::lround((65535 - inks[i]) * (1 - inks[3] / 65535.0));
    return sampleTransform(light.data(), out, transform);
}

/// Curves that change nothing, a sampled table, and such curves again.
void writeTable(const Profile& profile, cmsTagSignature tag, int inputs, int side, cmsSAMPLER16 sampler,
                const Transform& transform) {
    const std::unique_ptr<cmsPipeline, decltype(&cmsPipelineFree)> pipeline(
        cmsPipelineAlloc(nullptr, inputs, 3), cmsPipelineFree);
    cmsStage* table = cmsStageAllocCLut16bit(nullptr, side, inputs, 3, nullptr);
    cmsStageSampleCLut16bit(table, sampler, transform.get(), 0);
    cmsPipelineInsertStage(pipeline.get(), cmsAT_END, cmsStageAllocToneCurves(nullptr, inputs, nullptr));
    cmsPipelineInsertStage(pipeline.get(), cmsAT_END, table);
    cmsPipelineInsertStage(pipeline.get(), cmsAT_END, cmsStageAllocToneCurves(nullptr, 3, nullptr));
    cmsWriteTag(profile.get(), tag, pipeline.get());
}

/// From XYZ: a matrix to the device's linear values, its curves, then a table that changes nothing.
void writeOutputTable(const Profile& profile, const Profile& device, double gamma) {
    Matrix3 xyzFromLinear;
    int column = 0;
    for (const cmsTagSignature tag : {cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag}) {
        const auto& colorant = *static_cast<const cmsCIEXYZ*>(cmsReadTag(device.get(), tag));
        xyzFromLinear.rows[0][column] = colorant.X;
        xyzFromLinear.rows[1][column] = colorant.Y;
        xyzFromLinear.rows[2][column++] = colorant.Z;
    }
    constexpr double largestXyz = 65535.0 / 32768;
    std::array<double, 9> entries{};
    for (int i = 0; i < 9; ++i)
        entries[i] = largestXyz * xyzFromLinear.inverse().rows[i / 3][i % 3];
    const Curve curve = gammaCurve(1 / gamma);
    const std::array curves{curve.get(), curve.get(), curve.get()};
    const std::unique_ptr<cmsPipeline, decltype(&cmsPipelineFree)> pipeline(cmsPipelineAlloc(nullptr, 3, 3),
                                                                            cmsPipelineFree);
    cmsStage* table = cmsStageAllocCLut16bit(nullptr, 2, 3, 3, nullptr);
    cmsStageSampleCLut16bit(
        table,
        [](const cmsUInt16Number* in, cmsUInt16Number* out, void*) {
            std::copy_n(in, 3, out);
            return 1;
        },
        nullptr, 0);
    for (cmsStage* stage : {cmsStageAllocToneCurves(nullptr, 3, nullptr),
                            cmsStageAllocMatrix(nullptr, 3, 3, entries.data(), nullptr),
                            cmsStageAllocToneCurves(nullptr, 3, curves.data()), table,
                            cmsStageAllocToneCurves(nullptr, 3, nullptr)})
        cmsPipelineInsertStage(pipeline.get(), cmsAT_END, stage);
    cmsWriteTag(profile.get(), cmsSigBToA0Tag, pipeline.get());
}

/// To XYZ: the device's curves, then a table of its eight corners, between which light adds up.
void writeInputTable(const Profile& profile, const Primaries& primaries, double gamma) {
    const Profile xyz(cmsCreateXYZProfile(), cmsCloseProfile);
    writeTable(profile, cmsSigAToB0Tag, 3, 2, sampleTransform,
               transformBetween(rgbProfile(primaries, gammaCurve(1)), TYPE_RGB_16, xyz, TYPE_XYZ_16));
    const std::unique_ptr<cmsPipeline, decltype(&cmsPipelineFree)> pipeline(
        cmsPipelineDup(static_cast<cmsPipeline*>(cmsReadTag(profile.get(), cmsSigAToB0Tag))),
        cmsPipelineFree);
    const Curve curve = gammaCurve(gamma);
    const std::array curves{curve.get(), curve.get(), curve.get()};
    cmsPipelineUnlinkStage(pipeline.get(), cmsAT_BEGIN, nullptr);
    cmsPipelineInsertStage(pipeline.get(), cmsAT_BEGIN, cmsStageAllocToneCurves(nullptr, 3, curves.data()));
    cmsWriteTag(profile.get(), cmsSigAToB0Tag, pipeline.get());
}

const Matrix3 printerMixing = Matrix3::fromRows({0.6, 0.3, 0.1}, {0.15, 0.75, 0.1}, {0.1, 0.25, 0.65});

int samplePrint(const cmsUInt16Number* codes, cmsUInt16Number* lab, void* toLab) {
    Vector3 light = printedLight({codes[0] / 65535.0, codes[1] / 65535.0, codes[2] / 65535.0});
    for (double& value : light)
        value /= paperWhite;
    cmsDoTransform(toLab, light.data(), lab, 1);
    return 1;
}

template <int Percent>
int samplePrinterCodes(const cmsUInt16Number* lab, cmsUInt16Number* codes, void* fromLab) {
    Vector3 light{};
    cmsDoTransform(fromLab, lab, light.data(), 1);
    light = printerMixing.inverse() * light;
    for (int i = 0; i < 3; ++i)
        codes[i] = std::lround(
            65535 * std::pow(std::clamp((light[i] - inkBlack) / (1 - inkBlack), 0.0, 1.0), Percent / 100.0));
    return 1;
}

} // namespace

Vector3 printedLight(const Vector3& codes) {
    Vector3 light{};
    for (int i = 0; i < 3; ++i)
        light[i] = paperWhite * std::lerp(inkBlack, 1, std::pow(codes[i], 1.25));
    return printerMixing * light;
}

std::string printerProfile() {
    const Profile profile(cmsCreateProfilePlaceholder(nullptr), cmsCloseProfile);
    cmsSetProfileVersion(profile.get(), 4.3);
    cmsSetDeviceClass(profile.get(), cmsSigOutputClass);
    cmsSetColorSpace(profile.get(), cmsSigRgbData);
    cmsSetPCS(profile.get(), cmsSigLabData);
    const cmsCIEXYZ paper{cmsD50X * paperWhite, paperWhite, cmsD50Z * paperWhite};
    cmsWriteTag(profile.get(), cmsSigMediaWhitePointTag, &paper);
    const Profile working = rgbProfile(workingPrimaries, gammaCurve(1));
    const Transform fromLab = transformBetween(labProfile(), TYPE_Lab_16, working, TYPE_RGB_DBL);
    for (const cmsTagSignature tag : {cmsSigAToB0Tag, cmsSigAToB1Tag})
        writeTable(profile, tag, 3, 33, samplePrint,
                   transformBetween(working, TYPE_RGB_DBL, labProfile(), TYPE_Lab_16));
    writeTable(profile, cmsSigBToA0Tag, 3, 33, samplePrinterCodes<65>, fromLab);
    writeTable(profile, cmsSigBToA1Tag, 3, 33, samplePrinterCodes<80>, fromLab);
    return saved(profile);
}

std::string matrixProfile(const Primaries& primaries, const Vector3& gammas) {
    return saved(rgbProfile(primaries, gammaCurve(gammas[0]), gammaCurve(gammas[1]), gammaCurve(gammas[2])));
}

std::string greyProfile(double gamma) {
    return saved({cmsCreateGrayProfile(cmsD50_xyY(), gammaCurve(gamma).get()), cmsCloseProfile});
}

std::string coarseSrgbProfile() {
    std::array<cmsUInt16Number, 26> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double code = i / (points.size() - 1.0);
        points[i] =
            std::lround(65535 * (code < 0.04045 ? code / 12.92 : std::pow((code + 0.055) / 1.055, 2.4)));
    }
    return saved(
        rgbProfile(srgbPrimaries,
                   {cmsBuildTabulatedToneCurve16(nullptr, points.size(), points.data()), cmsFreeToneCurve}));
}

std::string tableProfile() {
    constexpr double gamma = 2.2;
    const Profile profile(cmsCreate_sRGBProfile(), cmsCloseProfile);
    writeInputTable(profile, oddPrimaries, gamma);
    writeOutputTable(profile, rgbProfile(oddPrimaries, gammaCurve(gamma)), gamma);
    return saved(profile);
}

std::string cmykProfile() {
    const Profile profile(cmsCreateProfilePlaceholder(nullptr), cmsCloseProfile);
    cmsSetProfileVersion(profile.get(), 4.3);
    cmsSetDeviceClass(profile.get(), cmsSigInputClass);
    cmsSetColorSpace(profile.get(), cmsSigCmykData);
    cmsSetPCS(profile.get(), cmsSigLabData);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    writeTable(profile, cmsSigAToB0Tag, 4, 5, sampleInks,
               transformBetween(srgb, TYPE_RGB_16, labProfile(), TYPE_Lab_16));
    return saved(profile);
}

Vector3 workingByLcms(const std::string& icc, const Vector3& codes) {
    const Profile profile(cmsOpenProfileFromMem(icc.data(), icc.size()), cmsCloseProfile);
    const Transform transform =
        transformBetween(profile, TYPE_RGB_DBL, rgbProfile(workingPrimaries, gammaCurve(1)), TYPE_RGB_DBL);
    Vector3 working{};
    cmsDoTransform(transform.get(), codes.data(), working.data(), 1);
    return working;
}

} // namespace calotype::test
