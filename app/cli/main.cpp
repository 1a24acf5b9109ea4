// The grammar of the command line. The work is behind commands.h.

#include "app/cli/completion.h"
#include "app/cli/grammar.h"
#include "app/cli/manual_page.h"
#include "engine/core/error.h"
#include "engine/platform/signals.h"
#include "engine/render/crash_guard.h"

namespace calotype::cli {

namespace {

Run defineRender(CLI::App& command) {
    const auto options = std::make_shared<RenderOptions>();
    command.add_option("IN", options->inputs, "Photos, folders of them, or Y4M clips; - is standard input")
        ->required()
        ->option_text(" ");
    command
        .add_option("-o,--output", options->pattern,
                    "A .jpg, .png, .tif, .webp, .avif, .jxl, .exr or .pfm file. It may hold\n{name}, {date}, "
                    "{time}, {camera}, {folder} and {seq}.\nFor a clip: .y4m, .yuv, or - for standard output")
        ->required()
        ->option_text("OUT");
    addExportPresetOption(command, *options);
    addInputOptions(command, options->input);
    command.add_flag("--embedded-jpeg", options->takesEmbeddedJpeg,
                     "Where a raw cannot be decoded, take the JPEG in it");
    addDevelopOptions(command, *options);
    addOutputOptions(command, options->output);
    addDeliveryOptions(command, options->output);
    addNumber(command, "--quality", options->output.quality, 1, 100, "Lossy quality, 1 to 100 (default: 92)");
    command.add_flag("--overwrite", options->output.overwrite, "Replace outputs that exist");
    command.add_flag("--skip-existing", options->skipExisting, "Leave outputs that exist")
        ->excludes("--overwrite");
    addParsed(command, "--shard", "I/N", options->shard, parseShard, "Only part I of N of the inputs");
    command.add_option("--timing", options->timingFile, "Write the times, as JSON")->option_text("FILE");
    command.footer(
        "Examples:\n"
        "  calotype-cli render IMG_1.CR2 -o IMG_1.jpg\n"
        "  calotype-cli render *.NEF -o 'web/{name}.jpg' --size 2048x2048 --skip-existing\n"
        "  calotype-cli render a.dng -o a.tif --depth 16 --profile prophoto --set exposure.ev=0.7\n"
        "  ffmpeg -i a.mp4 -f yuv4mpegpipe - | calotype-cli render - -o - --edit look.json | ffmpeg -i - "
        "b.mp4");
    return [options] {
        return runRender(*options);
    };
}

Run defineEdit(CLI::App& command) {
    const auto options = std::make_shared<EditCommandOptions>();
    command.add_option("PHOTO", options->photos, "Photos or folders, not sidecars")
        ->required()
        ->option_text(" ");
    addChangeOptions(command, options->edit);
    addInputOptions(command, options->input);
    command.add_flag("--new-copy", options->makesCopy,
                     "Make a virtual copy, print its number, and change that");
    command.add_flag("--undo", options->undo, "Go back one step")
        ->excludes("--set", "--preset", "--edit", "--auto", "--pick", "--from-xmp", "--sync-from");
    command.add_flag("--redo", options->redo, "Go forward one step")
        ->excludes("--set", "--preset", "--edit", "--auto", "--pick", "--from-xmp", "--sync-from", "--undo");
    command
        .add_option("--step", options->step, "Go to any step of the history, or to a snapshot by its name")
        ->option_text("ID")
        ->excludes("--set", "--preset", "--edit", "--auto", "--pick", "--from-xmp", "--sync-from", "--undo",
                   "--redo");
    command.add_flag("--print", options->print, "Print the current edit, as an edit file");
    command.add_flag("--history", options->history, "List the steps")->excludes("--print");
    command.footer("Examples:\n"
                   "  calotype-cli edit *.CR2 --set exposure.ev=0.7 --set curves.enabled=false\n"
                   "  calotype-cli edit IMG_1.CR2 --undo\n"
                   "  calotype-cli edit IMG_1.CR2 --print > look.json");
    return [options] {
        return runEdit(*options);
    };
}

Run defineInfo(CLI::App& command) {
    const auto input = std::make_shared<std::string>();
    command.add_option("IN", *input, "A photo")->required()->option_text(" ");
    const auto json = std::make_shared<bool>();
    addJsonFlag(command, *json);
    return [input, json] {
        return runInfo(*input, *json);
    };
}

Run defineSelfTest(CLI::App& command) {
    const auto device = std::make_shared<DeviceChoice>();
    addParsed(command, "--device", "D", *device, DeviceChoice::parse, "opencl (default) or opencl:N");
    const auto json = std::make_shared<bool>();
    addJsonFlag(command, *json);
    return [device, json] {
        return runSelfTestCommand(*device, *json);
    };
}

template <ExitStatus (*List)(bool json)>
Run defineListing(CLI::App& command) {
    const auto json = std::make_shared<bool>();
    addJsonFlag(command, *json);
    return [json] {
        return List(*json);
    };
}

Run defineComplete(CLI::App& command) {
    command.group("");
    const auto words = std::make_shared<std::vector<std::string>>();
    command.add_option("WORD", *words, "What has been typed, after --");
    return [&command, words] {
        for (const std::string& completion : completionsOf(*command.get_parent(), *words))
            printResult(completion + '\n');
        return ExitStatus::Done;
    };
}

Run defineManPage(CLI::App& command) {
    command.group("");
    return [&command] {
        printResult(manualPageOf(*command.get_parent()));
        return ExitStatus::Done;
    };
}

ExitStatus parseAndRun(int argc, char** argv) {
    CLI::App app("Develops and edits photos, as Calotype's window does.", "calotype-cli");
    app.set_version_flag("--version", "calotype-cli " CALOTYPE_VERSION);
    app.require_subcommand(0, 1);
    std::map<const CLI::App*, Run> runs;
    const auto add = [&](const char* name, const char* help, Run (*define)(CLI::App&)) {
        CLI::App* command = app.add_subcommand(name, help);
        runs[command] = define(*command);
    };
    add("render", "Develop photos into picture files", defineRender);
    add("edit", "Change, undo or print the edits in photos' sidecars", defineEdit);
    add("mark", "Set ratings, flags, labels, keywords and credits in photos' XMP", defineMark);
    add("compare", "Render on two devices and report the difference", defineCompare);
    add("sweep", "Try a range of one or two parameters, on a contact sheet", defineSweep);
    add("bench", "Time the pipeline and each module on each device", defineBench);
    add("selftest", "Check an OpenCL device's kernels, and set aside any that are wrong", defineSelfTest);
    add("modules", "List the modules and their parameters", defineListing<runModules>);
    add("presets", "List the presets that --preset takes", defineListing<runPresets>);
    add("devices", "List the devices, and why any is not used", defineListing<runDevices>);
    add("info", "Show a photo's size, camera, lens, exposure, colour space and rating", defineInfo);
    add("complete", "List what the last word could become, for a shell", defineComplete);
    add("man-page", "Print the man page", defineManPage);
    app.footer("Examples:\n"
               "  calotype-cli render IMG_1.CR2 -o IMG_1.jpg --set exposure.ev=0.7\n"
               "  calotype-cli render --help\n\n"
               "Exit status: 0 done, 1 a file failed (the others were still done), 2 wrong usage.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw UsageError(message("{}; see --help", error.what()));
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return ExitStatus::WrongUsage;
    }
    return runs.at(app.get_subcommands().front())();
}

ExitStatus runAndReport(int argc, char** argv) {
    try {
        return parseAndRun(argc, argv);
    } catch (const Cancelled&) {
        printMessage(message("interrupted"));
    } catch (const UsageError& error) {
        printMessage(error.what());
        return ExitStatus::WrongUsage;
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return ExitStatus::Failed;
}

} // namespace

} // namespace calotype::cli

int main(int argc, char** argv) {
    calotype::surviveFileSizeLimit();
    calotype::guardAgainstDriverCrashes();
    const calotype::cli::ExitStatus status = calotype::cli::runAndReport(argc, argv);
    calotype::cli::dieIfInterrupted();
    return static_cast<int>(status);
}
