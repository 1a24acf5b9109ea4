#include "app/gui/export/export_queue.h"

#include "app/gui/editor/editor.h"
#include "app/gui/style/wording.h"
#include "engine/core/error.h"
#include "engine/core/pace.h"
#include "engine/document/sidecar.h"
#include "engine/export/export_line.h"

namespace calotype::gui {

ExportQueue::ExportQueue(Editor& editor, QObject* parent) : QObject(parent), editor_(editor) {}

ExportQueue::~ExportQueue() {
    cancel();
}

void ExportQueue::add(ExportBatch batch) {
    ++batches_;
    waiting_ += static_cast<int>(batch.photos.size());
    background_.run([this, batch = std::move(batch), cancels = cancels_.load()] {
        waiting_ -= static_cast<int>(batch.photos.size());
        Tally tally;
        try {
            run(batch, cancels, tally);
        } catch (const Cancelled&) {
            tally.isCancelled = true;
        } catch (const std::exception& error) {
            tally.failures << toQt(error.what());
        }
        post(this, [this, tally] { conclude(tally); });
    });
}

std::unique_ptr<Renderer> ExportQueue::startRenderer(RendererOptions options) {
    options.notifyInDetail = [this](const DeviceNotice& notice) {
        post(this, [this, notice] { Q_EMIT deviceProblem(notice); });
    };
    auto renderer = std::make_unique<Renderer>(editor_.registry(), options);
    try {
        renderer->device();
        return renderer;
    } catch (const DeviceUnavailable&) {
        options.device = {DeviceChoice::Kind::Cpu}; // The canvas has said so, and uses the CPU too.
        return std::make_unique<Renderer>(editor_.registry(), options);
    }
}

void ExportQueue::run(const ExportBatch& batch, int cancels, Tally& tally) {
    const auto cancelled = [this, cancels] {
        return cancels != cancels_;
    };
    const int count = static_cast<int>(batch.photos.size());
    const Pace pace;
    const auto tell = [&](int done) {
        const TaskState state{tr("Exporting"), done, count + waiting_,
                              toQt(pace.timeLeft(done - tally.skipped, count + waiting_ - done))};
        post(this, [this, state] { Q_EMIT progressed(state); });
    };
    RenderMonitor{cancelled}.check();
    tell(0);
    const std::vector<std::filesystem::path> names = batch.finalNames();
    tally.folder = names.front().parent_path();
    const auto prepare = [&](int index) -> std::optional<ExportTask> {
        ExportOptions options = batch.options;
        options.path = names[index];
        options.overwrite = batch.existing == ExportBatch::Existing::Replace;
        if (batch.skips(options.path))
            return std::nullopt;
        batch.refuseToReplaceOriginal(options.path);
        const auto photo = editor_.photos().borrow(batch.photos[index].ref);
        editor_.awaitSaves();
        const OpenedDocument opened = openDocument(editor_.registry(), photo);
        if (!opened.problem.empty() && opened.document.history().steps().size() == 1)
            throw FileError(photo->path, message("its edit cannot be used: {}", opened.problem));
        return ExportTask{photo, opened.document.edit(), options};
    };
    const std::unique_ptr<Renderer> renderer = startRenderer(batch.renderer);
    ExportLine line(*renderer, count, std::cref(prepare),
                    {.cancelled = std::cref(cancelled), .inBackground = true});
    for (int done = 0; done < count; tell(++done)) {
        try {
            const std::optional<Exported> exported = line.next();
            ++(exported ? tally.written : tally.skipped);
            for (const std::string& notice : exported.value_or(Exported()).notices)
                tally.notices << tr("%1: %2").arg(pathText(names[done].filename()), toQt(notice));
        } catch (const Error& error) {
            tally.failures << toQt(error.what());
        } catch (const std::bad_alloc&) {
            tally.failures << tr("%1: there is not enough memory to export it").arg(pathText(names[done]));
        }
    }
}

void ExportQueue::conclude(const Tally& tally) {
    if (--batches_ == 0)
        Q_EMIT progressed({});
    QStringList parts;
    if (tally.isCancelled)
        parts << tr("The export was cancelled.");
    if (tally.written > 0)
        parts << (tally.written == 1
                      ? tr("Exported one photo to %1.").arg(pathText(tally.folder))
                      : tr("Exported %1 photos to %2.").arg(tally.written).arg(pathText(tally.folder)));
    if (tally.skipped > 0)
        parts << tr("Skipped, as they were there already: %1.").arg(tally.skipped);
    if (!tally.failures.isEmpty())
        Q_EMIT editor_.problem(failuresText(tally.failures));
    for (const QString& text : tally.notices.mid(0, 2))
        Q_EMIT editor_.notice(text);
    if (!parts.isEmpty())
        Q_EMIT editor_.notice(parts.join(' '));
}

} // namespace calotype::gui
