#pragma once

#include "app/gui/help/command.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QLineEdit;
class QListWidget;

namespace calotype::gui {

/// Floats over the window, and lists the commands that fit what is typed. It deletes itself when one is
/// chosen, or when the keyboard goes elsewhere.
class CommandSearch : public QFrame {
    Q_OBJECT

public:
    CommandSearch(std::vector<Command> commands, QWidget& window);

    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void showFound();
    void showHelp();
    bool takeKey(QKeyEvent& event);
    void runCurrent();

    std::vector<Command> commands_;
    std::vector<const Command*> found_;
    QPointer<QWidget> hadKeyboard_;
    QLineEdit* query_;
    QListWidget* list_;
    QLabel* help_;
};

} // namespace calotype::gui
