#include "engine/core/text.h"
#include "engine/geometry/geometry.h"
#include "engine/graph/module_api.h"
#include "engine/lens/lens_lookup.h"
#include "engine/lens/lens_profile.h"
#include "kernels/params/falloff.h"

namespace calotype::modules {

namespace {

LensProfile lensProfileIn(const Values& values) {
    return LensProfile::from(*values.find("profile")).value_or(LensProfile());
}

Values lookUpLens(const Values& values, const Photo& photo) {
    return {{"profile", lookedUpLens(*values.find("profile"), photo)}};
}

/// A camera has usually corrected its JPEGs, so their lens is looked up only when it is asked for.
Values lensOfRaw(const Photo& photo) {
    const Values automatic{{"profile", std::string(LensProfile::automatic)}};
    return photo.isRaw() ? lookUpLens(automatic, photo) : automatic;
}

std::optional<Values> lensLook(const Photo& photo) {
    return lensProfileIn(lensOfRaw(photo)).hasNumbers() ? std::optional(Values()) : std::nullopt;
}

std::vector<std::string> lensNotices(const std::string& instance, const Values& values) {
    const LensProfile profile = lensProfileIn(values);
    if (profile.choice == LensProfile::automatic || profile.choice == LensProfile::none ||
        profile.hasNumbers())
        return {};
    return {message("{}: the lens database has no measurements of \"{}\" that apply to this photo", instance,
                    profile.choice)};
}

void shapeLens(Geometry& geometry, const Values& values) {
    const LensProfile profile = lensProfileIn(values);
    LensBend bend;
    for (std::size_t i = 0; i < profile.distortion.size(); ++i)
        bend.green[i + 1] = profile.distortion[i] * values.number("profile_distortion") / 100;
    if (values.flag("profile_aberration")) {
        std::ranges::copy(profile.red, bend.red.begin());
        std::ranges::copy(profile.blue, bend.blue.begin());
    }
    bend.green[2] -= 0.15 * values.number("distortion") / 100;
    bend.red[0] += 0.003 * values.number("red_cyan") / 100;
    bend.blue[0] += 0.003 * values.number("blue_yellow") / 100;
    geometry.correctLens(bend);
}

Image buildFalloff(Graph& graph, Image in, const Values& values, const Context& context) {
    const Numbers loss = lensProfileIn(values).vignetting;
    const float amount = loss.empty() ? 0 : values.asFloat("profile_vignetting") / 100;
    if (amount == 0 && values.number("vignetting") == 0)
        return in;
    const Rect all = in.bounds;
    const Size sensor = context.photo.pixels.size();
    const double perUnit = 2 / std::hypot(sensor.width, sensor.height);
    kernels::Falloff falloff{.centerX = static_cast<float>(all.x + (all.width - 1) / 2.0),
                             .centerY = static_cast<float>(all.y + (all.height - 1) / 2.0),
                             .perUnitX = static_cast<float>(perUnit * sensor.width / all.width),
                             .perUnitY = static_cast<float>(perUnit * sensor.height / all.height),
                             .amount = amount,
                             .stops = values.asFloat("vignetting") / 50,
                             .midpoint = values.asFloat("midpoint") / 100};
    std::ranges::copy(loss, falloff.loss);
    return graph.point(in, falloff);
}

} // namespace

// The light is evened out on the sensor, where it was lost. The rest joins the one warp.
extern const Module lens{
    .id = "lens",
    .title = "Lens correction",
    .help = "Undoes what the lens did: bent lines, coloured fringes toward the edges, and dark corners.",
    .stage = Stage::Camera,
    .order = 90,
    .section = Section::Optics,
    .aliases = "lensfun, lens profile, barrel, pincushion, chromatic aberration, CA, TCA, falloff",
    .params = {Lens{.key = "profile",
                    .title = "Lens",
                    .help = "The lens whose measurements are used. They are kept with the edit."},
               Float{.key = "profile_distortion",
                     .title = "Profile distortion",
                     .help = "How much of the lens's measured distortion is undone.",
                     .unit = "%",
                     .initial = 100,
                     .slider = {0, 200},
                     .decimals = 0},
               Float{.key = "profile_vignetting",
                     .title = "Profile vignetting",
                     .help = "How much of the lens's measured loss of light is made up for.",
                     .unit = "%",
                     .initial = 100,
                     .slider = {0, 200},
                     .decimals = 0},
               Bool{.key = "profile_aberration",
                    .title = "Profile chromatic aberration",
                    .help = "Closes the coloured fringes that were measured for the lens.",
                    .initial = true},
               Float{.key = "distortion",
                     .title = "Distortion",
                     .help =
                         "Above 0 straightens lines that bulge outward, and below 0 lines that bend inward.",
                     .slider = {-100, 100},
                     .decimals = 0},
               Float{.key = "red_cyan",
                     .title = "Red and cyan fringes",
                     .help = "Above 0 draws red toward the middle of the picture.",
                     .slider = {-100, 100},
                     .decimals = 0},
               Float{.key = "blue_yellow",
                     .title = "Blue and yellow fringes",
                     .help = "Above 0 draws blue toward the middle of the picture.",
                     .slider = {-100, 100},
                     .decimals = 0},
               Float{.key = "vignetting",
                     .title = "Lens vignetting",
                     .help = "Brightens the corners of the uncropped picture, by up to two stops.",
                     .slider = {-100, 100},
                     .decimals = 0,
                     .track = {0x141414, 0xdcdcdc},
                     .label = "Vignetting"},
               Float{.key = "midpoint",
                     .title = "Lens vignetting midpoint",
                     .help = "Higher keeps that brightening nearer to the corners.",
                     .initial = 50,
                     .slider = {0, 100},
                     .decimals = 0,
                     .label = "Midpoint"}},
    .initial = lensOfRaw,
    .look = lensLook,
    .lookUp = lookUpLens,
    .notices = lensNotices,
    .shape = shapeLens,
    .build = buildFalloff};

} // namespace calotype::modules
