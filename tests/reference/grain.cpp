#include "tests/reference/perceived.h"

#include <numbers>

namespace calotype::test {
namespace {

/// With a mean of 0 and a variance of 1.
double grainOnCorner(std::int64_t u, std::int64_t v) {
    constexpr std::int64_t prime = 1021;
    const std::int64_t first = (u * u + 57 * v) % prime;
    const std::int64_t drawn = ((first * first + 131 * u) % prime + prime) % prime;
    return (static_cast<double>(drawn) - (prime - 1) / 2.0) / std::sqrt((prime * prime - 1) / 12.0);
}

/// A triangular lattice of grains.
struct Emulsion {
    double spacing, degrees, strength;

    double deviation() const { return strength / std::sqrt(1 + 1 / (0.95 * spacing * spacing)); }

    /// How many rows of grains lie between the origin and the point, looking that way.
    double rowsTo(double x, double y, double direction) const {
        const double angle = direction * std::numbers::pi / 180;
        const double steps = 1024 / (spacing * std::sqrt(0.75));
        return (x * std::round(std::cos(angle) * steps) + y * std::round(std::sin(angle) * steps)) / 1024;
    }

    double at(double x, double y) const {
        const double u = rowsTo(x, y, degrees);
        const double v = rowsTo(x, y, degrees + 60);
        double sum = 0;
        double squares = 0;
        for (const double cornerU : {std::floor(u), std::floor(u) + 1}) {
            for (const double cornerV : {std::floor(v), std::floor(v) + 1}) {
                const double du = u - cornerU;
                const double dv = v - cornerV;
                const double tent =
                    std::max(1 - std::max({std::abs(du), std::abs(dv), std::abs(du - dv)}), 0.0);
                const double weight = tent * tent + tent / 2;
                sum += weight * grainOnCorner(std::llround(cornerU), std::llround(cornerV));
                squares += weight * weight;
            }
        }
        return deviation() * sum / std::sqrt(squares);
    }
};

Picture grained(const Picture& in, const Values& values, const RenderRequest& request) {
    const Size photo = request.photo->pixels.size();
    const double spacing =
        std::max(photo.width, photo.height) * std::pow(4, values.number("size") / 100) / 3400;
    const double strength = 0.36 * values.number("amount") / 100;
    const double spread = 1.1 + 0.6 * values.number("roughness") / 100;
    const Emulsion fine{spacing / spread, 11, 0.8 * strength};
    const Emulsion coarse{spacing * spread, 43, 0.6 * strength};

    return Picture::generate(in.size(), [&](int column, int row) {
        const double x = column + 0.5 - in.size().width / 2.0;
        const double y = row + 0.5 - in.size().height / 2.0;
        Vector3 rgb = in.rgb(column, row);
        const double darkness = 1 - std::sqrt(std::clamp(rec2020Luminance(rgb), 1e-4, 1.0));
        const double mean = 1 + std::pow(darkness * std::hypot(fine.deviation(), coarse.deviation()), 2);
        const double gain = std::pow(1 + darkness * (fine.at(x, y) + coarse.at(x, y)), 2) / mean;
        for (double& light : rgb)
            light *= gain;
        return rgb;
    });
}

/// On a small picture, the grain is far finer than the pixels, and little of it is left.
const Reference grainReference("grain", grained, {.everyday = {{"amount", 80.0}, {"size", 70.0}}});

} // namespace
} // namespace calotype::test
