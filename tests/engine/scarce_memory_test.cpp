#include "modules/builtin.h"
#include "tests/driver/faulty_driver.h"
#include "tests/support/rendering.h"

namespace calotype::test {
namespace {

class ScarceMemory : public testing::Test {
protected:
    ScarceMemory() { request.format = rgb8; }

    /// The right picture from a device that holds so many bytes. Returns how many tiles it came in.
    int tilesWithin(std::size_t capacity, DeviceKind device) {
        driver.capacity = capacity;
        RenderRequest traced = request;
        traced.trace = true;
        const Rendered result = renderer.render(traced);
        EXPECT_EQ(result.timing.device, device);
        const auto share = [](double code) {
            return code / 255;
        };
        EXPECT_TRUE(equalWithin(Picture(result.pixels).mapValues(share), render(request).mapValues(share),
                                1.001 / 255));
        EXPECT_EQ(notices.size(), 1U);
        return static_cast<int>(
            std::ranges::count(result.timing.trace, "PackU8x3", [](const TraceEvent& event) {
                return event.name.substr(event.name.rfind(' ') + 1);
            }));
    }

    FaultyDriver driver;
    /// In one piece it needs about 25 MB.
    RenderRequest request = with(neutralRequest(photoOf(busyScene({900, 800}), PhotoKind::Rgb8)), "sobel");
    std::vector<DeviceNotice> notices;
    Renderer renderer{
        builtinModules(),
        {.device = DeviceChoice::parse("opencl"), .notifyInDetail = [this](const DeviceNotice& notice) {
             notices.push_back(notice);
         }}};
};

TEST_F(ScarceMemory, FirstWhatIsKeptGivesWay) {
    for (const int width : {100, 210, 430}) {
        RenderRequest earlier = request;
        earlier.region = Rect{0, 0, width, 800};
        renderer.render(earlier);
    }
    EXPECT_EQ(tilesWithin(30'000'000, DeviceKind::OpenCl), 1);
    ASSERT_EQ(notices.at(0).failures.size(), 1U);
    EXPECT_EQ(notices.at(0).failures.front().error, "CL_MEM_OBJECT_ALLOCATION_FAILURE");
}

TEST_F(ScarceMemory, ThenTilesShrink) {
    EXPECT_GT(tilesWithin(17'000'000, DeviceKind::OpenCl), 1);
}

TEST_F(ScarceMemory, ThenTheCpuTakesOver) {
    tilesWithin(1'000'000, DeviceKind::Cpu);
    EXPECT_NE(notices.at(0).text.find("The CPU has taken over"), std::string::npos);
}

} // namespace
} // namespace calotype::test
