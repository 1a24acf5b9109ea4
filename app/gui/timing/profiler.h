#pragma once

#include "app/gui/editor/background.h"
#include "engine/lab/profile.h"

#include <atomic>
#include <filesystem>

namespace calotype::gui {

/// One device's part in a profile. Until its turn is over it has neither figures nor a problem.
struct DeviceOutcome {
    DeviceChoice choice;
    QString name;
    std::shared_ptr<const DeviceProfile> figures;
    QString problem;
    QString details;
};

/// Profiles one request on every device, in the background.
class Profiler : public QObject {
    Q_OBJECT

public:
    Profiler(const Registry& registry, QObject* parent);
    ~Profiler() override;

    /// Takes the place of a profile that is running. The budgets come from `options`.
    void start(const RenderRequest& request, const RendererOptions& options);
    /// Keeps the devices that are done.
    void cancel();
    void clear();

    bool isRunning() const { return running_; }
    /// Whether the profile, running or complete, is of this request.
    bool covers(const RenderRequest& request) const;
    /// Has no photo if nothing has been profiled.
    const RenderRequest& request() const { return request_; }
    /// The CPU comes first.
    const std::vector<DeviceOutcome>& outcomes() const { return outcomes_; }
    /// Why OpenCL was not tried, if so.
    const QString& note() const { return note_; }

    /// Writes the trace of the profile that is running, once it is complete; or else of the last one.
    void exportTrace(const std::filesystem::path& file);

Q_SIGNALS:
    void changed();
    void progressed(double fraction);
    void notice(const QString& text);
    void problem(const QString& text);

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    void run(const RenderRequest& request, RendererOptions options, const Flag& cancelled);
    void deliver(const Flag& cancelled, std::function<void()> change);
    void finish();

    const Registry& registry_;
    RenderRequest request_;
    std::vector<DeviceOutcome> outcomes_;
    QString note_;
    bool running_ = false;
    bool complete_ = false;
    std::filesystem::path traceWanted_;
    Flag cancelled_ = std::make_shared<std::atomic<bool>>();
    Background background_;
};

} // namespace calotype::gui
