#pragma once

#include "engine/render/timing.h"

#include <QDialog>

namespace calotype::gui {

struct Actions;
class DeviceSettings;

/// The device and its memory. A change takes effect at once, so there is nothing to confirm.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(DeviceSettings& settings, const Actions& actions, QWidget* parent);

private:
    QWidget* makeRetryRow(QAction* tryAgain);
    QLayout* makeLanguages();
    QLayout* makeBudgets();
    QWidget* makeBudget(DeviceKind kind);
    QLayout* makeButtons(const Actions& actions);

    DeviceSettings& settings_;
};

} // namespace calotype::gui
