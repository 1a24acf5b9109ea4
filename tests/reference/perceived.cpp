#include "tests/reference/perceived.h"

#include "engine/color/colorimetry.h"

#include <numbers>

namespace calotype::test {

namespace {

constexpr double perceivedFlare = 0.001;
constexpr double perceivedDegree = std::numbers::pi / 180;

struct OklabMatrices {
    Matrix3 m1 = Matrix3::fromRows({0.8189330101, 0.3618667424, -0.1288597137},
                                   {0.0329845436, 0.9293118715, 0.0361456387},
                                   {0.0482003018, 0.2643662691, 0.6338517070}) *
                 workingPrimaries.xyzFromRgb();
    Matrix3 m2 = Matrix3::fromRows({0.2104542553, 0.7936177850, -0.0040720468},
                                   {1.9779984951, -2.4285922050, 0.4505937099},
                                   {0.0259040371, 0.7827717662, -0.8086757660});
    Vector3 white = m1 * Vector3{1, 1, 1};
    Matrix3 m1Inverse = m1.inverse();
    Matrix3 m2Inverse = m2.inverse();
};

const OklabMatrices& oklabMatrices() {
    static const OklabMatrices matrices;
    return matrices;
}

Vector3 meanOfLikeNeighbours(const Picture& in, int x, int y) {
    const Vector3 center = in.rgb(x, y);
    const double unlike = (std::max(std::ranges::max(center), 0.0) + 0.02) / 4;
    Vector3 sum{};
    double total = 0;
    for (int dy = -5; dy <= 5; ++dy) {
        for (int dx = -5; dx <= 5; ++dx) {
            if (dx * dx + dy * dy > 25 || (dx + 2 * dy) % 5 != 0)
                continue;
            const Vector3 other = in.rgb(x + dx, y + dy);
            const double distance =
                std::hypot(other[0] - center[0], other[1] - center[1], other[2] - center[2]) / unlike;
            const double weight = std::max(1 - distance * distance, 0.0);
            for (int i = 0; i < 3; ++i)
                sum[i] += weight * other[i];
            total += weight;
        }
    }
    return {sum[0] / total, sum[1] / total, sum[2] / total};
}

} // namespace

Perceived Perceived::of(const Vector3& rgb) {
    const OklabMatrices& m = oklabMatrices();
    Vector3 lms = m.m1 * rgb;
    for (int i = 0; i < 3; ++i)
        lms[i] = std::cbrt(std::max(lms[i] / m.white[i], 0.0) + perceivedFlare);
    return ofLab(m.m2 * lms);
}

Perceived Perceived::ofLab(const Vector3& lab) {
    return {lab[0], std::hypot(lab[1], lab[2]), std::atan2(lab[2], lab[1]) / perceivedDegree};
}

Vector3 Perceived::lab() const {
    return {lightness, chroma * std::cos(hue * perceivedDegree), chroma * std::sin(hue * perceivedDegree)};
}

Vector3 Perceived::rgb() const {
    const OklabMatrices& m = oklabMatrices();
    Vector3 lms = m.m2Inverse * lab();
    for (int i = 0; i < 3; ++i)
        lms[i] = (std::pow(lms[i], 3) - perceivedFlare) * m.white[i];
    return m.m1Inverse * lms;
}

double easedBetween(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return 3 * t * t - 2 * t * t * t;
}

double rec2020Luminance(const Vector3& rgb) {
    static const Matrix3 xyzFromRgb = workingPrimaries.xyzFromRgb();
    return (xyzFromRgb * rgb)[1];
}

double NamedHue::weightOf(double hue) const {
    const double nearby = center + std::remainder(hue - center, 360);
    return easedBetween(nearby < center ? previous : next, center, nearby);
}

const std::vector<NamedHue>& namedHues() {
    static const std::vector<NamedHue> all{{"red", 22, -18, 56},      {"orange", 56, 22, 103},
                                           {"yellow", 103, 56, 143},  {"green", 143, 103, 197},
                                           {"aqua", 197, 143, 254},   {"blue", 254, 197, 302},
                                           {"purple", 302, 254, 342}, {"magenta", 342, 302, 382}};
    return all;
}

double purityOf(const Perceived& color) {
    return color.chroma / (color.lightness + 0.1);
}

Picture lightenedByHue(const Picture& in, const Values& values, const std::string& suffix, double stops,
                       double chromaKept) {
    return Picture::generate(in.size(), [&](int x, int y) {
        const Perceived judged = Perceived::of(meanOfLikeNeighbours(in, x, y));
        double amount = 0;
        for (const NamedHue& band : namedHues())
            amount += band.weightOf(judged.hue) * values.number(band.name + suffix) / 100;
        const double beyondGrey = std::max(purityOf(judged) - 0.006, 0.0);
        const double progress = std::min(beyondGrey * beyondGrey / (beyondGrey + 0.01) / 0.2, 1.0);
        double change = std::cbrt(std::exp2(stops * amount * progress * (2 - progress))) - 1;

        const Perceived color = Perceived::of(in.rgb(x, y));
        if (change > 0)
            change /= 1 + 3 * std::pow(color.lightness, 4);
        const double lightness = color.lightness + (color.lightness - Perceived::black) * change;
        return Perceived{lightness, chromaKept * color.chroma * std::min(lightness / color.lightness, 1.0),
                         color.hue}
            .rgb();
    });
}

} // namespace calotype::test
