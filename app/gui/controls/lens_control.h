#pragma once

#include "app/gui/controls/control.h"
#include "engine/lens/lens_profile.h"
#include "engine/params/param.h"

class QLabel;
class QPushButton;

namespace calotype::gui {

/// For a Lens: says which was found and what is known of it, and lets the user choose another.
class LensControl : public Control {
    Q_OBJECT

public:
    LensControl(const Lens& param, QWidget* parent);
    void display(const Values& values, bool active) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString nameText() const;
    QString knowledgeText() const;
    void showName();
    void choose();

    std::string key_;
    LensProfile profile_;
    QPushButton* name_;
    QLabel* knowledge_;
};

} // namespace calotype::gui
