#include "app/cli/check_grammar.h"
#include "app/cli/compare_command.h"

namespace calotype::cli {

Run defineCompare(CLI::App& command) {
    const auto options = std::make_shared<CompareOptions>();
    command.add_option("IN", options->inputs, "Photos and folders")->required()->option_text(" ");
    addCheckOptions(command, *options, "pixels");
    // Pictures are always compared as floats in linear sRGB.
    for (const char* name : {"--profile", "--depth"})
        command.remove_option(command.get_option(name));
    command.get_option("--device")->description("The device to check: opencl (default), opencl:N or cpu");
    addParsed(command, "--against", "D", options->against, DeviceChoice::parse,
              "The device to hold it to: cpu (default), opencl or opencl:N");
    command.add_flag("--all-modules", options->allModules, "Also try every module, at several settings");
    command
        .add_option("--difference", options->differencePattern,
                    "Write the heat map, as .png, .jpg or .tif; {name} is the input's")
        ->option_text("FILE");
    addNumber(command, "--gain", options->gain, 1, 100'000'000,
              "An error of 255/N codes is the heat map's brightest (default: 128)");
    command
        .add_option("--report", options->reportFile, "Write one web page with the pictures and all figures")
        ->option_text("FILE.html");
    command.footer("Examples:\n"
                   "  calotype-cli compare IMG_1.CR2 --report bug.html\n"
                   "  calotype-cli compare raws --all-modules\n"
                   "  calotype-cli compare raws --save-baseline signed-off\n"
                   "  calotype-cli compare raws --baseline signed-off\n\n"
                   "Exit status 1: past the tolerance, OpenCL failed, or a file failed.");
    return [options] {
        return runCompare(*options);
    };
}

} // namespace calotype::cli
