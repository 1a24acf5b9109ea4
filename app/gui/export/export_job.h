#pragma once

#include "app/gui/editor/background.h"
#include "engine/export/export.h"

#include <atomic>

namespace calotype::gui {

struct ExportOutcome {
    enum class Kind { Written, Exists, Cancelled, Failed };

    Kind kind = Kind::Failed;
    QString text;        ///< For the user.
    QStringList notices; ///< Such as metadata that was left out.
};

/// Exports one edit in the background, with a renderer of its own.
class ExportJob : public QObject {
    Q_OBJECT

public:
    ExportJob(const Registry& registry, std::shared_ptr<const Photo> photo, Edit edit,
              RendererOptions renderer);
    /// Cancels.
    ~ExportJob() override;

    /// Each start ends in one finished().
    void start(const ExportOptions& options);
    void cancel() { cancelled_ = true; }

Q_SIGNALS:
    void progressed(int percent);
    void deviceProblem(const calotype::DeviceNotice& notice);
    void finished(const calotype::gui::ExportOutcome& outcome);

private:
    ExportOutcome attempt(const ExportOptions& options);
    ExportOutcome write(const ExportOptions& options, DeviceChoice device);

    const Registry& registry_;
    std::shared_ptr<const Photo> photo_;
    Edit edit_;
    RendererOptions renderer_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> percent_ = 0;
    Background background_;
};

} // namespace calotype::gui
