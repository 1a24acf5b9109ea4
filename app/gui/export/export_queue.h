#pragma once

#include "app/gui/editor/background.h"
#include "app/gui/export/export_batch.h"
#include "app/gui/widgets/task_progress.h"

#include <atomic>

namespace calotype::gui {

class Editor;

/// Exports batches one after another, in the time that editing leaves. Each photo gets the edit that it has
/// when its turn comes.
class ExportQueue : public QObject {
    Q_OBJECT

public:
    ExportQueue(Editor& editor, QObject* parent);
    /// Cancels.
    ~ExportQueue() override;

    /// The outcome comes as one of the editor's notices or problems.
    void add(ExportBatch batch);
    /// All that are waiting too. Finished files stay.
    void cancel() { ++cancels_; }
    bool isBusy() const { return batches_ > 0; }

Q_SIGNALS:
    void progressed(const calotype::gui::TaskState& state);
    void deviceProblem(const calotype::DeviceNotice& notice);

private:
    struct Tally {
        int written = 0;
        int skipped = 0;
        bool isCancelled = false;
        std::filesystem::path folder;
        QStringList failures, notices;
    };

    void run(const ExportBatch& batch, int cancels, Tally& tally);
    std::unique_ptr<Renderer> startRenderer(RendererOptions options);
    void conclude(const Tally& tally);

    Editor& editor_;
    int batches_ = 0;
    std::atomic<int> waiting_ = 0; ///< Photos in the batches that have not started.
    std::atomic<int> cancels_ = 0;
    Background background_{Background::Priority::Low};
};

} // namespace calotype::gui
