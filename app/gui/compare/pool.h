#pragma once

#include "engine/core/pixel_buffer.h"
#include "engine/geometry/pixels_under.h"

#include <array>
#include <vector>

namespace calotype::gui {

/// One pixel of the full-size picture, on both sides, in linear sRGB.
struct PixelPair {
    int x = 0;
    int y = 0;
    std::array<float, 3> a{};
    std::array<float, 3> b{};
};

/// Scales two full-size pictures and their errors down to the screen's pixels, a band at a time. Colours
/// are averaged. Errors are not: each keeps the worst, so that one bad pixel in millions still shows.
class Pool {
public:
    struct Result {
        std::array<PixelBuffer, 2> pictures; ///< rgbFloat.
        PixelBuffer errors;
        std::vector<PixelPair> worst; ///< Where each of those is from, by rows.
    };

    /// `visible` is a part of the picture at the size `scaled`.
    Pool(Size full, Size scaled, Rect visible);

    /// What it needs of the full-size picture.
    Rect source() const { return source_; }
    /// The next rows of that, from the top down.
    void add(const PixelBuffer& a, const PixelBuffer& b, const PixelBuffer& errors);
    Result take() { return std::move(result_); }

private:
    /// The share of each full-size pixel in a scaled one, along one axis.
    struct Span {
        int first = 0; ///< In source().
        std::vector<float> weights;
    };

    static std::vector<Span> spansOf(int first, int count, int scaled, int full, int origin);
    void addRow(int row, int y, float weight, const float* a, const float* b, const float* errors);

    Rect source_;
    std::vector<Span> columns_;
    std::vector<Span> rows_;
    int rowsAdded_ = 0;
    Result result_;
};

} // namespace calotype::gui
