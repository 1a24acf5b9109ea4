#pragma once

#include <QDialog>

namespace calotype::gui {

class FailureLog;

/// Shows the log as it grows, to read and to copy.
class FailureDialog : public QDialog {
    Q_OBJECT

public:
    FailureDialog(const FailureLog& log, QWidget* parent);
};

} // namespace calotype::gui
