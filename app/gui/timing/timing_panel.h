#pragma once

#include <QWidget>

namespace calotype::gui {

class Workbench;

/// What each module and each recent frame cost.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    TimingPanel(Workbench& workbench, QWidget* parent);
};

} // namespace calotype::gui
