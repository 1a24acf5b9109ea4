#include "app/gui/timing/profiler.h"

#include "app/gui/style/wording.h"
#include "engine/document/sidecar.h"
#include "engine/io/atomic_file.h"
#include "engine/render/crash_guard.h"

#include <utility>

namespace calotype::gui {

namespace {

std::vector<DeviceOutcome> devicesToProfile(const std::vector<OpenClDeviceInfo>& listed) {
    std::vector<DeviceOutcome> devices;
    for (const DeviceChoice& choice : usableDevices(listed))
        devices.push_back({choice, toQt(choice.index ? listed[*choice.index].name : cpuDeviceName())});
    return devices;
}

/// Throws only Cancelled.
DeviceOutcome profiled(DeviceOutcome device, const std::function<DeviceProfile()>& measure) {
    const auto blame = [&](const DeviceFailure& failure) {
        device.problem = toQt(failure.summary());
        device.details = toQt(failure.details());
    };
    try {
        auto figures = std::make_shared<const DeviceProfile>(measure());
        // A run that had to be done again spoils the figures, even if it ended well.
        if (!figures->timing.failures.empty())
            blame(figures->timing.failures.front());
        else if (figures->timing.fallbacks > 0)
            device.problem = Profiler::tr("the CPU had to take over");
        else
            device.figures = std::move(figures);
    } catch (const Cancelled&) {
        throw;
    } catch (const DeviceError& error) {
        blame(error.failure);
    } catch (const std::bad_alloc&) {
        device.problem = Profiler::tr("there is not enough memory");
    } catch (const std::exception& error) {
        device.problem = toQt(error.what());
    }
    return device;
}

void writeTrace(const std::filesystem::path& file, const std::vector<DeviceOutcome>& outcomes) {
    // So that a slip in the dialog can cost neither a photo nor an edit.
    std::error_code unreachable;
    const std::filesystem::path target =
        std::filesystem::exists(file, unreachable) ? std::filesystem::canonical(file) : file;
    if (target.extension() != ".json" || target.string().ends_with(sidecarPath({}).string()))
        throw FileError(
            file,
            Profiler::tr("a trace needs a name that ends in .json and is not a sidecar's").toStdString());
    std::vector<Timing> timings;
    for (const DeviceOutcome& device : outcomes) {
        if (device.figures)
            timings.push_back(device.figures->traced);
    }
    if (timings.empty())
        throw FileError(file, Profiler::tr("no device could be profiled").toStdString());
    writeFile(file, chromeTrace(timings));
}

} // namespace

Profiler::Profiler(const Registry& registry, QObject* parent) : QObject(parent), registry_(registry) {}

Profiler::~Profiler() {
    *cancelled_ = true;
}

void Profiler::start(const RenderRequest& request, const RendererOptions& options) {
    clear();
    request_ = request;
    running_ = true;
    cancelled_ = std::make_shared<std::atomic<bool>>();
    background_.run([this, request, options, cancelled = cancelled_] {
        try {
            run(request, options, cancelled);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            deliver(cancelled, [this, text = toQt(error.what())] { Q_EMIT problem(text); });
        }
        deliver(cancelled, [this] { finish(); });
    });
    Q_EMIT progressed(0);
    Q_EMIT changed();
}

void Profiler::run(const RenderRequest& request, RendererOptions options, const Flag& cancelled) {
    RenderMonitor monitor{.cancelled = [&] {
        return cancelled->load();
    }};
    monitor.check();
    const std::optional<std::string> crash = lastDriverCrash();
    const std::vector<DeviceOutcome> devices =
        devicesToProfile(crash ? std::vector<OpenClDeviceInfo>() : listOpenClDevices());
    const QString alone = crash ? tr("OpenCL is left out, since its driver crashed") : tr("No OpenCL device");
    deliver(cancelled, [this, devices, alone] {
        outcomes_ = devices;
        note_ = devices.size() > 1 ? QString() : alone;
    });

    options.notify = {};
    options.notifyInDetail = {};
    options.fuse = options.strict = true;
    std::atomic<int> percent = 0;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        options.device = devices[index].choice;
        monitor.progress = [&](double part) {
            const double fraction = (index + part) / devices.size();
            if (const int now = static_cast<int>(fraction * 100); percent.exchange(now) != now)
                post(this, [this, cancelled, fraction] {
                    if (!*cancelled)
                        Q_EMIT progressed(fraction);
                });
        };
        const DeviceOutcome outcome =
            profiled(devices[index], [&] { return profileDevice(registry_, options, request, {}, monitor); });
        deliver(cancelled, [this, index, outcome] { outcomes_[index] = outcome; });
    }
}

void Profiler::deliver(const Flag& cancelled, std::function<void()> change) {
    post(this, [this, cancelled, change = std::move(change)] {
        if (*cancelled)
            return;
        change();
        Q_EMIT changed();
    });
}

void Profiler::finish() {
    running_ = false;
    complete_ = true;
    if (!traceWanted_.empty())
        exportTrace(std::exchange(traceWanted_, {}));
}

void Profiler::cancel() {
    *cancelled_ = true;
    running_ = false;
    if (!traceWanted_.empty())
        Q_EMIT notice(tr("%1 was not written: its profile was stopped.")
                          .arg(pathText(std::exchange(traceWanted_, {}).filename())));
    Q_EMIT changed();
}

void Profiler::clear() {
    request_ = {};
    outcomes_.clear();
    note_.clear();
    complete_ = false;
    cancel();
}

bool Profiler::covers(const RenderRequest& request) const {
    const auto matters = [](const RenderRequest& r) {
        return std::tie(r.photo, r.edit, r.fitInside, r.region, r.purpose, r.uncropped, r.markClipping,
                        r.markFocus);
    };
    return (running_ || complete_) && matters(request) == matters(request_);
}

void Profiler::exportTrace(const std::filesystem::path& file) {
    if (running_) {
        traceWanted_ = file;
        return;
    }
    QString done = tr("Wrote %1. Perfetto opens it.").arg(pathText(file.filename()));
    for (const DeviceOutcome& device : outcomes_) {
        if (!device.figures)
            done += ' ' + tr("%1 failed, and is left out.").arg(device.name);
    }
    background_.run([this, file, outcomes = outcomes_, done] {
        try {
            writeTrace(file, outcomes);
            post(this, [this, done] { Q_EMIT notice(done); });
        } catch (const std::exception& error) {
            post(this, [this, text = toQt(error.what())] { Q_EMIT problem(text); });
        }
    });
}

} // namespace calotype::gui
