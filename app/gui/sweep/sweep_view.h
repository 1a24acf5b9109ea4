#pragma once

#include <QWidget>

namespace calotype::gui {

class Workbench;

/// A contact sheet over a range of one parameter, or of two.
class SweepView : public QWidget {
    Q_OBJECT

public:
    SweepView(Workbench& workbench, QWidget* parent);
};

} // namespace calotype::gui
