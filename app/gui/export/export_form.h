#pragma once

#include "engine/export/export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace calotype {
struct ExportFormat;
}

namespace calotype::gui {

class CreditRows;
class MediumRows;
class PresetRow;

/// The export's settings. It starts with those that were last remembered.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// `size` is the edit's, at its largest.
    ExportForm(std::filesystem::path photo, Size size, QWidget* parent);
    /// For several photos of that folder: the path is a pattern.
    ExportForm(const std::filesystem::path& folder, QWidget* parent);

    ExportOptions options() const;
    void remember() const;

Q_SIGNALS:
    void changed();
    void problem(const QString& text);

private:
    void addFileRow();
    void addSizeRow();
    void addSpaces();
    bool isBatch() const { return size_.area() == 0; }
    void describeFields();
    void addPresetRow();
    void display(const ExportOptions& options);
    void restore();
    const ExportFormat& format() const;
    std::filesystem::path usualFolder() const;
    void showFormat();
    void followFormat();
    void followName();
    void followSpace();
    void selectSpace(const QString& nameOrPath);
    void browse();
    QString resultText() const;
    void refresh();

    std::filesystem::path photo_;
    Size size_;
    QFormLayout* rows_;
    QLineEdit* file_;
    QComboBox* format_;
    QComboBox* depth_;
    QSpinBox* quality_;
    QComboBox* space_;
    QCheckBox* limit_;
    QSpinBox* longEdge_;
    QLabel* result_;
    MediumRows* medium_ = nullptr;
    CreditRows* credits_ = nullptr;
    PresetRow* presets_ = nullptr;
    QString lastSpace_; ///< For when the search for a profile is cancelled.
};

} // namespace calotype::gui
