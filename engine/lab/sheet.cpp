#include "engine/lab/sheet.h"

#include "engine/core/text.h"
#include "engine/lab/sheet_font.h"

#include <algorithm>
#include <cstring>

namespace calotype {

namespace {

// The window's colours.
constexpr std::uint32_t sheetGround = 0x1c1c1c;
constexpr std::uint32_t sheetCard = 0x2a2a2a;
constexpr std::uint32_t sheetDim = 0xa0a0a0;
constexpr std::uint32_t sheetBright = 0xf0f0f0;
constexpr std::uint32_t sheetAccent = 0xdcab6b;

void fillSheet(PixelBuffer& pixels, Rect area, std::uint32_t color) {
    for (int y = area.y; y < area.bottom(); ++y) {
        std::uint8_t* sample = pixels.row<std::uint8_t>(y) + std::ptrdiff_t{3} * area.x;
        for (int x = 0; x < area.width; ++x) {
            for (const int shift : {16, 8, 0})
                *sample++ = static_cast<std::uint8_t>(color >> shift);
        }
    }
}

/// All lengths follow from the height of a capital, which grows with the pictures.
struct SheetMetrics {
    explicit SheetMetrics(const Sheet& sheet) {
        for (const Sheet::Cell& cell : sheet.cells)
            picture = {std::max(picture.width, cell.picture.size().width),
                       std::max(picture.height, cell.picture.size().height)};
        unit = std::clamp(picture.width / 40, 11, 40);
        title = {.size = 1.0 * unit, .color = sheetBright, .bold = true};
        note = {.size = 1.0 * unit, .color = sheetDim};
        card = {picture.width, picture.height + 3 * unit};
        for (const Sheet::Cell& cell : sheet.cells) {
            const double words = std::max(title.width(cell.title) + note.width(cell.time),
                                          note.width(cell.score) + title.width(message("Best")));
            card.width = std::max(card.width, static_cast<int>(words) + 4 * unit);
            if (!cell.score.empty())
                card.height = picture.height + 5 * unit;
        }
    }

    int unit = 0;
    Size picture;
    Size card;
    Lettering title;
    Lettering note;
};

void drawSheetCell(PixelBuffer& pixels, const SheetMetrics& metrics, const Sheet::Cell& cell, Rect card) {
    const int unit = metrics.unit;
    if (cell.best)
        fillSheet(pixels, card.grown(unit / 4), sheetAccent);
    fillSheet(pixels, card, sheetCard);
    const Size size = cell.picture.size();
    const std::ptrdiff_t left = card.x + (card.width - size.width) / 2;
    const int top = card.y + (metrics.picture.height - size.height) / 2;
    for (int y = 0; y < size.height; ++y)
        std::memcpy(pixels.row(top + y) + 3 * left, cell.picture.row(y), cell.picture.rowBytes());

    const int baseline = card.y + metrics.picture.height + 2 * unit;
    const auto drawAtRight = [&](const Lettering& lettering, int y, const std::string& text) {
        lettering.draw(pixels, card.right() - unit - lettering.width(text), y, text);
    };
    Lettering title = metrics.title;
    title.color = cell.best ? sheetAccent : sheetBright;
    title.draw(pixels, card.x + unit, baseline, cell.title);
    drawAtRight(metrics.note, baseline, cell.time);
    metrics.note.draw(pixels, card.x + unit, baseline + 2 * unit, cell.score);
    if (cell.best)
        drawAtRight(title, baseline + 2 * unit, message("Best"));
}

} // namespace

PixelBuffer drawSheet(const Sheet& sheet) {
    const SheetMetrics metrics(sheet);
    const int unit = metrics.unit;
    const int margin = 2 * unit;
    const int top = 7 * unit;
    const Size pitch{metrics.card.width + unit, metrics.card.height + unit};
    const int rows = ceilDivide(static_cast<int>(sheet.cells.size()), sheet.columns);
    const int width = sheet.columns * pitch.width - unit;
    PixelBuffer pixels({width + 2 * margin, top + rows * pitch.height - unit + margin}, rgb8);
    fillSheet(pixels, Rect::of(pixels.size()), sheetGround);

    const Lettering heading{.size = 1.4 * unit, .color = sheetBright, .bold = true};
    heading.draw(pixels, margin, unit * 13 / 4, heading.elided(sheet.heading, width));
    metrics.note.draw(pixels, margin, unit * 11 / 2, metrics.note.elided(sheet.subheading, width));
    for (int i = 0; i < std::ssize(sheet.cells); ++i)
        drawSheetCell(
            pixels, metrics, sheet.cells[i],
            Rect::of(metrics.card)
                .moved(margin + i % sheet.columns * pitch.width, top + i / sheet.columns * pitch.height));
    return pixels;
}

} // namespace calotype
