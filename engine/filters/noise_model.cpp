#include "engine/filters/noise_model.h"

#include "engine/core/memo.h"
#include "engine/filters/noise_cells.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype {

namespace {

/// About where read noise equals shot noise in most cameras.
constexpr double usualKnee = 0.003;

/// What the flattest cells of one stop of light say.
struct NoiseReading {
    NoiseCell typical;
    double weight = 0;
};

double medianAmong(std::span<NoiseCell> cells, double NoiseCell::* field) {
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    std::ranges::nth_element(cells, middle, {}, field);
    return (*middle).*field;
}

std::vector<NoiseReading> readingsAmong(const std::vector<NoiseCell>& cells) {
    constexpr std::size_t fewest = 5;
    constexpr double medianOverMean = 0.965; // Of a power that sums 19 frequencies.
    constexpr double noNoise = 1e-16;
    std::map<int, std::vector<NoiseCell>> stops;
    for (NoiseCell cell : cells) {
        cell.light = std::max(cell.light, 0.0);
        stops[std::ilogb(cell.light + usualKnee / 4)].push_back(cell);
    }
    std::vector<NoiseReading> readings;
    for (auto& [stop, members] : stops) {
        std::ranges::stable_sort(
            members, {}, [](const NoiseCell& cell) { return cell.coarse / (cell.light + usualKnee); });
        const std::span flattest(members.data(), std::min(members.size(), fewest + members.size() / 6));
        const NoiseCell typical{.light = medianAmong(flattest, &NoiseCell::light),
                                .coarse = medianAmong(flattest, &NoiseCell::coarse),
                                .fine = medianAmong(flattest, &NoiseCell::fine) / medianOverMean + noNoise,
                                .chroma = medianAmong(flattest, &NoiseCell::chroma)};
        // Where coarse frequencies outweigh the fine, even the flattest cells have texture.
        readings.push_back(
            {typical, std::sqrt(members.size()) * typical.fine / std::max(typical.coarse, typical.fine)});
    }
    return readings;
}

/// The sites of one colour lie so far apart that texture folds into their finest frequencies. The more the
/// coarse ones exceed those, the more it has; the exponent is fitted to pictures with known noise.
void discountFoldedTexture(std::vector<NoiseReading>& readings) {
    for (auto& [typical, weight] : readings)
        typical.fine *= std::pow(typical.fine / std::max(typical.coarse, typical.fine), 0.75);
}

/// Texture only adds to a reading, so a line is charged more for passing above one than below. That
/// charge has a limit, since highlights that clip early have hardly any noise.
double misfitOf(const NoiseModel& model, const std::vector<NoiseReading>& readings) {
    double misfit = 0;
    for (const auto& [typical, weight] : readings) {
        const double excess = std::log(typical.fine / model.varianceAt(typical.light));
        misfit += weight * std::max(excess, std::min(-2 * excess, 1.5));
    }
    return misfit;
}

/// Tries lines of every knee through each reading. Where the readings cannot tell, the usual knee wins.
NoiseModel bestLineThrough(const std::vector<NoiseReading>& readings) {
    NoiseModel best;
    double least = std::numeric_limits<double>::infinity();
    for (int step = -16; step <= 20; ++step) {
        const double knee = usualKnee * std::exp2(step / 2.0);
        for (const auto& [typical, weight] : readings) {
            const double slope = typical.fine / (typical.light + knee);
            const NoiseModel model{.shot = std::sqrt(slope), .read = std::sqrt(slope * knee)};
            if (const double misfit = misfitOf(model, readings) + 0.05 * std::abs(step); misfit < least) {
                least = misfit;
                best = model;
            }
        }
    }
    return best;
}

double colorNoiseAmong(const std::vector<NoiseReading>& readings, const NoiseModel& model) {
    double sum = 0;
    double total = 0;
    for (const auto& [typical, weight] : readings) {
        sum += weight * std::log(typical.chroma / model.varianceAt(typical.light) + 0.01);
        total += weight;
    }
    return std::exp(sum / total / 2);
}

NoiseModel measureNoise(const Photo& photo) {
    std::vector<NoiseReading> readings = readingsAmong(noiseCellsOf(photo));
    if (photo.isMosaic())
        discountFoldedTexture(readings);
    NoiseModel model = bestLineThrough(readings);
    if (!readings.empty() && !photo.isMosaic() && !photo.chroma)
        model.color = colorNoiseAmong(readings, model);
    return model;
}

} // namespace

NoiseModel noiseModelOf(const Photo& photo) {
    static Memo<NoiseModel> models(16);
    return *models.get(photo.id, [&] { return measureNoise(photo); });
}

} // namespace calotype
