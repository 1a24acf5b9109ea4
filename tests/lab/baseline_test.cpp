#include "engine/lab/baseline.h"
#include "tests/support/files.h"
#include "tests/support/rendering.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace calotype::test {
namespace {

using testing::HasSubstr;

class Baselines : public testing::Test {
protected:
    template <class Baseline = PixelBaseline>
    std::string refusalOf(const RenderRequest& asked) const {
        try {
            Baseline::load(file, asked);
        } catch (const FileError& error) {
            EXPECT_THAT(error.what(), HasSubstr(file.string()));
            return error.what();
        }
        return "accepted";
    }
    void savePixels(const PixelBuffer& pixels, IfExists ifExists = IfExists::Replace) const {
        PixelBaseline{gpu, 1.5, baselineCodes(pixels)}.save(file, request, ifExists);
    }
    std::vector<std::filesystem::path> pictures() const {
        std::vector<std::filesystem::path> found(std::filesystem::directory_iterator(folder.path()), {});
        std::erase(found, file);
        return found;
    }
    static DeviceTimes timesOf(const DeviceLabel& device, double median, double deviation = 0,
                               double moduleMs = 0.2) {
        return {device, {median, median - 1, median + 2, deviation}, {{"exposure", {.median = moduleMs}}}};
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder / "a.json";
    RenderRequest request = with(neutralRequest(photoOf(busyScene({40, 30}))), "exposure", {{"ev", 0.1}});
    PixelBuffer brighter =
        photoOf(busyScene({40, 30}).mapValues([](double value) { return value * 1.03; }))->pixels;
    DeviceLabel gpu{DeviceKind::OpenCl, "Card", "Driver 1"};
    DeviceLabel cpu{DeviceKind::Cpu, "CPU"};
};

TEST_F(Baselines, PixelsComeBackWithTheirLabelAndMeasureAsTheOriginalsDo) {
    savePixels(request.photo->pixels);
    const PixelBaseline loaded = PixelBaseline::load(file, request);
    EXPECT_EQ(loaded.device, gpu);
    EXPECT_EQ(loaded.ms, 1.5);
    EXPECT_EQ(loaded.differenceTo(request.photo->pixels).largest, 0);
    EXPECT_NEAR(loaded.differenceTo(brighter).largest, differenceOf(request.photo->pixels, brighter).largest,
                0.004);
}

TEST_F(Baselines, OneIsReplacedOnlyOnDemandAndLeavesNothingBehind) {
    savePixels(request.photo->pixels);
    EXPECT_THROW(savePixels(brighter, IfExists::Fail), FileError);
    EXPECT_THROW(savePixels(request.photo->pixels, IfExists::Fail), FileError);
    EXPECT_EQ(PixelBaseline::load(file, request).differenceTo(request.photo->pixels).largest, 0);
    EXPECT_EQ(pictures().size(), 1U);
    savePixels(brighter);
    EXPECT_EQ(PixelBaseline::load(file, request).differenceTo(brighter).largest, 0);
    EXPECT_EQ(pictures().size(), 1U);
}

TEST_F(Baselines, OneOfSomethingElseIsRefused) {
    EXPECT_THAT(refusalOf(request), HasSubstr("no such baseline"));
    savePixels(brighter);
    EXPECT_THAT(refusalOf(with(request, "exposure", {{"ev", 0.2}})), HasSubstr("another edit: exposure"));
    EXPECT_THAT(refusalOf(with(request, "sobel")), HasSubstr("another edit: sobel"));
    RenderRequest other = request;
    other.edit.find("sobel")->values.set("output", std::string("x"));
    EXPECT_EQ(refusalOf(other), "accepted") << "a module that is off does not count";
    other.fitInside = {10, 10};
    EXPECT_THAT(refusalOf(other), HasSubstr("another --size"));
    other.photo = photoOf(busyScene({30, 40}));
    EXPECT_THAT(refusalOf(other), HasSubstr("another photo"));
}

TEST_F(Baselines, DamageToAnyMemberOrToThePictureIsTold) {
    savePixels(brighter);
    const std::string whole = fileContents(file);
    const nlohmann::json record = nlohmann::json::parse(whole);
    for (const auto& [key, value] : record.items()) {
        nlohmann::json changed = record;
        changed[key] = {{1}};
        putFile(file, changed.dump());
        EXPECT_EQ(refusalOf(request) == "accepted", key == "photo") << key;
    }
    putFile(file, whole.substr(0, whole.size() / 2));
    EXPECT_THAT(refusalOf(request), HasSubstr("damaged"));
    putFile(file, R"({"format": 2})");
    EXPECT_THAT(refusalOf(request), HasSubstr("format 2"));

    putFile(file, whole);
    EXPECT_THAT(refusalOf<TimeBaseline>(request), HasSubstr("damaged"));
    const std::filesystem::path picture = pictures().at(0);
    putFile(picture, fileContents(picture).substr(0, 2000));
    EXPECT_THAT(refusalOf(request), HasSubstr(picture.string()));
    std::filesystem::copy(sourceFile("resources/sample/dandelions.jpg"), picture,
                          std::filesystem::copy_options::overwrite_existing);
    EXPECT_THAT(refusalOf(request), HasSubstr("has been changed"));
}

TEST_F(Baselines, ATimeMayGrowByTheMarginAndTheSpread) {
    TimeBaseline{{timesOf(gpu, 100, 1)}}.save(file, request, IfExists::Fail);
    const DeviceTimes before = TimeBaseline::load(file, request).devices.at(0);
    EXPECT_EQ(before.device, gpu);
    EXPECT_NEAR(checkTimes(before, timesOf(gpu, 113), 0.1).at(0).allowedMs, 113.1, 1e-9);
    EXPECT_FALSE(checkTimes(before, timesOf(gpu, 114), 0.1).at(0).passes());
    EXPECT_TRUE(checkTimes(before, timesOf(gpu, 114), 0.2).at(0).passes());
    EXPECT_TRUE(checkTimes(before, timesOf(gpu, 114, 2), 0.1).at(0).passes());
    EXPECT_TRUE(checkTimes(before, timesOf(gpu, 100, 0, 0.9), 0.1).at(1).passes());
    EXPECT_FALSE(checkTimes(before, timesOf(gpu, 100, 0, 2), 0.1).at(1).passes());
}

TEST_F(Baselines, DevicesArePairedByNameAndThenWhereNoDoubtIsLeft) {
    const DeviceTimes renamed = timesOf({DeviceKind::OpenCl, "Card (driver 2)"}, 1);
    const DeviceTimes second = timesOf({DeviceKind::OpenCl, "Second"}, 1);
    const TimeBaseline before{{timesOf(cpu, 1), timesOf(gpu, 1), second}};
    EXPECT_THAT(before.counterpartsOf({renamed, second}),
                testing::ElementsAre(&before.devices[1], &before.devices[2]));
    EXPECT_THAT(before.counterpartsOf({renamed}), testing::ElementsAre(nullptr));
}

} // namespace
} // namespace calotype::test
