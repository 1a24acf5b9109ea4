#pragma once

#include "app/gui/export/export_job.h"
#include "engine/document/document.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;

namespace calotype::gui {

class ExportForm;

/// Asks for the settings, and stays until the file is written or the user gives up.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Document& document, const RendererOptions& renderer, QWidget* parent);

    /// During an export, cancels just that.
    void reject() override;

Q_SIGNALS:
    void notice(const QString& text);
    void deviceProblem(const calotype::DeviceNotice& notice);

private:
    enum class State { Asking, Confirming, Running };

    void enter(State state, const QString& text);
    void start();
    void finish(const ExportOutcome& outcome);

    State state_ = State::Asking;
    ExportForm* form_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* export_;
    ExportJob job_;
};

} // namespace calotype::gui
