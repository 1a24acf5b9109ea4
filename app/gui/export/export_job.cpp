#include "app/gui/export/export_job.h"

#include "app/gui/style/wording.h"

namespace calotype::gui {

ExportJob::ExportJob(const Registry& registry, std::shared_ptr<const Photo> photo, Edit edit,
                     RendererOptions renderer)
    : registry_(registry), photo_(std::move(photo)), edit_(std::move(edit)), renderer_(std::move(renderer)) {}

ExportJob::~ExportJob() {
    cancel();
}

void ExportJob::start(const ExportOptions& options) {
    cancelled_ = false;
    percent_ = 0;
    background_.run(
        [this, options] { post(this, [this, outcome = attempt(options)] { Q_EMIT finished(outcome); }); });
}

ExportOutcome ExportJob::attempt(const ExportOptions& options) {
    using Kind = ExportOutcome::Kind;
    try {
        // What may never be replaced is a failure; any other file is the user's to decide on.
        ExportOptions replacing = options;
        replacing.overwrite = true;
        checkExport(photo_->path, replacing);
        if (std::error_code missing; !options.overwrite && std::filesystem::exists(options.path, missing))
            return {Kind::Exists, tr("%1 exists already.").arg(pathText(options.path.filename()))};
        try {
            return write(options, renderer_.device);
        } catch (const DeviceUnavailable&) {
            // The canvas has said so, and uses the CPU too.
            return write(options, {DeviceChoice::Kind::Cpu});
        }
    } catch (const Cancelled&) {
        return {Kind::Cancelled, tr("Cancelled. Nothing was written.")};
    } catch (const std::bad_alloc&) {
        return {Kind::Failed, tr("%1: there is not enough memory to export it").arg(pathText(options.path))};
    } catch (const std::exception& error) {
        return {Kind::Failed, toQt(error.what())};
    }
}

ExportOutcome ExportJob::write(const ExportOptions& options, DeviceChoice device) {
    ExportOutcome outcome{ExportOutcome::Kind::Written};
    RendererOptions onDevice = renderer_;
    onDevice.device = device;
    onDevice.notifyInDetail = [this](const DeviceNotice& notice) {
        post(this, [this, notice] { Q_EMIT deviceProblem(notice); });
    };
    Renderer renderer(registry_, onDevice);
    const RenderMonitor monitor{.cancelled = [this] { return cancelled_.load(); },
                                .progress =
                                    [this](double fraction) {
                                        const int percent = qRound(fraction * 100);
                                        if (percent_.exchange(percent) != percent)
                                            post(this, [this] { Q_EMIT progressed(percent_); });
                                    }};
    const Exported exported = exportPhoto(renderer, photo_, edit_, options, monitor);
    outcome.text = tr("Exported %1 (%2)").arg(pathText(options.path), sizeText(exported.size));
    for (const std::string& notice : exported.notices)
        outcome.notices << toQt(notice);
    return outcome;
}

} // namespace calotype::gui
