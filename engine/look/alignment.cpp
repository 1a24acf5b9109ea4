#include "engine/look/alignment.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

using Position = Alignment::Position;

template <class Read>
float interpolated(Position position, const Read& read) {
    const int x = static_cast<int>(position.x);
    const int y = static_cast<int>(position.y);
    const auto across = [&, share = static_cast<float>(position.x - x)](int row) {
        return read(x, row) + (read(x + 1, row) - read(x, row)) * share;
    };
    const float upper = across(y);
    return upper + (across(y + 1) - upper) * static_cast<float>(position.y - y);
}

/// For each pixel, the share of the picture that is darker: no tone curve changes that.
std::vector<float> ranksOf(const Miniature& picture) {
    constexpr int binsInStop = 32;
    constexpr int bins = 20 * binsInStop;
    std::vector<int> binOf;
    binOf.reserve(picture.pixels.size());
    std::array<float, bins> ranks{};
    for (const Miniature::Light& light : picture.pixels) {
        const float stops = std::log2(std::max(luminanceOf(light), 0x1p-16f)) + 16;
        ++ranks[binOf.emplace_back(std::min(static_cast<int>(stops * binsInStop), bins - 1))];
    }
    float darker = 0;
    for (float& rank : ranks) {
        darker += rank;
        rank = (darker - rank / 2) / static_cast<float>(binOf.size());
    }
    std::vector<float> result(binOf.size());
    std::ranges::transform(binOf, result.begin(), [&](int bin) { return ranks[bin]; });
    return result;
}

class AlignmentSearch {
public:
    AlignmentSearch(const Miniature& from, const Miniature& to)
        : from_(ranksOf(from)), to_(ranksOf(to)), best_{.from = from.size, .to = to.size} {}

    const Alignment& best() const { return best_; }
    double likeness() const { return likeness_; }

    /// From a little less than all of the first picture inside the second, to a crop of half its width.
    void tryCrops() {
        const double whole = std::min(static_cast<double>(best_.to.width) / best_.from.width,
                                      static_cast<double>(best_.to.height) / best_.from.height);
        for (int step = -3; step <= 28; ++step) {
            Alignment trial = best_;
            trial.scale = whole * std::pow(1.03, step);
            consider(trial);
        }
    }

    /// Moves things by so many pixels, as long as that helps.
    void refine(double pixels) {
        const double perRadius = pixels / std::hypot(best_.from.width / 2.0, best_.from.height / 2.0);
        const std::array<Alignment, 4> moves{{{.scale = 0, .shiftX = pixels},
                                              {.scale = 0, .shiftY = pixels},
                                              {.scale = 1.5 * perRadius},
                                              {.scale = -1.5 * perRadius, .barrel = 4 * perRadius}}};
        bool moved = true;
        for (int round = 0; moved && round < 5; ++round) {
            moved = false;
            for (const Alignment& move : moves)
                moved = consider(after(move, 1)) || consider(after(move, -1)) || moved;
        }
    }

private:
    Alignment after(const Alignment& move, double sign) const {
        Alignment trial = best_;
        trial.scale *= 1 + sign * move.scale;
        trial.barrel += sign * move.barrel;
        trial.shiftX += sign * move.shiftX;
        trial.shiftY += sign * move.shiftY;
        return trial;
    }

    bool consider(const Alignment& trial) {
        const double likeness = correlationUnder(trial);
        if (likeness <= likeness_)
            return false;
        likeness_ = likeness;
        best_ = trial;
        return true;
    }

    double correlationUnder(const Alignment& trial) const {
        constexpr int stride = 4;
        const auto rankInSecond = [&](int x, int y) {
            return to_[y * trial.to.width + x];
        };
        double count = 0;
        std::array<double, 2> sums{};
        std::array<double, 2> squares{};
        double products = 0;
        for (int y = 1; y < trial.from.height; y += stride) {
            for (int x = y / stride % stride; x < trial.from.width; x += stride) {
                const auto there = trial.map({static_cast<double>(x), static_cast<double>(y)});
                if (!there)
                    continue;
                const double first = from_[y * trial.from.width + x];
                const double second = interpolated(*there, rankInSecond);
                ++count;
                sums = {sums[0] + first, sums[1] + second};
                squares = {squares[0] + first * first, squares[1] + second * second};
                products += first * second;
            }
        }
        const double spread =
            (count * squares[0] - sums[0] * sums[0]) * (count * squares[1] - sums[1] * sums[1]);
        return count < 100 || spread < 1 ? 0 : (count * products - sums[0] * sums[1]) / std::sqrt(spread);
    }

    std::vector<float> from_, to_;
    Alignment best_;
    double likeness_ = 0;
};

bool isBlackIn(const Miniature& picture, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (luminanceOf(picture.at(x, y)) > 0.002f)
                return false;
    return true;
}

} // namespace

double Alignment::squaredRadius(Position position) const {
    const double x = 2 * position.x + 1 - from.width;
    const double y = 2 * position.y + 1 - from.height;
    return (x * x + y * y) / (from.width * from.width + from.height * from.height);
}

std::optional<Position> Alignment::map(Position position) const {
    const double here = scale * (1 + barrel * squaredRadius(position));
    const Position there{(position.x - (from.width - 1) / 2.0) * here + (to.width - 1) / 2.0 + shiftX,
                         (position.y - (from.height - 1) / 2.0) * here + (to.height - 1) / 2.0 + shiftY};
    const bool inside = there.x >= 0 && there.y >= 0 && there.x < to.width - 1 && there.y < to.height - 1;
    return inside ? std::optional(there) : std::nullopt;
}

std::optional<Alignment> align(const Miniature& from, const Miniature& to) {
    constexpr double leastLikeness = 0.75;
    AlignmentSearch search(from, to);
    search.tryCrops();
    for (const double pixels : {2.0, 1.0, 0.4})
        search.refine(pixels);
    return search.likeness() >= leastLikeness ? std::optional(search.best()) : std::nullopt;
}

Miniature::Light lightAt(const Miniature& picture, Position position) {
    Miniature::Light light{};
    for (int channel = 0; channel < 3; ++channel)
        light[channel] = interpolated(position, [&](int x, int y) { return picture.at(x, y)[channel]; });
    return light;
}

Miniature withoutBars(const Miniature& picture) {
    const auto [width, height] = picture.size;
    int top = 0;
    while (top < height / 4 && isBlackIn(picture, {0, top, width, 1}) &&
           isBlackIn(picture, {0, height - 1 - top, width, 1}))
        ++top;
    int left = 0;
    while (left < width / 4 && isBlackIn(picture, {left, 0, 1, height}) &&
           isBlackIn(picture, {width - 1 - left, 0, 1, height}))
        ++left;
    Miniature inner{{width - 2 * left, height - 2 * top}};
    for (int y = top; y < height - top; ++y)
        inner.pixels.insert(inner.pixels.end(), &picture.at(left, y),
                            &picture.at(left, y) + inner.size.width);
    return inner;
}

} // namespace calotype
