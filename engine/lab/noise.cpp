#include "engine/lab/noise.h"

#include "engine/color/input_space.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace calotype {

namespace {

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15;

/// SplitMix64's output function (Steele, Lea and Flood, 2014).
std::uint64_t splitMix(std::uint64_t state) {
    state = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
    state = (state ^ (state >> 27)) * 0x94d049bb133111eb;
    return state ^ (state >> 31);
}

/// `change(sample, x, y, channel, offset)` gives each new sample. The offset is noise in codes from 0 to 1.
template <class Sample, class Change>
PixelBuffer noisySamples(const PixelBuffer& clean, const Noise& noise, const Change& change) {
    PixelBuffer noisy(clean.size(), clean.format());
    const int channels = clean.format().channels;
    parallelFor(clean.size().height, [&](int y) {
        const auto* in = clean.row<Sample>(y);
        auto* out = noisy.row<Sample>(y);
        std::uint64_t index = static_cast<std::uint64_t>(y) * clean.size().width * channels;
        for (int x = 0; x < clean.size().width; ++x) {
            for (int channel = 0; channel < channels; ++channel)
                *out++ = change(*in++, x, y, channel, noise.sigma / 255 * normalDeviate(noise.seed, index++));
        }
    });
    return noisy;
}

double noisyLight(double light, double offset) {
    const PowerCurve& curve = srgbSpace().curve;
    return linearFromCode(curve, codeFromLinear(curve, light) + offset);
}

/// The result has the sRGB curve, and keeps the photo's primaries.
template <class Code>
void addNoiseToCodes(Photo& photo, const Noise& noise) {
    constexpr long top = std::numeric_limits<Code>::max();
    constexpr long parts = 256; // Of a code, so that another curve's codes are rounded only once.
    std::vector<long> onSrgbCurve;
    for (const float light : photo.space.linearFromCode.values())
        onSrgbCurve.push_back(std::lround(codeFromLinear(srgbSpace().curve, light) * (top * parts)));
    photo.pixels =
        noisySamples<Code>(photo.pixels, noise, [&](Code code, int, int, int channel, double offset) {
            const long sum = onSrgbCurve[channel * (top + 1) + code] + std::lround(offset * (top * parts));
            return static_cast<Code>(std::clamp((sum + parts / 2) / parts, 0L, top));
        });
    Photo srgb{.pixels = photo.pixels};
    assignSpace(srgb, srgbSpace());
    photo.space.linearFromCode = srgb.space.linearFromCode;
}

void addNoiseToSensor(Photo& photo, const Noise& noise) {
    const Sensor& sensor = *photo.sensor;
    const Size period = sensor.blackPeriod;
    const int channels = photo.pixels.format().channels;
    const auto change = [&](std::uint16_t count, int x, int y, int channel, double offset) {
        const int color = sensor.mosaic ? sensor.mosaic->colorAt(x, y) : channel;
        // A clipped sample stays clipped, or highlights would be speckled with colour.
        if (count >= sensor.white[color])
            return count;
        const double black =
            sensor.black[((y % period.height) * period.width + x % period.width) * channels + channel];
        const double white = (sensor.white[color] - black) / sensor.multipliers[color];
        const double noisy = black + white * noisyLight((count - black) / white, offset);
        return static_cast<std::uint16_t>(std::lround(std::clamp(noisy, 0.0, 65535.0)));
    };
    photo.pixels = noisySamples<std::uint16_t>(photo.pixels, noise, change);
}

} // namespace

double normalDeviate(std::uint64_t seed, std::uint64_t index) {
    // 128 coin tosses, and a uniform value to fill their steps. The excess kurtosis is -1/64.
    const std::uint64_t state = splitMix(seed) + 3 * index * goldenGamma;
    const std::int64_t heads =
        std::popcount(splitMix(state + goldenGamma)) + std::popcount(splitMix(state + 2 * goldenGamma));
    const auto fill = static_cast<std::int64_t>(splitMix(state + 3 * goldenGamma) >> 32);
    constexpr std::int64_t one = std::int64_t{1} << 32;
    constexpr double deviation = 5.664215155988810; // The root of 128/4 + 1/12.
    const std::int64_t centred = (heads - 64) * one + fill - one / 2;
    return static_cast<double>(centred) / (deviation * one);
}

std::shared_ptr<const Photo> withNoise(const Photo& clean, const Noise& noise) {
    if (clean.chroma)
        throw FileError(clean.path, message("noise cannot be added to a YUV frame: render it as a PNG first, "
                                            "or give a second frame as the reference"));
    auto photo = std::make_shared<Photo>(clean);
    photo->id = newPhotoId();
    const SampleType sample = clean.pixels.format().sample;
    if (clean.isRaw() && sample != SampleType::U16)
        throw FileError(clean.path, message("noise can be added only to a raw of whole numbers"));
    if (clean.isRaw())
        addNoiseToSensor(*photo, noise);
    else if (sample == SampleType::U8)
        addNoiseToCodes<std::uint8_t>(*photo, noise);
    else if (sample == SampleType::U16)
        addNoiseToCodes<std::uint16_t>(*photo, noise);
    else
        photo->pixels =
            noisySamples<float>(clean.pixels, noise, [](float light, int, int, int, double offset) {
                return static_cast<float>(noisyLight(light, offset));
            });
    return photo;
}

} // namespace calotype
