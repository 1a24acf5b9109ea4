#pragma once

#include "app/gui/editor/background.h"
#include "engine/schedule/scheduler.h"

#include <deque>

namespace calotype::gui {

/// What a request showed, apart from zoom and region.
struct Subject {
    std::uint64_t number = 0; ///< The same for requests that differ only in those.
    Geometry geometry;        ///< At full size.
};

/// The scheduler as the window's thread sees it: results come as signals, and late ones do not come.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(const Registry& registry);

    /// Starts afresh, and renders the last request again.
    void start(const RendererOptions& options);
    /// Lets go of the device and the photo.
    void stop();

    /// Does nothing if that is what it shows already.
    void show(const RenderRequest& request);
    /// Makes sure that another frame and overview come, for one who has let the last go.
    void repeat();
    /// Whether the last request has arrived exactly and in full.
    bool isAtRest() const { return atRest_; }
    /// The last request's number, as frames carry it. Numbers rise, also across starts.
    std::uint64_t wanted() const { return asked_.empty() ? 0 : asked_.back().request; }

    /// `done` is not called if another photo is shown by then.
    void pick(const RenderRequest& request, const std::string& instance,
              std::function<void(const Values&)> done);
    /// The same for Scheduler::fetch(). Nor is `done` called once `asker` is gone.
    void fetch(const RenderRequest& request, const QObject* asker,
               std::function<void(const PixelBuffer&)> done);

Q_SIGNALS:
    void frameArrived(const calotype::Frame& frame, const calotype::gui::Subject& subject);
    void overviewArrived(const calotype::Overview& overview);
    void problem(const QString& text);
    /// Where nothing is connected to it, its text comes as a problem.
    void deviceProblem(const calotype::DeviceNotice& notice);
    /// The exact picture came from the CPU alone, although OpenCL was meant to make it. Once for each start.
    void cpuTookOver();

private:
    struct Asked {
        std::uint64_t request;
        Subject subject;
    };

    void retire();
    void ask();
    void announceOverview();
    void receive(Frame frame);
    void report(const DeviceNotice& notice);
    bool shows(std::uint64_t photo) const { return last_ && last_->photo->id == photo; }
    template <class Result, class Handler>
    std::function<void(Result)> onThisThread(Handler handler);

    const Registry& registry_;
    std::optional<RenderRequest> last_;
    std::optional<Overview> overview_;
    std::deque<Asked> asked_; ///< Those that may still be answered.
    std::uint64_t subjects_ = 0;
    std::uint64_t stops_ = 0;
    std::uint64_t requests_ = 0;
    std::uint64_t earlierRequests_ = 0; ///< Of earlier schedulers, each of which counts from 1.
    bool expectsOpenCl_ = false;
    bool atRest_ = false;
    std::shared_ptr<Scheduler> scheduler_;
    Background retiring_;
};

} // namespace calotype::gui
