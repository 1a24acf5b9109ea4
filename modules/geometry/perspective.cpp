#include "engine/geometry/keystone.h"
#include "engine/lens/lens_lookup.h"
#include "engine/params/module.h"

#include <cmath>

namespace calotype::modules {

namespace {

constexpr Range focalLengths{8, 600};

Values focalLengthOf(const Photo& photo) {
    const double known = std::round(equivalentFocalLength(photo));
    return known > 0 ? Values{{"focal_length", std::clamp(known, focalLengths.min, focalLengths.max)}}
                     : Values();
}

void shapePerspective(Geometry& geometry, const Values& values) {
    const Keystone keystone{.guides = guidesOnCanvas(values.numbers("guides"), geometry),
                            .focalLength = values.number("focal_length"),
                            .vertical = values.number("vertical"),
                            .horizontal = values.number("horizontal"),
                            .rotation = values.number("rotate"),
                            .stretch = std::exp2(values.number("aspect") / 100),
                            .zoom = values.number("scale") / 100,
                            .offset = {values.number("offset_x") / 100, values.number("offset_y") / 100}};
    geometry.correctPerspective(keystone.projection(geometry.picture()));
}

} // namespace

extern const Module perspective{
    .id = "perspective",
    .title = "Perspective",
    .help = "Makes leaning buildings stand and slanting fronts face you. The picture always fills its frame.",
    .stage = Stage::Geometry,
    .order = 20,
    .section = Section::Optics,
    .aliases = "transform, upright, guided upright, keystone, converging verticals, tilt, shift",
    .params = {Guides{.key = "guides",
                      .title = "Guides",
                      .help = "Two to four lines along things that should be upright or level."},
               Float{.key = "vertical",
                     .title = "Vertical perspective",
                     .help = "Below 0 widens the top, for a camera that pointed up.",
                     .unit = "°",
                     .slider = {-40, 40},
                     .decimals = 1,
                     .label = "Vertical"},
               Float{.key = "horizontal",
                     .title = "Horizontal perspective",
                     .help = "Below 0 enlarges the left side, and above 0 the right.",
                     .unit = "°",
                     .slider = {-40, 40},
                     .decimals = 1,
                     .label = "Horizontal"},
               Float{.key = "rotate",
                     .title = "Rotate",
                     .help = "Turns the corrected picture clockwise.",
                     .unit = "°",
                     .slider = {-10, 10}},
               Float{.key = "aspect",
                     .title = "Aspect",
                     .help = "Above 0 makes things taller, and below 0 wider.",
                     .slider = {-100, 100},
                     .decimals = 0},
               Float{.key = "scale",
                     .title = "Scale",
                     .help = "Enlarges the picture beyond what fills the frame.",
                     .unit = "%",
                     .initial = 100,
                     .slider = {100, 200},
                     .decimals = 0},
               Float{.key = "offset_x",
                     .title = "X offset",
                     .help = "Moves the picture to the right, and enlarges it if an edge would show.",
                     .slider = {-100, 100},
                     .decimals = 0},
               Float{.key = "offset_y",
                     .title = "Y offset",
                     .help = "Moves the picture down, and enlarges it if an edge would show.",
                     .slider = {-100, 100},
                     .decimals = 0},
               Float{.key = "focal_length",
                     .title = "Focal length",
                     .help =
                         "The photo's, as for 35 mm film. With the right one, things keep their proportions.",
                     .unit = "mm",
                     .initial = 28,
                     .slider = focalLengths,
                     .decimals = 0,
                     .response = Response::Logarithmic}},
    .initial = focalLengthOf,
    .shape = shapePerspective};

} // namespace calotype::modules
