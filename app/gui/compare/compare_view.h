#pragma once

#include <QWidget>

namespace calotype::gui {

class Workbench;

/// Two devices, or two edits, on one view.
class CompareView : public QWidget {
    Q_OBJECT

public:
    CompareView(Workbench& workbench, QWidget* parent);
};

} // namespace calotype::gui
