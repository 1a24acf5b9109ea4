#pragma once

#include "app/gui/compare/measurer.h"
#include "app/gui/editor/background.h"

#include <QTimer>

#include <atomic>

namespace calotype::gui {

/// Takes a job through its stages in the background: a draft that follows the hand, then the pictures and
/// figures at full size, then the modules. Only a draft may be of an earlier job than the last.
class CompareRunner : public QObject {
    Q_OBJECT

public:
    /// Measuring holds back for a while if `othersRest` is false, since other work would spoil the times.
    CompareRunner(const Registry& registry, std::function<bool()> othersRest);
    ~CompareRunner() override;

    /// For the devices that are started from now on.
    void setOptions(const RendererOptions& options) { options_ = options; }
    void setGain(double gain) { gain_ = gain; }

    /// Does nothing if that is the job in hand. `focus` is the instance being dragged.
    void run(const CompareJob& job, const std::string& focus);
    /// Drops all work, and lets go of the devices and their memory.
    void stop();

Q_SIGNALS:
    /// What has been delivered so far is not of this job.
    void started(const calotype::gui::CompareJob& job);
    void picturesReady(const calotype::gui::Compared& compared);
    void measuring(double fraction);
    void modulesReady(const calotype::gui::ModuleFigures& figures);
    /// It has stopped. `details` may be empty.
    void failed(const QString& summary, const QString& details, bool ofDevice);

private:
    using Counter = std::atomic<std::uint64_t>;
    /// Holds until its counter moves on.
    struct Ticket {
        explicit Ticket(const Counter& of) : counter(&of), number(of) {}
        bool expired() const { return *counter != number; }

        const Counter* counter;
        std::uint64_t number;
    };

    void measureOnceAtRest();
    void measure();
    /// Runs `work` in the background, in the place of any that waits.
    void start(Ticket ticket, std::function<void(Measurer&)> work);
    void deliver(Ticket ticket, std::function<void()> call);
    void fail(const QString& summary, const QString& details, bool ofDevice, Ticket ticket);

    const Registry& registry_;
    std::function<bool()> othersRest_;
    RendererOptions options_;
    std::optional<CompareJob> job_;
    QTimer rest_;
    int restsWaited_ = 0;
    std::atomic<double> gain_ = 1;
    Counter jobs_ = 0;
    Counter stops_ = 0;
    // The background's own.
    std::optional<Measurer> measurer_;
    std::uint64_t stopsOfMeasurer_ = 0;
    Background background_;
};

} // namespace calotype::gui
