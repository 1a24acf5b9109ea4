#pragma once

#include "tests/modules/helpers.h"

#include <cmath>

// Grey scenes that change only along their rows, for the tools that read the whole picture.

namespace calotype::test {

/// Twice as wide as the whole picture, so that its pixels are not the scene's.
inline constexpr int profileLength = 1024;

/// What the module does to each column of a scene, in stops.
inline std::vector<double> stopsGained(std::string_view id, const Values& values,
                                       const std::function<double(int)>& light) {
    const Picture result = render(
        with(neutralRequest(photoOf(Picture::generate(
                 {profileLength, 4}, [&](int x, int) { return Vector3{light(x), light(x), light(x)}; }))),
             id, values));
    std::vector<double> stops(profileLength);
    for (int x = 0; x < profileLength; ++x)
        stops[x] = std::log2(result(x, 2, 1) / light(x));
    return stops;
}

/// An edge in the middle of no cell, which takes `width` pixels to cross.
inline std::function<double(int)> edgeBetween(double left, double right, double width = 1) {
    return [=](int x) {
        return left * std::pow(right / left, std::clamp((x - 501) / width + 0.5, 0.0, 1.0));
    };
}

/// How far the gain strays, on either side of the edge, from that at the side's far end.
inline double haloIn(const std::vector<double>& stops) {
    double halo = 0;
    for (int x = 0; x < profileLength; ++x) {
        if (x != 501)
            halo = std::max(halo, std::abs(stops[x] - (x < 501 ? stops.front() : stops.back())));
    }
    return halo;
}

/// The most, in stops, by which the result of a rising edge ever falls back across it.
inline double reversalIn(const std::vector<double>& stops, const std::function<double(int)>& light) {
    double reversal = 0;
    double highest = -100;
    for (int x = 1; x < profileLength; ++x) {
        if (light(x) == light(x - 1))
            continue;
        highest = std::max(highest, std::log2(light(x - 1)) + stops[x - 1]);
        reversal = std::max(reversal, highest - std::log2(light(x)) - stops[x]);
    }
    return reversal;
}

/// The factor by which the module multiplies a faint ripple on this light.
inline double rippleGain(std::string_view id, const Values& values, double light, int wavelength) {
    const auto wave = [=](int x) {
        return 0.1 * std::cos(2 * std::acos(-1.0) * x / wavelength);
    };
    const std::vector<double> stops =
        stopsGained(id, values, [&](int x) { return light * std::exp2(wave(x)); });
    const int trough = 8 * wavelength + wavelength / 2;
    return 1 + (stops[trough - wavelength / 2] - stops[trough]) / 0.2;
}

} // namespace calotype::test
