#include "engine/lab/profile.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace calotype::test {
namespace {

std::vector<nlohmann::json> traceEventsNamed(const std::string& trace, const std::string& name) {
    std::vector<nlohmann::json> found;
    const nlohmann::json parsed = nlohmann::json::parse(trace);
    for (const nlohmann::json& event : parsed.at("traceEvents")) {
        if (event.at("name") == name)
            found.push_back(event);
    }
    return found;
}

TEST(Trace, EachTimingIsANamedProcessAndEachLaneAThread) {
    const Timing cpu{.deviceName = "CPU",
                     .pipelineMs = 4,
                     .trace = {{"Gain", "exposure", DeviceKind::Cpu, 0, 0.5, 1.25, {8, 16, 256, 128}},
                               {"Gain", "exposure", DeviceKind::Cpu, 1, 0.5, 2}}};
    const Timing gpu{.deviceName = "A \"card\" \xff",
                     .pipelineMs = 1,
                     .trace = {{"upload", "exposure", DeviceKind::OpenCl, 0, 0, 0.25}}};
    const std::string trace = chromeTrace({cpu, gpu});

    const auto processes = traceEventsNamed(trace, "process_name");
    ASSERT_EQ(processes.size(), 2U);
    EXPECT_EQ(processes[0]["ph"], "M");
    EXPECT_EQ(processes[1]["args"]["name"], "A \"card\" \uFFFD");

    const auto gains = traceEventsNamed(trace, "Gain");
    ASSERT_EQ(gains.size(), 2U);
    EXPECT_EQ(gains[0]["ph"], "X");
    EXPECT_EQ(gains[0]["ts"], 500);
    EXPECT_EQ(gains[0]["dur"], 1250);
    EXPECT_EQ(gains[0]["pid"], processes[0]["pid"]);
    EXPECT_NE(gains[0]["tid"], gains[1]["tid"]);
    EXPECT_EQ(gains[0]["args"], R"({"module": "exposure",
                                    "region": {"x": 8, "y": 16, "width": 256, "height": 128}})"_json);

    const nlohmann::json upload = traceEventsNamed(trace, "upload").at(0);
    EXPECT_EQ(upload["pid"], processes[1]["pid"]);
    EXPECT_EQ(upload["cat"], "transfer");
    const nlohmann::json queue = traceEventsNamed(trace, "thread_name").back();
    EXPECT_EQ(queue["tid"], upload["tid"]);
    EXPECT_EQ(queue["args"]["name"], "OpenCL queue 0");
    EXPECT_EQ(traceEventsNamed(trace, "render").at(0)["dur"], 4000);
}

TEST(Trace, RoundingMakesNoSpansOverlap) {
    Timing timing;
    for (int step = 999; step >= 0; --step)
        timing.trace.push_back({.name = "step", .startMs = step * 0.0123456789, .ms = 0.0123457});
    double end = 0;
    for (const nlohmann::json& event : traceEventsNamed(chromeTrace({timing}), "step")) {
        ASSERT_GE(event["ts"].get<double>(), end);
        end = event["ts"].get<double>() + event["dur"].get<double>();
    }
    EXPECT_NEAR(end, 12345.68, 0.13);
}

} // namespace
} // namespace calotype::test
