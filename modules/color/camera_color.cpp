#include "engine/color/camera_profile.h"
#include "engine/color/illuminant.h"
#include "engine/color/standard_space.h"
#include "engine/graph/module_api.h"
#include "kernels/params/color_matrix.h"
#include "kernels/params/hue_sat_map.h"

namespace calotype::modules {

namespace {

Image withHueSatMap(Graph& graph, const Image& in, const HueSatMap& map) {
    if (map.empty())
        return in;
    return graph.point(in,
                       kernels::MapHueSat{.hues = static_cast<float>(map.hues),
                                          .saturations = static_cast<float>(map.saturations),
                                          .values = static_cast<float>(map.values),
                                          .encodesValue = map.encodesValue ? 1 : 0},
                       map.entries);
}

Image buildCameraColor(Graph& graph, Image in, const Values& values, const Context& context) {
    const auto times = [&](const Matrix3& matrix, const Image& image) {
        return graph.point(image, kernels::ColorMatrix{toKernel(matrix)});
    };
    const std::optional<Sensor>& sensor = context.photo.sensor;
    const auto chosen = context.asset<CameraProfile>(values.choice("profile"));
    if (!sensor)
        return times(context.photo.space.workingFromLinear, in);
    const auto& profile = chosen || context.version < 2 ? chosen : sensor->profile;
    if (!profile)
        return times(workingFromBalanced(sensor->cameraFromXyz, whiteAsShot(context.photo)), in);

    const Vector3 analogBalance = sensor->profile ? sensor->profile->analogBalance : Vector3{1, 1, 1};
    const CameraColors colors = colorsUnder(*profile, analogBalance, sensor->multipliers);
    Image proPhoto = withHueSatMap(graph, times(colors.proPhotoFromBalanced, in), colors.corrections);
    if (values.flag("look_table"))
        proPhoto = withHueSatMap(graph, proPhoto, profile->look);
    return times(findStandardSpace("prophoto")->workingFromLinear(), proPhoto);
}

} // namespace

extern const Module cameraColor{
    .id = "camera_color",
    .title = "Camera colour",
    .help = "Converts the camera's colours, or those of the embedded profile, to the working space.",
    .stage = Stage::Input,
    .order = 10,
    .version = 2, // 1 took only a DNG's daylight matrix.
    .section = Section::Raw,
    .aliases = "camera profile, DCP, input colour profile, calibration",
    .presence = Presence::Required,
    .params = {Asset{.key = "profile",
                     .title = "Profile",
                     .help = "A DCP file made for this camera, in place of a raw's own colours. Other "
                             "pictures ignore it.",
                     .type = &CameraProfile::type},
               Bool{.key = "look_table",
                    .title = "Profile's look",
                    .help = "Adds the style that a raw's camera profile may have, beyond true colours."}},
    .look =
        [](const Photo& photo) {
            return photo.isRaw() ? std::optional(Values{{"look_table", true}}) : std::nullopt;
        },
    .build = buildCameraColor};

} // namespace calotype::modules
