#include "engine/lab/sheet_font.h"

#include "engine/lab/sheet_glyphs.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

constexpr double letterGap = 3.9;

/// The later bytes of a UTF-8 character draw nothing.
bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

double distanceToStroke(const Glyph::Stroke& stroke, double x, double y) {
    const double dx = stroke.toX - stroke.fromX;
    const double dy = stroke.toY - stroke.fromY;
    x -= stroke.fromX;
    y -= stroke.fromY;
    const double along = std::clamp((x * dx + y * dy) / std::max(dx * dx + dy * dy, 1e-9), 0.0, 1.0);
    return std::hypot(x - along * dx, y - along * dy);
}

void blendInk(std::uint8_t* pixel, std::uint32_t color, double cover) {
    for (int channel = 0; channel < 3; ++channel) {
        const double ink = (color >> (16 - 8 * channel)) & 0xff;
        pixel[channel] =
            static_cast<std::uint8_t>(std::lround(std::lerp<double>(pixel[channel], ink, cover)));
    }
}

double penWidth(const Lettering& lettering) {
    return std::max(lettering.size * (lettering.bold ? 0.15 : 0.11), 1.15);
}

/// Pixels to a glyph's unit. The pen's own width is part of a capital's height.
double glyphScale(const Lettering& lettering) {
    return (lettering.size - penWidth(lettering)) / Glyph::capHeight;
}

double advanceOf(const Lettering& lettering, const Glyph& glyph) {
    return (glyph.width + letterGap + (lettering.bold ? 0.5 : 0)) * glyphScale(lettering);
}

} // namespace

double Lettering::width(std::string_view text) const {
    double total = 0;
    for (const char character : text)
        total += continuesCharacter(character) ? 0 : advanceOf(*this, glyphOf(character));
    return total;
}

std::string Lettering::elided(std::string text, double room) const {
    if (width(text) <= room)
        return text;
    while (!text.empty() && width(text + "...") > room)
        text.pop_back();
    return text.empty() ? text : text + "...";
}

void Lettering::draw(PixelBuffer& pixels, double left, int baseline, std::string_view text) const {
    const double scale = glyphScale(*this);
    const double radius = penWidth(*this) / 2;
    for (const char character : text) {
        if (continuesCharacter(character))
            continue;
        const Glyph& glyph = glyphOf(character);
        const Rect box = Rect{static_cast<int>(left), baseline - static_cast<int>(1.2 * size),
                              static_cast<int>(advanceOf(*this, glyph)), static_cast<int>(1.6 * size)}
                             .grown(2)
                             .intersected(Rect::of(pixels.size()));
        for (int y = box.y; y < box.bottom(); ++y) {
            for (int x = box.x; x < box.right(); ++x) {
                double nearest = HUGE_VAL;
                for (const Glyph::Stroke& stroke : glyph.strokes)
                    nearest = std::min(nearest, distanceToStroke(stroke, (x + 0.5 - left - radius) / scale,
                                                                 (baseline - radius - y - 0.5) / scale));
                blendInk(pixels.row<std::uint8_t>(y) + std::ptrdiff_t{3} * x, color,
                         std::clamp(radius + 0.5 - nearest * scale, 0.0, 1.0));
            }
        }
        left += advanceOf(*this, glyph);
    }
}

} // namespace calotype
