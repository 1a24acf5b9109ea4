#pragma once

#include <QLineEdit>

namespace calotype::gui {

/// A field that takes the keyboard only when it is asked to, since letters are the window's shortcuts.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    SearchBox(const QString& prompt, QWidget* parent);

Q_SIGNALS:
    /// By Enter, Tab or Down: the user wants to go on to what was found.
    void accepted();

protected:
    bool event(QEvent* event) override;
};

} // namespace calotype::gui
