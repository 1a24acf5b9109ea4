#include "engine/render/crash_guard.h"

#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <mutex>
#include <span>
#include <vector>

// The note is written as the process dies, and not beforehand: a program that is killed, or that crashes
// elsewhere, must not cost the user the GPU. So all that the handler needs is made ready for it.

namespace calotype {

namespace {

constexpr std::array fatalSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};

struct CrashGuard {
    std::vector<std::string> folders; ///< Down to the note's.
    std::string note;
    std::array<struct sigaction, fatalSignals.size()> previous{};
    std::vector<std::pair<std::uintptr_t, std::uintptr_t>> ownCode; ///< What was loaded before any driver.
    std::atomic<bool> knowsOwnCode = false;
};

std::atomic<CrashGuard*> crashGuard = nullptr;
thread_local int driverDepth = 0;
thread_local std::chrono::steady_clock::time_point driverEntered;

void findOwnCode(CrashGuard& guard) {
    const auto addLibrary = [](dl_phdr_info* library, std::size_t, void* data) {
        for (const auto& part : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
            const std::uintptr_t start = library->dlpi_addr + part.p_vaddr;
            if (part.p_type == PT_LOAD && (part.p_flags & PF_X) != 0)
                static_cast<CrashGuard*>(data)->ownCode.emplace_back(start, start + part.p_memsz);
        }
        return 0;
    };
    dl_iterate_phdr(addLibrary, &guard);
    guard.knowsOwnCode = true;
}

/// Drivers have threads of their own, which are known by their code. The main thread loads other plug-ins.
bool isInDriver(const CrashGuard& guard) {
    if (driverDepth > 0)
        return true;
    if (!guard.knowsOwnCode || gettid() == getpid())
        return false;
    std::array<void*, 64> frames{};
    const int count = backtrace(frames.data(), frames.size());
    return std::ranges::any_of(std::span(frames.data(), count), [&](const void* frame) {
        const auto address = reinterpret_cast<std::uintptr_t>(frame);
        return std::ranges::none_of(
            guard.ownCode, [&](auto code) { return address >= code.first && address < code.second; });
    });
}

void leaveNoteIfInDriver() {
    const CrashGuard& guard = *crashGuard;
    if (!isInDriver(guard))
        return;
    for (const std::string& folder : guard.folders)
        mkdir(folder.c_str(), 0700);
    close(open(guard.note.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
}

void onFatalSignal(int signal, siginfo_t* info, void*) {
    const bool wasSent = info->si_code <= 0;
    if (!wasSent || info->si_pid == getpid())
        leaveNoteIfInDriver();
    // Only now, or a second thread with the same fault would end the process before the note is written.
    const auto index = std::ranges::find(fatalSignals, signal) - fatalSignals.begin();
    sigaction(signal, &crashGuard.load()->previous[index], nullptr);
    // A fault happens again on return.
    if (wasSent)
        raise(signal);
}

void catchFatalSignal(int signal, struct sigaction* previous) {
    struct sigaction action{};
    action.sa_sigaction = onFatalSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(signal, &action, previous);
}

/// A driver's LLVM installs handlers that work only once. With them, two threads that fault together end the
/// process before ours is called. Handlers that stay installed recover from faults, and are left alone.
void displaceOneShotHandlers() {
    for (const int signal : fatalSignals) {
        struct sigaction present{};
        sigaction(signal, nullptr, &present);
        if ((present.sa_flags & SA_RESETHAND) != 0)
            catchFatalSignal(signal, nullptr);
    }
}

} // namespace

void guardAgainstDriverCrashes() {
    if (crashGuard)
        return;
    // Never freed: a driver may crash as the process ends.
    auto* guard = new CrashGuard{.note = crashNotePath()};
    std::filesystem::path folder;
    for (const std::filesystem::path& part : crashNotePath().parent_path())
        guard->folders.push_back(folder /= part);
    crashGuard = guard;

    for (std::size_t i = 0; i < fatalSignals.size(); ++i)
        catchFatalSignal(fatalSignals[i], &guard->previous[i]);
    // Compilers that give up call exit().
    std::atexit(leaveNoteIfInDriver);
}

InsideDriver::InsideDriver() {
    static std::once_flag beforeAnyDriver;
    if (CrashGuard* guard = crashGuard) {
        std::call_once(beforeAnyDriver, [guard] {
            void* frame = nullptr;
            backtrace(&frame, 1); // Its first call allocates, which a handler must not.
            findOwnCode(*guard);
        });
    }
    if (driverDepth++ == 0)
        driverEntered = std::chrono::steady_clock::now();
}

InsideDriver::~InsideDriver() {
    // Only a slow call can have started a compiler, so the quick ones are spared the system calls.
    if (--driverDepth == 0 && crashGuard != nullptr &&
        std::chrono::steady_clock::now() - driverEntered > std::chrono::milliseconds(1))
        displaceOneShotHandlers();
}

} // namespace calotype
