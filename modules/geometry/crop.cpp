#include "engine/geometry/geometry.h"
#include "engine/params/module.h"

namespace calotype::modules {

namespace {

void shapeCrop(Geometry& geometry, const Values& values) {
    geometry.turnClockwise(std::stoi(values.choice("turn")) / 90);
    if (values.flag("flip_horizontal"))
        geometry.flipHorizontally();
    if (values.flag("flip_vertical"))
        geometry.flipVertically();
    geometry.straighten(values.number("angle"));

    const Size picture = geometry.picture();
    const Numbers& box = values.numbers("box");
    const Edges edges{box[0] * picture.width, box[1] * picture.height, box[2] * picture.width,
                      box[3] * picture.height};
    const std::optional<double> ratio = aspectRatio(values.choice("aspect"), edges, picture);
    geometry.crop(ratio ? withRatio(edges, *ratio) : edges);
}

std::optional<Values> camerasFraming(const Photo& photo) {
    if (!photo.sensor || !photo.sensor->framing)
        return std::nullopt;
    const Geometry upright(photo.pixels.size(), photo.orientation);
    const auto fractionsAt = [&](double x, double y) {
        const Vector3 at = upright.canvasFromSensor() * Vector3{x, y, 1};
        return Point{at[0] / upright.picture().width, at[1] / upright.picture().height};
    };
    const Rect framing = *photo.sensor->framing;
    const Point one = fractionsAt(framing.x, framing.y);
    const Point other = fractionsAt(framing.right(), framing.bottom());
    return Values{{"box", Numbers{std::min(one.x, other.x), std::min(one.y, other.y),
                                  std::max(one.x, other.x), std::max(one.y, other.y)}}};
}

} // namespace

extern const Module crop{
    .id = "crop",
    .title = "Crop and straighten",
    .help = "Turns, flips, straightens and crops. The crop never leaves the picture.",
    .stage = Stage::Geometry,
    .order = 50,
    .section = Section::Geometry,
    .aliases = "rotate, mirror, horizon",
    .params = {Box{.key = "box",
                   .title = "Crop",
                   .help = "The part of the picture to keep.",
                   .angleKey = "angle",
                   .aspectKey = "aspect",
                   .turnKey = "turn",
                   .flipHorizontalKey = "flip_horizontal",
                   .flipVerticalKey = "flip_vertical"},
               Choice{.key = "aspect",
                      .title = "Aspect ratio",
                      .help = "The crop's shape, lying or standing.",
                      .options = {{"free", "Free"},
                                  {"locked", "Locked"},
                                  {"original", "Original"},
                                  {"1:1", "1:1"},
                                  {"5:4", "5:4"},
                                  {"4:3", "4:3"},
                                  {"7:5", "7:5"},
                                  {"3:2", "3:2"},
                                  {"16:10", "16:10"},
                                  {"16:9", "16:9"},
                                  {"2:1", "2:1"}}},
               Float{.key = "angle",
                     .title = "Angle",
                     .help = "Turns the picture clockwise, to level it.",
                     .unit = "°",
                     .slider = {-45, 45}},
               Choice{.key = "turn",
                      .title = "Turn",
                      .help = "Quarter turns, clockwise.",
                      .options = {{"0", "0°"}, {"90", "90°"}, {"180", "180°"}, {"270", "270°"}}},
               Bool{.key = "flip_horizontal", .title = "Flip horizontally", .help = "Swaps left and right."},
               Bool{.key = "flip_vertical", .title = "Flip vertically", .help = "Swaps top and bottom."}},
    .look = camerasFraming,
    .shape = shapeCrop};

} // namespace calotype::modules
