#include "engine/io/raw/dng_gain_map.h"

#include "engine/core/error.h"
#include "engine/io/raw/dng_opcodes.h"

#include <cmath>

namespace calotype {

namespace {

void requireOfGainMap(bool condition) {
    if (!condition)
        throw Error(message("the gain map is damaged, or of a rare shape"));
}

/// Places are fractions of the active area.
struct GainAxis {
    int points = 0;
    double spacing = 0, origin = 0;

    int cells() const { return std::max(points - 1, 1); }
    double placeOf(int point) const { return points > 1 ? origin + point * spacing : point; }
    double pointAt(double place) const {
        return points > 1 ? std::clamp((place - origin) / spacing, 0.0, points - 1.0) : 0;
    }
    bool isSound() const {
        return points == 1 ||
               (points > 1 && points <= 512 && spacing > 1e-4 && spacing < 16 && std::abs(origin) < 16);
    }
};

struct GainOpcode {
    Rect area;
    int firstPlane = 0, planes = 0;
    Size pitch;
    GainAxis down, across;
    int mapPlanes = 0;
    std::vector<float> gains;

    explicit GainOpcode(OpcodeFields fields) {
        const std::array edges{fields.nextWhole(), fields.nextWhole(), fields.nextWhole(),
                               fields.nextWhole()};
        area = Rect::between(edges[1], edges[0], edges[3], edges[2]);
        for (int* whole : {&firstPlane, &planes, &pitch.height, &pitch.width, &down.points, &across.points})
            *whole = fields.nextWhole();
        for (double* number : {&down.spacing, &across.spacing, &down.origin, &across.origin})
            *number = fields.nextDouble();
        mapPlanes = fields.nextWhole();
        requireOfGainMap(down.isSound() && across.isSound() && mapPlanes >= 1 && mapPlanes <= 4);
        for (int i = 0; i < down.points * across.points * mapPlanes; ++i) {
            const float gain = gains.emplace_back(fields.nextFloat());
            requireOfGainMap(gain > 1.0f / 16 && gain < 64);
        }
    }

    /// Whether it treats all of the picture alike, but for the sites that its pitch skips.
    bool isEvenOver(Rect picture, int longestPitch) const {
        return pitch.area() > 0 && std::max(pitch.width, pitch.height) <= longestPitch &&
               (area.empty() || area.grown(2).contains(picture));
    }

    bool touches(int x, int y, int plane) const {
        return (x - area.x) % pitch.width == 0 && (y - area.y) % pitch.height == 0 && plane >= firstPlane &&
               plane - firstPlane < planes;
    }

    double gainAt(Point place, int plane) const {
        const Point at{across.pointAt(place.x), down.pointAt(place.y)};
        const auto corner = [&](double column, double row) -> double {
            return gains[static_cast<std::size_t>(row * across.points + column) * mapPlanes +
                         std::min(plane - firstPlane, mapPlanes - 1)];
        };
        const auto alongRow = [&](double row) {
            return std::lerp(corner(std::floor(at.x), row), corner(std::ceil(at.x), row),
                             at.x - std::floor(at.x));
        };
        return std::lerp(alongRow(std::floor(at.y)), alongRow(std::ceil(at.y)), at.y - std::floor(at.y));
    }
};

std::vector<GainOpcode> gainOpcodesAmong(std::string_view list) {
    constexpr int gainMapId = 9;
    constexpr std::size_t most = 16;
    std::vector<GainOpcode> opcodes;
    for (const Opcode& opcode : opcodesIn(list)) {
        if (opcode.id == gainMapId)
            opcodes.emplace_back(opcode.fields);
        requireOfGainMap(opcodes.size() <= most);
    }
    return opcodes;
}

} // namespace

std::shared_ptr<const GainMap> gainMapOfOpcodes(std::string_view list, Size active, Rect picture,
                                                const std::optional<Mosaic>& mosaic) {
    const std::vector<GainOpcode> opcodes = gainOpcodesAmong(list);
    if (opcodes.empty())
        return nullptr;
    for (const GainOpcode& opcode : opcodes)
        requireOfGainMap(opcode.isEvenOver(picture, mosaic ? 2 : 1));

    const GainOpcode& finest = *std::ranges::max_element(
        opcodes, {}, [](const auto& each) { return each.across.points * each.down.points; });
    const auto placeOf = [&](int column, int row) {
        return Point{finest.across.placeOf(column), finest.down.placeOf(row)};
    };
    const auto inPicture = [&](Point place) {
        return Point{(place.x * active.width - picture.x) / picture.width,
                     (place.y * active.height - picture.y) / picture.height};
    };
    const Size cells{finest.across.cells(), finest.down.cells()};
    const Point first = inPicture(placeOf(0, 0));
    const Point last = inPicture(placeOf(cells.width, cells.height));
    return std::make_shared<GainMap>(GainMap::sampled(
        cells, {first.x, first.y, last.x, last.y}, mosaic, [&](int layer, int column, int row) {
            const int plane = mosaic ? 0 : layer;
            double gain = 1;
            for (const GainOpcode& opcode : opcodes) {
                if (opcode.touches(picture.x + layer % 2, picture.y + layer / 2, plane))
                    gain *= opcode.gainAt(placeOf(column, row), plane);
            }
            return std::clamp(gain, 1.0 / 16, 64.0);
        }));
}

} // namespace calotype
