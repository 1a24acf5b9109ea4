#include "app/gui/canvas/preview.h"

#include "app/gui/style/wording.h"

#include <QMetaMethod>
#include <QPointer>

namespace calotype::gui {

namespace {

bool sameSubject(const RenderRequest& a, const RenderRequest& b) {
    return a.photo == b.photo && a.space == b.space && a.uncropped == b.uncropped &&
           a.markClipping == b.markClipping && a.markFocus == b.markFocus && a.sight == b.sight &&
           a.edit == b.edit;
}

} // namespace

Preview::Preview(const Registry& registry) : registry_(registry) {}

/// A listener for the present scheduler: once that is stopped, `handler` hears no more.
template <class Result, class Handler>
std::function<void(Result)> Preview::onThisThread(Handler handler) {
    return [this, handler = std::move(handler), stops = stops_](Result result) {
        post(this, [this, handler, stops, result = std::move(result)] {
            if (stops == stops_)
                handler(result);
        });
    };
}

void Preview::start(const RendererOptions& options) {
    retire();
    earlierRequests_ = requests_;
    expectsOpenCl_ = options.device.kind == DeviceChoice::Kind::OpenCl;
    SchedulerListener listener;
    listener.frame = onThisThread<Frame>([this](const Frame& frame) { receive(frame); });
    listener.overview = onThisThread<Overview>([this](Overview overview) {
        overview.request += earlierRequests_;
        overview_ = std::move(overview);
        announceOverview();
    });
    listener.problem =
        onThisThread<std::string>([this](const std::string& text) { Q_EMIT problem(toQt(text)); });
    listener.deviceProblem =
        onThisThread<DeviceNotice>([this](const DeviceNotice& notice) { report(notice); });
    scheduler_ = std::make_shared<Scheduler>(registry_, options, std::move(listener));
    if (last_)
        ask();
}

void Preview::stop() {
    retire();
    last_.reset();
    overview_.reset();
}

void Preview::retire() {
    ++stops_;
    asked_.clear();
    atRest_ = false;
    // A scheduler that is destroyed waits for its device.
    if (scheduler_)
        retiring_.run([old = std::move(scheduler_)]() mutable { old.reset(); });
}

void Preview::show(const RenderRequest& request) {
    if (!last_ || !sameSubject(*last_, request))
        ++subjects_;
    else if (last_->fitInside == request.fitInside && last_->region == request.region)
        return;
    last_ = request;
    if (scheduler_)
        ask();
}

void Preview::repeat() {
    if (last_ && scheduler_ && atRest_)
        ask();
    // The scheduler makes no overview twice.
    post(this, [this] { announceOverview(); });
}

void Preview::announceOverview() {
    if (overview_ && shows(overview_->photo))
        Q_EMIT overviewArrived(*overview_);
}

void Preview::ask() {
    requests_ = earlierRequests_ + scheduler_->show(*last_);
    RenderRequest fullSize = *last_;
    fullSize.fitInside.reset();
    asked_.push_back({requests_, {subjects_, geometryOf(registry_, fullSize)}});
    atRest_ = false;
}

void Preview::receive(Frame frame) {
    frame.request += earlierRequests_;
    while (!asked_.empty() && asked_.front().request < frame.request)
        asked_.pop_front();
    if (asked_.empty() || asked_.front().request != frame.request || !shows(frame.photo))
        return;
    atRest_ = frame.last && frame.request == wanted();
    const Subject subject = asked_.front().subject;
    if (frame.exact && frame.timing.device == DeviceKind::Cpu && std::exchange(expectsOpenCl_, false))
        Q_EMIT cpuTookOver();
    Q_EMIT frameArrived(frame, subject);
}

void Preview::report(const DeviceNotice& notice) {
    if (!isSignalConnected(QMetaMethod::fromSignal(&Preview::deviceProblem))) {
        Q_EMIT problem(toQt(notice.text));
        return;
    }
    // Only another frame can tell which device is left, and none may be on its way.
    expectsOpenCl_ = true;
    if (last_)
        ask();
    Q_EMIT deviceProblem(notice);
}

void Preview::pick(const RenderRequest& request, const std::string& instance,
                   std::function<void(const Values&)> done) {
    if (!scheduler_)
        return;
    scheduler_->pick(
        request, instance,
        onThisThread<Values>([this, photo = request.photo->id, done = std::move(done)](const Values& values) {
            if (shows(photo))
                done(values);
        }));
}

void Preview::fetch(const RenderRequest& request, const QObject* asker,
                    std::function<void(const PixelBuffer&)> done) {
    if (!scheduler_)
        return;
    scheduler_->fetch(request,
                      onThisThread<PixelBuffer>([this, photo = request.photo->id, asker = QPointer(asker),
                                                 done = std::move(done)](const PixelBuffer& pixels) {
                          if (asker && shows(photo))
                              done(pixels);
                      }));
}

} // namespace calotype::gui
