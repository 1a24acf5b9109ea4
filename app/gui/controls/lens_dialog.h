#pragma once

#include <QDialog>

#include <string>

class QListWidget;

namespace calotype::gui {

/// Lists the database's lenses under a search box. It deletes itself when it closes.
class LensDialog : public QDialog {
    Q_OBJECT

public:
    LensDialog(const std::string& current, QWidget* parent);

    /// As in LensProfile.
    std::string choice() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list(const QString& words, const std::string& current);

    QListWidget* lenses_;
};

} // namespace calotype::gui
