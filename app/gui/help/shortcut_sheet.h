#pragma once

#include <QDialog>

class QMainWindow;

namespace calotype::gui {

/// Every key of the window, as its actions have them.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutSheet(QMainWindow& window);
};

} // namespace calotype::gui
