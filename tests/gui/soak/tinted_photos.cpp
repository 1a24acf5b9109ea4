#include "tests/gui/soak/tinted_photos.h"

#include "app/gui/style/wording.h"
#include "tests/support/dng_writer.h"

#include <QImage>

#include <cmath>

namespace calotype::test {

namespace {

/// A ramp, with ripples fine enough that a shift of one pixel shows.
Vector3 rippled(Vector3 tint, int x, int y) {
    const double light = (0.6 + (x + y) / 3000.0) * (1 + 0.25 * std::sin(x * 0.7) * std::sin(y * 0.5));
    return {light * tint[0], light * tint[1], light * tint[2]};
}

TintedPhoto tintedRaw(const std::filesystem::path& path, const DngSpec& spec, Vector3 tint) {
    writeDng(path, spec, [&](int x, int y) { return rippled(tint, x, y); });
    return {path, tint};
}

TintedPhoto tintedPicture(const std::filesystem::path& path, QSize size, Vector3 tint) {
    QImage picture(size, QImage::Format_RGB32);
    const auto code = [](double light) {
        return qRound(255 * std::sqrt(light));
    };
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const Vector3 light = rippled(tint, x, y);
            picture.setPixel(x, y, qRgb(code(light[0]), code(light[1]), code(light[2])));
        }
    }
    if (!picture.save(gui::pathText(path)))
        throw std::runtime_error("cannot write " + path.string());
    return {path, tint};
}

} // namespace

std::vector<TintedPhoto> writeTintedPhotos(const TemporaryFolder& folder) {
    constexpr double high = 0.24;
    constexpr double middle = 0.12;
    constexpr double low = 0.05;
    return {tintedRaw(folder / "bayer.dng", {.size = {900, 600}}, {high, middle, low}),
            tintedPicture(folder / "wide.png", {1100, 420}, {low, high, middle}),
            tintedPicture(folder / "tall.jpg", {500, 760}, {middle, low, high}),
            tintedRaw(folder / "xtrans.dng",
                      {.size = {720, 486}, .mosaic = mosaicNamed("xtrans"), .orientation = 6},
                      {low, middle, high}),
            tintedPicture(folder / "tiny.png", {61, 37}, {high, low, middle}),
            tintedPicture(folder / "small.png", {96, 64}, {middle, high, low})};
}

} // namespace calotype::test
