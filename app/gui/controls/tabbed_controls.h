#pragma once

#include "app/gui/controls/control.h"
#include "engine/params/param.h"

#include <vector>

class QStackedLayout;

namespace calotype::gui {

class TabRow;

/// The controls of Floats that have a tab, one tab at a time. A dot marks each tab in which something is set.
class TabbedControls : public Control {
    Q_OBJECT

public:
    /// `initial` is what counts as not set.
    TabbedControls(Values initial, QWidget* parent);

    /// Takes a control of that parameter into its tab.
    void add(const Float& param, Control* control);

    void display(const Values& values, bool active) override;
    bool bringUp(std::string_view key) override;

private:
    struct Tab {
        std::string_view title;
        std::vector<Float> params;
    };

    QColor markOf(const Tab& tab, const Values& values) const;

    Values initial_;
    TabRow* row_;
    QStackedLayout* pages_;
    std::vector<Tab> tabs_;
    std::vector<Control*> controls_;
};

} // namespace calotype::gui
