#include "app/cli/console.h"

#include "engine/core/error.h"
#include "engine/io/file.h"
#include "engine/platform/signals.h"

#include <algorithm>
#include <cstdio>
#include <mutex>

namespace calotype::cli {

namespace {

std::mutex footerMutex;
std::string footer;
constexpr const char* clearLine = "\r\x1b[K";

} // namespace

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw FileError(message("standard output"), lastSystemError());
}

void printMessage(std::string_view text) {
    // A file's name or tags must not steer the terminal.
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](unsigned char letter) { return letter < ' ' && letter != '\n' && letter != '\t'; }, '?');
    const std::scoped_lock lock(footerMutex);
    std::fputs(fmt::format("{}calotype-cli: {}\n{}", footer.empty() ? "" : clearLine, plain, footer).c_str(),
               stderr);
}

void setFooter(std::string line) {
    const std::scoped_lock lock(footerMutex);
    footer = std::move(line);
    std::fputs((clearLine + footer).c_str(), stderr);
}

void printNotices(const std::filesystem::path& file, const std::vector<std::string>& notices) {
    for (const std::string& notice : notices)
        printMessage(message("note: {}: {}", file.string(), notice));
}

ExitStatus forEachFile(const std::vector<std::string>& files,
                       const std::function<void(const std::filesystem::path&)>& work,
                       const std::function<void()>& checkCanGoOn) {
    std::size_t failed = 0;
    std::size_t misused = 0;
    for (const std::string& file : files) {
        if (interrupted())
            throw Cancelled();
        std::string failure;
        try {
            work(file);
            continue;
        } catch (const Cancelled&) {
            throw;
        } catch (const FileError& error) {
            failure = error.what();
        } catch (const UsageError& error) {
            failure = FileError(file, error.what()).what();
            ++misused;
        } catch (const std::bad_alloc&) {
            failure = FileError(file, message("there is not enough memory")).what();
        } catch (const std::exception& error) {
            if (checkCanGoOn)
                checkCanGoOn();
            failure = FileError(file, error.what()).what();
        }
        printMessage(failure);
        ++failed;
    }
    if (failed == 0)
        return ExitStatus::Done;
    if (files.size() > 1)
        printMessage(message("{} of {} files failed", failed, files.size()));
    return misused == files.size() ? ExitStatus::WrongUsage : ExitStatus::Failed;
}

void deferInterrupts() {
    deferEndingSignals();
}

bool interrupted() {
    return hasDeferredSignal();
}

void dieIfInterrupted() {
    if (interrupted())
        raiseDeferredSignal();
}

} // namespace calotype::cli
