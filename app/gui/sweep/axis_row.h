#pragma once

#include "engine/document/edit.h"
#include "engine/lab/sweep_axis.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace calotype::gui {

/// Such as "+0.70 EV", "On" or a choice's title.
QString sweptValueLabel(const Param& param, const Value& value);

/// Chooses a parameter, its range and the number of values.
class AxisRow : public QWidget {
    Q_OBJECT

public:
    /// With a `none` entry, the row may be left without a parameter.
    AxisRow(const Registry& registry, const QString& title, QString none, QWidget* parent);

    // These emit nothing.

    /// Lists the edit's parameters, and keeps the chosen one if it is among them.
    void offer(const Edit& edit);
    /// Over its slider's range. An unknown one gives the first entry.
    void choose(const std::string& instance, std::string_view key);
    void setCount(int count);
    void widen();
    /// To the neighbours of the axis's value with this index.
    void narrowAround(const SweepAxis& axis, int index);

    /// The edit's own value is among the values if it lies in the range, so that there is something to
    /// compare with. Nothing without a parameter.
    std::optional<SweepAxis> axis(const Edit& edit) const;

Q_SIGNALS:
    void changed();
    /// The user has chosen from the list.
    void picked();

private:
    const SweepAxis* chosen() const;
    QLineEdit* makeEnd(const char* name, const QString& tip, double& end);
    void showRange();

    const Registry& registry_;
    QString none_;
    std::vector<SweepAxis> offered_; ///< Without values.
    double from_ = 0;
    double to_ = 0;
    bool typed_ = false; ///< Then every step is kept, and the edit's own value comes on top.
    QComboBox* parameters_;
    QWidget* range_;
    QLineEdit* fromField_;
    QLineEdit* toField_;
    QSpinBox* count_;
};

} // namespace calotype::gui
