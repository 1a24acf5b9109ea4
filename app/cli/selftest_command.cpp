#include "app/cli/commands.h"
#include "app/cli/json_records.h"
#include "engine/render/crash_guard.h"
#include "engine/render/self_test.h"
#include "modules/builtin.h"

namespace calotype::cli {

namespace {

std::string selfTestText(const SelfTestReport& report) {
    std::string text = fmt::format("{}, {}\n", report.device, report.driver);
    if (report.failures.empty())
        return text + message("All {} checks agree with the CPU.", report.passed.size()) + '\n';
    text += message("{} of {} checks failed. These kernels are set aside, and their modules run on the CPU:",
                    report.failures.size(), report.failures.size() + report.passed.size()) +
            '\n';
    for (const DeviceFailure& failure : report.failures)
        text += '\n' + failure.details();
    return text;
}

std::string selfTestJson(const SelfTestReport& report) {
    Json failures = Json::array();
    for (const DeviceFailure& failure : report.failures)
        failures.push_back(failureRecord(failure));
    return printed({{"device", report.device},
                    {"driver", report.driver},
                    {"passed", report.passed},
                    {"set_aside", failures}});
}

} // namespace

ExitStatus runSelfTestCommand(DeviceChoice device, bool json) {
    if (device.kind == DeviceChoice::Kind::Cpu)
        throw UsageError(
            message("the self-test checks an OpenCL device against the CPU; use opencl or opencl:N"));
    forgetDriverCrash();
    try {
        const SelfTestReport report = runSelfTest(builtinModules(), device);
        printResult(json ? selfTestJson(report) : selfTestText(report));
        return report.failures.empty() ? ExitStatus::Done : ExitStatus::Failed;
    } catch (const DeviceError& error) {
        std::string details = error.failure.details();
        details.pop_back();
        throw Error(message("the OpenCL device failed, so nothing was tested\n{}", details));
    }
}

} // namespace calotype::cli
