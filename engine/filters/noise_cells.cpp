#include "engine/filters/noise_cells.h"

#include "engine/color/sensor_levels.h"
#include "engine/color/standard_space.h"

#include <cmath>
#include <numbers>

namespace calotype {

namespace {

constexpr int latticeSide = 8;
using Lattice = std::array<std::array<float, latticeSide>, latticeSide>;

/// Transforms the columns, and returns them as rows.
Lattice cosinesOfColumns(const Lattice& in) {
    static const Lattice basis = [] {
        Lattice cosines;
        for (int i = 0; i < latticeSide; ++i)
            for (int k = 0; k < latticeSide; ++k)
                cosines[i][k] = static_cast<float>(std::cos(std::numbers::pi * k * (i + 0.5) / latticeSide) *
                                                   std::sqrt((k == 0 ? 1.0 : 2.0) / latticeSide));
        return cosines;
    }();
    Lattice out{};
    for (int column = 0; column < latticeSide; ++column)
        for (int i = 0; i < latticeSide; ++i)
            for (int k = 0; k < latticeSide; ++k)
                out[column][k] += in[i][column] * basis[i][k];
    return out;
}

/// Pictures have least in the finest slanting frequencies. The mean and the slopes count as neither kind.
NoiseCell spectrumOf(const Lattice& lattice, double gain = 1) {
    constexpr int coarseCount = 42;
    constexpr int fineCount = 19;
    const Lattice frequencies = cosinesOfColumns(cosinesOfColumns(lattice));
    NoiseCell cell{.light = frequencies[0][0] / latticeSide};
    for (int v = 0; v < latticeSide; ++v) {
        for (int u = std::max(2 - v, 0); u < latticeSide; ++u) {
            const double frequency = frequencies[v][u];
            (u + v >= 9 && std::min(u, v) >= 3 ? cell.fine : cell.coarse) += frequency * frequency;
        }
    }
    cell.coarse *= gain / coarseCount;
    cell.fine *= gain / fineCount;
    return cell;
}

/// Up to `most` by `most` squares, each in the middle of its share of the picture.
std::vector<Rect> spreadSquares(Size size, int side, int most) {
    const auto starts = [&](int length) {
        const int count = std::min(length / side, most);
        std::vector<int> positions(count);
        for (int i = 0; i < count; ++i)
            positions[i] = static_cast<int>((i + 0.5) * length / count - side / 2.0);
        return positions;
    };
    std::vector<Rect> squares;
    const std::vector<int> columns = starts(size.width);
    for (const int y : starts(size.height))
        for (const int x : columns)
            squares.push_back({x, y, side, side});
    return squares;
}

float storedSample(const PixelBuffer& pixels, int y, int index) {
    if (pixels.format().sample == SampleType::U8)
        return pixels.row<std::uint8_t>(y)[index];
    if (pixels.format().sample == SampleType::U16)
        return pixels.row<std::uint16_t>(y)[index];
    return pixels.row<float>(y)[index];
}

constexpr float nearlyClipped = 0.95f;
using SiteColors = std::array<int, std::size_t{latticeSide} * latticeSide>;

/// Brought to one level, the sites of all colours are a grey picture at the sensor's full resolution, whose
/// finest frequencies have far less texture than one colour's.
NoiseCell cellOfSites(Lattice sites, const SiteColors& colors) {
    constexpr double dark = 0.01;
    constexpr int count = latticeSide * latticeSide;
    Vector3 means{};
    Vector3 counts{};
    for (int i = 0; i < count; ++i) {
        const int color = colors[i];
        means[color] += sites[i / latticeSide][i % latticeSide];
        ++counts[color];
    }
    Vector3 gains{};
    double power = 0;
    double light = 0;
    for (int color = 0; color < 3; ++color) {
        means[color] /= std::max(counts[color], 1.0);
        gains[color] = 1 / (std::max(means[color], 0.0) + dark);
        power += counts[color] / count * gains[color] * gains[color];
        light += counts[color] / count * gains[color] * gains[color] * means[color];
    }
    for (int i = 0; i < count; ++i) {
        const int color = colors[i];
        float& site = sites[i / latticeSide][i % latticeSide];
        site = static_cast<float>((site - means[color]) * gains[color]);
    }
    NoiseCell cell = spectrumOf(sites, 1 / power);
    cell.light = light / power;
    return cell;
}

std::vector<NoiseCell> cellsOfMosaic(const Photo& photo) {
    const Sensor& sensor = *photo.sensor;
    const auto perCount = static_cast<float>(1 / std::max(sensor.white[1] - meanBlack(sensor)[1], 1.0));
    const auto [blackWidth, blackHeight] = sensor.blackPeriod;

    std::vector<NoiseCell> cells;
    for (const Rect square : spreadSquares(photo.pixels.size(), latticeSide, 56)) {
        Lattice sites;
        SiteColors colors;
        bool whole = true;
        for (int j = 0; j < latticeSide; ++j) {
            for (int i = 0; i < latticeSide; ++i) {
                const int x = square.x + i;
                const int y = square.y + j;
                const float count = storedSample(photo.pixels, y, x);
                sites[j][i] =
                    (count - sensor.black[y % blackHeight * blackWidth + x % blackWidth]) * perCount;
                colors[j * latticeSide + i] = sensor.mosaic->colorAt(x, y);
                whole &= count > 0 && sites[j][i] < nearlyClipped;
            }
        }
        if (whole)
            cells.push_back(cellOfSites(sites, colors));
    }
    return cells;
}

/// The light of a photo that is no mosaic. Of a YUV frame it reads luma alone.
class LightReader {
public:
    explicit LightReader(const Photo& photo)
        : pixels_(photo.pixels),
          table_(photo.space.linearFromCode.values()),
          colors_(!photo.chroma && pixels_.format().channels >= 3) {
        if (photo.sensor) {
            black_ = meanBlack(*photo.sensor);
            const Vector3 clip = clipLevels(*photo.sensor);
            for (int color = 0; color < 3; ++color)
                gain_[color] = clip[color] / std::max(photo.sensor->white[color] - black_[color], 1.0);
        } else if (photo.chroma) {
            lumaTable_.resize(std::size_t{1} << photo.chroma->coding.depth);
            const auto top = static_cast<double>(lumaTable_.size() - 1);
            for (int code = 0; code < std::ssize(lumaTable_); ++code)
                lumaTable_[code] = static_cast<float>(linearFromCode(srgbSpace().curve, code / top));
        }
    }

    float operator()(int x, int y, int color) const {
        const float sample = storedSample(pixels_, y, x * pixels_.format().channels + (colors_ ? color : 0));
        if (!lumaTable_.empty())
            return lumaTable_[std::min(static_cast<std::size_t>(sample), lumaTable_.size() - 1)];
        if (!table_.empty())
            return table_[table_.size() / 3 * color + static_cast<std::size_t>(sample)];
        return static_cast<float>((sample - black_[color]) * gain_[color]);
    }

private:
    const PixelBuffer& pixels_;
    std::span<const float> table_;
    std::vector<float> lumaTable_;
    bool colors_;
    Vector3 black_{};
    Vector3 gain_{1, 1, 1};
};

/// Demosaicing and compression have taken the finest noise, most of all from chroma. So luma is read in
/// squares of 2x2 pixels, over a quarter of the cell, and chroma in squares of 4x4.
std::vector<NoiseCell> cellsOfPicture(const Photo& photo) {
    constexpr int side = 4 * latticeSide;
    constexpr double nearlyBlack = 2e-4;
    const LightReader light(photo);
    std::vector<NoiseCell> cells;
    for (const Rect square : spreadSquares(photo.pixels.size(), side, 18)) {
        Lattice luma{};
        Lattice red{};
        Lattice blue{};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const std::array rgb{light(square.x + x, square.y + y, 0),
                                     light(square.x + x, square.y + y, 1),
                                     light(square.x + x, square.y + y, 2)};
                const float grey = (rgb[0] + rgb[1] + rgb[2]) * (1.0f / 3);
                if (std::max(x, y) < side / 2)
                    luma[y / 2][x / 2] += grey / 4;
                red[y / 4][x / 4] += (rgb[0] - grey) / 16;
                blue[y / 4][x / 4] += (rgb[2] - grey) / 16;
            }
        }
        NoiseCell cell = spectrumOf(luma, 4 * 3);
        cell.chroma = (spectrumOf(red).fine + spectrumOf(blue).fine) * 16 * 3 / 4;
        if (cell.light > nearlyBlack && cell.light < nearlyClipped &&
            std::isfinite(cell.coarse + cell.fine + cell.chroma))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

std::vector<NoiseCell> noiseCellsOf(const Photo& photo) {
    return photo.isMosaic() ? cellsOfMosaic(photo) : cellsOfPicture(photo);
}

} // namespace calotype
