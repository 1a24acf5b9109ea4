#include "app/gui/compare/compare_runner.h"

#include "app/gui/style/wording.h"

namespace calotype::gui {

namespace {

constexpr std::chrono::milliseconds restBeforeMeasuring(80);
constexpr int mostRestsToWait = 40;

SideIds devicesOf(const CompareJob& job) {
    return {job.pairing->sides[0].device, job.pairing->sides[1].device};
}

} // namespace

CompareRunner::CompareRunner(const Registry& registry, std::function<bool()> othersRest)
    : registry_(registry), othersRest_(std::move(othersRest)) {
    rest_.setInterval(restBeforeMeasuring);
    connect(&rest_, &QTimer::timeout, this, &CompareRunner::measureOnceAtRest);
}

CompareRunner::~CompareRunner() {
    ++jobs_;
    ++stops_;
}

void CompareRunner::stop() {
    ++jobs_;
    ++stops_;
    rest_.stop();
    if (std::exchange(job_, std::nullopt))
        background_.runInstead([this] { measurer_.reset(); });
}

void CompareRunner::run(const CompareJob& job, const std::string& focus) {
    if (job_ && job_->sameAs(job))
        return;
    if (job_ && devicesOf(*job_) != devicesOf(job))
        stop();
    job_ = job;
    ++jobs_;
    rest_.stop();
    Q_EMIT started(job);

    // A draft outlives its job, or a drag would show nothing.
    const Ticket ticket(stops_);
    start(ticket, [this, job, focus, ticket, newest = Ticket(jobs_)](Measurer& measurer) {
        Compared draft = measurer.draft(job, focus, {.cancelled = [&] {
                                            return ticket.expired();
                                        }});
        draft.colorErrors(gain_);
        deliver(ticket, [this, draft, newest] {
            Q_EMIT picturesReady(draft);
            if (newest.expired())
                return;
            restsWaited_ = 0;
            rest_.start();
        });
    });
}

void CompareRunner::measureOnceAtRest() {
    if (restsWaited_ == 0)
        Q_EMIT measuring(0);
    if (++restsWaited_ < mostRestsToWait && !othersRest_())
        return;
    rest_.stop();
    measure();
}

void CompareRunner::measure() {
    const Ticket ticket(jobs_);
    start(ticket, [this, job = *job_, ticket](Measurer& measurer) {
        const auto cancelled = [&] {
            return ticket.expired();
        };
        std::atomic<int> told = 0;
        const auto progress = [&](double fraction) {
            if (const int percent = static_cast<int>(fraction * 100); told.exchange(percent) != percent)
                deliver(ticket, [this, fraction] { Q_EMIT measuring(fraction); });
        };
        Compared compared = measurer.measure(job, {cancelled, progress});
        compared.colorErrors(gain_);
        deliver(ticket, [this, compared] { Q_EMIT picturesReady(compared); });
        if (job.pairing->ofDevices)
            deliver(ticket, [this, modules = measurer.measureModules(job, *compared.figures, {cancelled})] {
                Q_EMIT modulesReady(modules);
            });
    });
}

void CompareRunner::start(Ticket ticket, std::function<void(Measurer&)> work) {
    background_.runInstead([this, ticket, work = std::move(work), devices = devicesOf(*job_),
                            options = options_, session = Ticket(stops_)] {
        try {
            if (ticket.expired())
                return;
            if (std::exchange(stopsOfMeasurer_, session.number) != session.number || !measurer_)
                measurer_.emplace(registry_, devices, options);
            work(*measurer_);
        } catch (const Cancelled&) {
            return;
        } catch (const DeviceError& error) {
            fail(toQt(error.what()), toQt(error.failure.details()), true, session);
        } catch (const DeviceUnavailable& error) {
            fail(toQt(error.what()), {}, true, session);
        } catch (const std::bad_alloc&) {
            fail(tr("There is not enough memory."), {}, false, session);
        } catch (const std::exception& error) {
            fail(toQt(error.what()), {}, false, session);
        }
    });
}

void CompareRunner::deliver(Ticket ticket, std::function<void()> call) {
    post(this, [ticket, call = std::move(call)] {
        if (!ticket.expired())
            call();
    });
}

void CompareRunner::fail(const QString& summary, const QString& details, bool ofDevice, Ticket ticket) {
    deliver(ticket, [=, this] {
        stop();
        Q_EMIT failed(summary, details, ofDevice);
    });
}

} // namespace calotype::gui
