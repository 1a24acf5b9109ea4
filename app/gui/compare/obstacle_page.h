#pragma once

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace calotype::gui {

/// Takes the pictures' place, and says why there is no comparison.
class ObstaclePage : public QFrame {
    Q_OBJECT

public:
    /// `instead` compares history steps.
    ObstaclePage(QAction* instead, QWidget* parent);

    /// `details` may be empty.
    void display(const QString& title, const QString& cause, const QString& details, bool offersSteps);

Q_SIGNALS:
    void retried();

private:
    QLabel* title_;
    QLabel* cause_;
    QPlainTextEdit* details_;
    QPushButton* showDetails_;
    QPushButton* instead_;
};

} // namespace calotype::gui
