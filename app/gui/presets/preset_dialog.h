#pragma once

#include "engine/document/preset_parts.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace calotype::gui {

class PresetShelf;

/// Asks for a new preset's name, and which of the parts go into it.
class PresetDialog : public QDialog {
    Q_OBJECT

public:
    PresetDialog(PresetShelf& shelf, const QString& name, std::vector<PresetPart> parts, QWidget* parent);

private:
    QLayout* makeBoxes();
    std::string name() const;
    std::vector<Change> chosen() const;
    void check();
    void save();

    PresetShelf& shelf_;
    std::vector<PresetPart> parts_;
    std::vector<QCheckBox*> boxes_; ///< One for each part.
    QLineEdit* name_;
    QLabel* status_;
    QPushButton* save_;
};

} // namespace calotype::gui
