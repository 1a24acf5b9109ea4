#include "engine/document/preset_library.h"
#include "modules/builtin_presets.h"
#include "tests/modules/helpers.h"

#include <cmath>

namespace calotype::test {
namespace {

std::vector<Preset> shippedPresets() {
    return PresetLibrary(builtinModules(), builtinPresets()).builtIn();
}

RenderRequest withPreset(RenderRequest request, const Preset& preset) {
    request.edit = applyEditFile(builtinModules(), *request.photo, request.edit, preset.file);
    return request;
}

RenderRequest openedAs(PhotoKind kind, const Picture& scene) {
    RenderRequest request = neutralRequest(photoOf(scene, kind));
    request.edit = defaultEdit(builtinModules(), *request.photo);
    return request;
}

TEST(BuiltInPresets, LeaveTheDefaultLookAndTheEverydaySlidersAlone) {
    ASSERT_GE(shippedPresets().size(), 12);
    const RenderRequest raw = openedAs(PhotoKind::Bayer, busyScene({32, 24}));
    for (const Preset& preset : shippedPresets()) {
        EXPECT_EQ(preset.problem, "");
        for (const Change& change : preset.file.changes) {
            const Module& module = *builtinModules().find(change.id);
            const bool spokenFor = module.isEveryday || module.look != nullptr || !module.fitted.empty() ||
                                   raw.edit.find(change.id)->enabled;
            EXPECT_FALSE(spokenFor && change.name == change.id) << preset.name << " sets " << change.id;
        }
    }
}

TEST(BuiltInPresets, EachTakesThePlaceOfAnyOtherAndLooksDifferent) {
    const RenderRequest start = openedAs(PhotoKind::Rgb8, busyScene({32, 24}));
    EXPECT_TRUE(equalWithin(render(withPreset(start, shippedPresets().front())), render(start), 0));
    const std::vector<Preset> presets = shippedPresets();
    for (const Preset& first : presets) {
        const Picture before = render(withPreset(start, first));
        for (const Preset& second : presets) {
            const Picture after = render(withPreset(withPreset(start, first), second));
            EXPECT_TRUE(equalWithin(after, render(withPreset(start, second)), 0))
                << first.name << ", " << second.name;
            EXPECT_EQ(static_cast<bool>(looksTheSame(after, before)), &first == &second);
        }
    }
}

TEST(BuiltInPresets, KeepMiddleGreyWithinHalfAStopOnRawsAndJpegs) {
    const auto middleOf = [](const RenderRequest& request) {
        const Picture picture = render(request);
        double sum = 0;
        for (int y = 24; y < 40; ++y)
            for (int x = 24; x < 40; ++x)
                sum += picture.rgb(x, y)[1];
        return sum;
    };
    for (const auto& [kind, grey] : {std::pair(PhotoKind::Bayer, 0.11), std::pair(PhotoKind::Rgb8, 0.18)}) {
        const RenderRequest start = openedAs(kind, flatScene({grey, grey, grey}, {64, 64}));
        for (const Preset& preset : shippedPresets())
            EXPECT_NEAR(std::log2(middleOf(withPreset(start, preset)) / middleOf(start)), 0, 0.5)
                << preset.name;
    }
}

} // namespace
} // namespace calotype::test
