#include "engine/lab/angles.h"
#include "engine/lab/comparison.h"
#include "engine/lab/module_trials.h"
#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/rendering.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace calotype::test {
namespace {

class TwoDevices : public testing::Test {
protected:
    /// Not before the driver has its fault.
    Comparer& comparer() {
        if (!comparer_)
            comparer_.emplace(builtinModules(), optionsFor(DeviceKind::Cpu).device,
                              optionsFor(DeviceKind::OpenCl).device);
        return *comparer_;
    }
    Comparison compare(const RenderRequest& request) { return comparer().compare(request, request); }

    static RenderRequest exposed(const Picture& scene, double ev = 0.5) {
        return with(neutralRequest(photoOf(scene)), "exposure", {{"ev", ev}});
    }
    static Picture greyScene(double light) {
        return Picture::generate({40, 30}, [&](int, int) { return Vector3{light, light, light}; });
    }
    static std::vector<std::string> wrongByThemselves(const std::vector<ModuleDifference>& modules) {
        std::vector<std::string> names;
        for (const ModuleDifference& module : modules) {
            if (!module.own.passes())
                names.push_back(module.name);
        }
        return names;
    }

    FaultyDriver driver;

private:
    std::optional<Comparer> comparer_;
};

TEST_F(TwoDevices, AgreeAndEachComputesAllAnewEveryTime) {
    RenderRequest request = with(exposed(busyScene({40, 30})), "crop");
    request.purpose = Purpose::Preview;
    request.focus = "output";
    compare(request);
    const Comparison again = compare(request);
    EXPECT_TRUE(again.difference.passes());
    EXPECT_EQ(again.a.timing.device, DeviceKind::Cpu);
    EXPECT_EQ(again.b.timing.device, DeviceKind::OpenCl);
    EXPECT_EQ(again.b.timing.uploads, 1);
    for (const ComparedSide* side : {&again.a, &again.b})
        EXPECT_TRUE(std::ranges::none_of(side->timing.modules, &ModuleTime::cached));

    const std::vector<ModuleDifference> modules = comparer().compareModules(request);
    EXPECT_THAT(modules, testing::ElementsAre(testing::Field(&ModuleDifference::name, "camera_color"),
                                              testing::Field(&ModuleDifference::name, "exposure"),
                                              testing::Field(&ModuleDifference::name, "output")));
    EXPECT_EQ(firstToDiverge(modules), nullptr);
    EXPECT_EQ(comparer().compareModule(request, "crop"), std::nullopt);
}

TEST_F(TwoDevices, AWrongKernelIsBlamedAloneAndTheLastRowIsTheWhole) {
    driver.planted = FaultyDriver::Planted::Wrong;
    const RenderRequest request = exposed(busyScene({40, 30}));
    const Comparison whole = compare(request);
    EXPECT_FALSE(whole.difference.passes());
    EXPECT_FLOAT_EQ(errorMap(whole).row<float>(whole.difference.worstY)[whole.difference.worstX],
                    whole.difference.largest);

    const std::vector<ModuleDifference> modules = comparer().compareModules(request);
    EXPECT_THAT(wrongByThemselves(modules), testing::ElementsAre("exposure"));
    EXPECT_EQ(firstToDiverge(modules), &modules.at(1));
    EXPECT_TRUE(modules.front().accumulated.passes());
    EXPECT_EQ(modules.back().accumulated.largest, whole.difference.largest);
    EXPECT_EQ(modules.back().accumulated.mean, whole.difference.mean);
}

TEST_F(TwoDevices, AnErrorAboveWhiteIsNamedThoughThePictureHidesIt) {
    driver.planted = FaultyDriver::Planted::Wrong;
    const RenderRequest request = with(exposed(greyScene(50)), "output", {{"compress_gamut", true}});
    EXPECT_TRUE(compare(request).difference.passes());
    EXPECT_THAT(wrongByThemselves(comparer().compareModules(request)), testing::ElementsAre("exposure"));
}

TEST_F(TwoDevices, AnErrorThatOnlyALaterModuleLiftsIntoViewIsTracedBack) {
    driver.planted = FaultyDriver::Planted::Wrong;
    const RenderRequest request =
        with(exposed(greyScene(0.002)), "log_profile", {{"shadows_ev", -6.5}, {"range_ev", 2.0}});
    const std::vector<ModuleDifference> modules = comparer().compareModules(request);
    EXPECT_THAT(wrongByThemselves(modules), testing::ElementsAre("exposure"));
    EXPECT_EQ(modules.at(1).seenAfter, "log_profile");
}

TEST_F(TwoDevices, AFailureIsThrownAndTheNextComparisonWorks) {
    const RenderRequest request = exposed(busyScene({40, 30}));
    driver.fault = FaultyDriver::Fault::Launch;
    EXPECT_THROW(compare(request), DeviceError);
    EXPECT_THROW(comparer().compareModules(request), DeviceError);
    driver.fault = FaultyDriver::Fault::None;
    EXPECT_EQ(compare(request).b.timing.device, DeviceKind::OpenCl);
}

TEST_F(TwoDevices, DirectionsAgreeWhereRoundingDecidesThemAtAnySize) {
    // Each row has one luminance in other colours: all that is left of the gradient is rounding.
    const Picture scene = Picture::generate({40, 30}, [](int x, int y) {
        const double tint = 0.01 * (x * y % 7);
        return Vector3{0.3 + tint / 0.2126390, 0.4 - tint / 0.7151687, 0.2 + (y > 20 ? 0.01 * x : 0)};
    });
    RenderRequest request =
        with(neutralRequest(photoOf(scene)), "sobel", {{"output", std::string("direction")}});
    for (const Size box : {Size{40, 30}, Size{16, 16}}) {
        request.fitInside = box;
        const Comparison whole = compare(request);
        EXPECT_TRUE(whole.ofAngles);
        EXPECT_TRUE(whole.difference.passes());
        EXPECT_EQ(errorMap(whole).size(), whole.a.pixels.size());
        EXPECT_EQ(firstToDiverge(comparer().compareModules(request)), nullptr);
    }
}

TEST(Angles, CountAroundTheCircleAndAsMuchAsTheirMagnitude) {
    const auto apart = [](double first, double second, double magnitude) {
        const auto filled = [](double value) {
            return photoOf(Picture::generate({4, 4}, [&](int, int) { return Vector3{value, value, value}; }))
                ->pixels;
        };
        return differenceOf(anglesAsColors(filled(first), filled(magnitude), {2, 2}),
                            anglesAsColors(filled(second), filled(magnitude), {2, 2}));
    };
    EXPECT_TRUE(apart(0.00001, 0.99999, 1).passes());
    EXPECT_TRUE(apart(0.1, 0.6, 1e-6).passes());
    EXPECT_FALSE(apart(0.1, 0.11, 0.5).passes());
    EXPECT_FALSE(apart(0.25, 0.75, 0.05).passes());
}

TEST(ModuleTrials, ReachEveryModuleAndOptionWithValidValues) {
    RenderRequest request =
        with(neutralRequest(photoOf(busyScene({400, 300}), PhotoKind::Bayer)), "log_profile");
    request.region = Rect{300, 200, 100, 100};
    std::map<std::string_view, std::vector<Values>> tried;
    for (const ModuleTrial& trial : moduleTrials(builtinModules(), request)) {
        const Module& module = *builtinModules().find(trial.id);
        tried[module.id].push_back(trial.values);
        for (const auto& [key, value] : trial.values)
            EXPECT_EQ(expectationMissed(*module.param(key), value), std::nullopt) << trial.id << "." << key;
        EXPECT_TRUE(Rect::of(geometryOf(builtinModules(), trial.request).resultSize())
                        .contains(*trial.request.region));
    }
    for (const Module* module : builtinModules())
        EXPECT_EQ(tried.contains(module->id), !module->params.empty()) << module->id;
    std::set<std::string> outputs;
    for (const Values& values : tried["sobel"])
        outputs.insert(values.choice("output"));
    EXPECT_THAT(outputs, testing::UnorderedElementsAre("magnitude", "x", "y", "direction"));
    EXPECT_EQ(tried["sobel"].size(), 4U);
}

} // namespace
} // namespace calotype::test
