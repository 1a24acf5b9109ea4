#pragma once

#include "app/gui/controls/control.h"
#include "engine/params/param.h"

class QToolButton;

namespace calotype::gui {

/// For Guides: buttons that start their tool, and remove them all.
class GuidesControl : public Control {
    Q_OBJECT

public:
    GuidesControl(const Guides& param, QWidget* parent);

    void display(const Values& values, bool active) override;
    void showTool(Tool::Kind kind) override;

private:
    std::string key_;
    QToolButton* draw_;
    QToolButton* clear_;
};

} // namespace calotype::gui
