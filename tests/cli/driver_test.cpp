#include "tests/cli/program.h"

#include <nlohmann/json.hpp>

namespace calotype::test {
namespace {

/// The program over a faulty driver.
class BadDriver : public ProgramTest {
protected:
    nlohmann::json timing() const { return nlohmann::json::parse(fileContents(folder / "t.json")); }

    std::string deviceOf(const std::string& id) const {
        const nlohmann::json record = timing();
        for (const nlohmann::json& module : record["modules"]) {
            if (module["id"] == id)
                return module["device"];
        }
        return {};
    }

    const std::string edit = "a.dng --neutral --set exposure.ev=-1 ";
    const std::string onDevice =
        "render " + edit + "--device opencl -o device.pfm --overwrite --timing t.json";
};

TEST_F(BadDriver, TheSelfTestSetsAWrongKernelAsideForLaterRuns) {
    const PixelBuffer right = rendered(edit + "--device cpu");
    succeed(onDevice, withFault("wrong"));
    EXPECT_GT(difference(right, pictureIn("device.pfm")), 0.005);

    const Outcome test = run("selftest --json", withFault("wrong"));
    EXPECT_EQ(test.status, 1);
    const auto setAside = nlohmann::json::parse(test.output)["set_aside"];
    ASSERT_EQ(setAside.size(), 1U);
    EXPECT_EQ(setAside[0]["kernel"], "Gain");
    EXPECT_EQ(setAside[0]["module"], "exposure");

    succeed(onDevice, withFault("wrong"));
    EXPECT_LT(difference(right, pictureIn("device.pfm")), 1e-4);
    EXPECT_EQ(deviceOf("exposure"), "cpu");
    EXPECT_EQ(deviceOf("demosaic"), "opencl");
    EXPECT_TRUE(says(succeed("devices", withFault("wrong")), {"set aside", "Gain"}));
}

TEST_F(BadDriver, AFailureIsNamedInTheMessageAndInTheRecord) {
    const Outcome outcome = run(onDevice, withFault("launch"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(says(outcome.messages, {"clEnqueueNDRangeKernel", "CL_INVALID_COMMAND_QUEUE", "raw_levels"}));
    EXPECT_EQ(std::ranges::count(outcome.messages, '\n'), 1);
    EXPECT_EQ(timing()["fallbacks"], 1);
    EXPECT_EQ(timing()["failures"][0]["error"], "CL_INVALID_COMMAND_QUEUE");
    EXPECT_EQ(difference(rendered(edit + "--device cpu"), pictureIn("device.pfm")), 0);
}

TEST_F(BadDriver, AfterACrashTheCpuIsUsedUntilTheDriverIsTriedAgain) {
    const std::string automatic = "render a.dng -o a.png --overwrite";
    // In a call, and on a thread of the driver's own.
    for (const std::string fault : {"crash", "crash-later"}) {
        if (fault == "crash-later" && nlohmann::json::parse(succeed("devices --json"))[0]["default"] == false)
            continue; // A GPU's bad write is an error, and no crash.
        EXPECT_NE(run(onDevice, "ulimit -c 0; " + withFault(fault)).status, 0);
        const Outcome next = run(automatic, withFault("crash"));
        EXPECT_EQ(next.status, 0);
        EXPECT_TRUE(says(next.messages, {"crashed", "CPU", "calotype-cli selftest"}));
        EXPECT_TRUE(says(run("devices", withFault("crash")).messages, {"crashed"}));
        EXPECT_EQ(run("bench a.dng --runs 1 --cold-runs 0", withFault("crash")).status, 0);
        EXPECT_TRUE(says(succeed("selftest"), {"agree with the CPU"}));
        succeed(automatic);
    }
}

TEST_F(BadDriver, BeingKilledIsNotTheDriversFault) {
    EXPECT_NE(run(onDevice, "ulimit -c 0; " + withFault("killed")).status, 0);
    succeed("render a.dng -o a.png");
}

TEST_F(BadDriver, TheSelfTestNeedsAnOpenClDevice) {
    expectRefusal(2, "selftest --device cpu", {"opencl"});
    expectRefusal(1, "selftest", {"no usable OpenCL device"}, withoutOpenCl);
    expectRefusal(1, "selftest", {"nothing was tested", "CL_INVALID_COMMAND_QUEUE", "Driver: "},
                  withFault("launch"));
}

} // namespace
} // namespace calotype::test
