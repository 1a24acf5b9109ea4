#pragma once

#include "engine/document/edit.h"
#include "engine/lab/sweep_axis.h"

#include <QFrame>

namespace calotype::gui {

class AxisRow;

/// Above a contact sheet: its one or two parameters, and their ranges.
class RangeBar : public QFrame {
    Q_OBJECT

public:
    RangeBar(const Registry& registry, QWidget* parent);

    // These emit nothing.

    /// Starts over with this parameter, or makes it the second.
    void choose(const Edit& edit, const std::string& instance, const std::string& key, bool second);
    /// Brings the lists up to date with the edit, and returns what is chosen.
    std::vector<SweepAxis> axesFor(const Edit& edit);
    void narrowAround(const std::vector<SweepAxis>& axes, int cell);

Q_SIGNALS:
    void changed();
    void picked();
    void narrowAsked();
    void closeAsked();

private:
    AxisRow* across_;
    AxisRow* down_;
    bool grid_ = false;
};

} // namespace calotype::gui
