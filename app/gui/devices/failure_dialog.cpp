#include "app/gui/devices/failure_dialog.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/devices/failure_log.h"
#include "app/gui/style/theme.h"
#include "app/gui/widgets/buttons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace calotype::gui {

FailureDialog::FailureDialog(const FailureLog& log, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("OpenCL failures"));
    auto* report = new QPlainTextEdit(this);
    report->setObjectName("report");
    report->setAccessibleName(windowTitle());
    report->setReadOnly(true);
    report->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    report->setFont(theme::fixedFont());
    QLabel* status = dimLabel({}, this);
    QPushButton* close = dialogButton("close", tr("Close"), this);
    QPushButton* copy = primaryButton(tr("Copy"), this);
    copy->setObjectName("copy");
    copy->setToolTip(tr("Copy all of it, for a bug report"));
    copy->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(status, 1);
    buttons->addWidget(close);
    buttons->addWidget(copy);
    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(report, 1);
    column->addLayout(buttons);
    resize(780, 480);

    const auto follow = [&log, report, status] {
        report->setPlainText(log.report());
        status->setText(tr("All since Calotype started, the newest first."));
    };
    connect(&log, &FailureLog::changed, this, follow);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [&log, status] {
        QGuiApplication::clipboard()->setText(log.report());
        status->setText(tr("Copied."));
    });
    follow();
}

} // namespace calotype::gui
