#include "app/gui/sweep/sweep_job.h"

#include "app/gui/style/wording.h"
#include "engine/core/error.h"
#include "engine/io/decode.h"

namespace calotype::gui {

void SweepJob::start(const Sweep& sweep, const SweepReference& reference, RendererOptions options) {
    options.selfTest = false; // The canvas sees to that.
    options.notifyInDetail = {};
    options.notify = [this](const std::string& text) {
        post(this, [this, text] { Q_EMIT deviceFailed(toQt(text)); });
    };
    background_.run([this, sweep, reference, options = std::move(options), number = ++wanted_] {
        QString failure;
        try {
            if (number == wanted_)
                work(sweep, reference, options, number);
        } catch (const Cancelled&) {
            return;
        } catch (const std::bad_alloc&) {
            failure = tr("There is not enough memory for this sweep.");
        } catch (const std::exception& error) {
            failure = toQt(error.what());
        }
        tell(number, [this, failure] { Q_EMIT finished(failure); });
    });
}

void SweepJob::stop() {
    ++wanted_;
    background_.runInstead([this] { kept_ = {}; });
}

void SweepJob::work(Sweep sweep, const SweepReference& reference, const RendererOptions& options,
                    std::uint64_t number) {
    if (!kept_.renderer)
        kept_.renderer = std::make_unique<Renderer>(registry_, options);
    if (reference != kept_.reference || sweep.photo->id != kept_.photo)
        kept_.second.reset();
    kept_.reference = reference;
    kept_.photo = sweep.photo->id;
    if (reference.isSet() && !kept_.second)
        kept_.second =
            reference.noise ? withNoise(*sweep.photo, *reference.noise) : decodePhoto(reference.file);
    sweep.reference = kept_.second;
    if (reference.noise)
        std::swap(sweep.photo, sweep.reference);

    const auto pass = [&](SweepCell cell) {
        tell(number, [this, cell = std::move(cell)] { Q_EMIT arrived(cell); });
    };
    runSweep(registry_, *kept_.renderer, sweep, pass, {.cancelled = [&] {
                 return number != wanted_;
             }});
}

void SweepJob::tell(std::uint64_t number, std::function<void()> emission) {
    post(this, [this, number, emission = std::move(emission)] {
        if (number == wanted_)
            emission();
    });
}

} // namespace calotype::gui
