#include "app/gui/compare/pool.h"

#include "engine/core/parallel.h"

namespace calotype::gui {

namespace {

PixelBuffer filledFloats(Size size, int channels, float value) {
    PixelBuffer pixels(size, {SampleType::F32, channels});
    std::fill_n(pixels.row<float>(0), size.area() * channels, value);
    return pixels;
}

} // namespace

Pool::Pool(Size full, Size scaled, Rect visible)
    : source_(pixelsUnder(visible, scaled, full)),
      columns_(spansOf(visible.x, visible.width, scaled.width, full.width, source_.x)),
      rows_(spansOf(visible.y, visible.height, scaled.height, full.height, source_.y)),
      result_{.pictures = {filledFloats(visible.size(), 3, 0), filledFloats(visible.size(), 3, 0)},
              .errors = filledFloats(visible.size(), 1, -1),
              .worst = std::vector<PixelPair>(visible.area())} {}

std::vector<Pool::Span> Pool::spansOf(int first, int count, int scaled, int full, int origin) {
    // In units that make the edges of both kinds of pixel whole numbers.
    std::vector<Span> spans(count);
    std::int64_t start = std::int64_t{first} * full;
    for (Span& span : spans) {
        const std::int64_t end = start + full;
        span.first = static_cast<int>(start / scaled) - origin;
        for (std::int64_t edge = start / scaled * scaled; edge < end; edge += scaled)
            span.weights.push_back(static_cast<float>(std::min(edge + scaled, end) - std::max(edge, start)) /
                                   static_cast<float>(full));
        start = end;
    }
    return spans;
}

void Pool::add(const PixelBuffer& a, const PixelBuffer& b, const PixelBuffer& errors) {
    parallelFor(static_cast<int>(rows_.size()), [&](int row) {
        int y = rows_[row].first;
        for (const float weight : rows_[row].weights) {
            if (const int inBand = y - rowsAdded_; inBand >= 0 && inBand < a.size().height)
                addRow(row, y, weight, a.row<float>(inBand), b.row<float>(inBand), errors.row<float>(inBand));
            ++y;
        }
    });
    rowsAdded_ += a.size().height;
}

void Pool::addRow(int row, int y, float weight, const float* a, const float* b, const float* errors) {
    auto* sumOfA = result_.pictures[0].row<float>(row);
    auto* sumOfB = result_.pictures[1].row<float>(row);
    auto* largest = result_.errors.row<float>(row);
    PixelPair* worst = &result_.worst[row * columns_.size()];
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        std::ptrdiff_t x = columns_[column].first;
        for (const float share : columns_[column].weights) {
            const float* ofA = a + 3 * x;
            const float* ofB = b + 3 * x;
            for (std::size_t channel = 0; channel < 3; ++channel) {
                sumOfA[3 * column + channel] += weight * share * ofA[channel];
                sumOfB[3 * column + channel] += weight * share * ofB[channel];
            }
            if (errors[x] > largest[column]) {
                largest[column] = errors[x];
                worst[column] = {source_.x + static_cast<int>(x),
                                 source_.y + y,
                                 {ofA[0], ofA[1], ofA[2]},
                                 {ofB[0], ofB[1], ofB[2]}};
            }
            ++x;
        }
    }
}

} // namespace calotype::gui
