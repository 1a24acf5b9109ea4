#pragma once

#include "engine/render/request.h"

#include <QWidget>

class QProgressBar;

namespace calotype::gui {

class BarTable;
class DropDown;
class Profiler;
class Readout;
class Workbench;

/// Each module's time on each device.
class ProfilePage : public QWidget {
    Q_OBJECT

public:
    ProfilePage(Workbench& workbench, QWidget* parent);

    Profiler& profiler() const { return *profiler_; }
    void start();
    /// Asks for a file, and profiles first unless the figures are those of the present view.
    void exportTrace();
    /// What was profiled.
    QString caption() const;

Q_SIGNALS:
    /// Just before the view is taken.
    void starting();
    void captionChanged();

private:
    RenderRequest wanted() const;
    void refresh();

    Workbench& workbench_;
    Profiler* profiler_;
    BarTable* table_;
    DropDown* extent_;
    Readout* status_;
    QProgressBar* progress_;
};

} // namespace calotype::gui
