#pragma once

#include "app/gui/compare/pairing.h"
#include "app/gui/widgets/buttons.h"

namespace calotype::gui {

struct CompareActions;
class PictureView;

/// At the foot of the compare view: what the sides are, the mode and the zoom.
class CompareBar : public BottomBar {
    Q_OBJECT

public:
    CompareBar(const CompareActions& actions, PictureView& picture, QWidget* parent);

    void display(bool ofDevices, const std::vector<Candidate>& candidates, const SideIds& chosen);

Q_SIGNALS:
    void kindChosen(bool ofDevices);
    void sideChosen(std::size_t side, const QString& id);

private:
    QToolButton* addKind(const char* name, const QString& text, const QString& tip, bool ofDevices);
    DropDown* addSide(std::size_t side);

    QToolButton* devices_;
    QToolButton* steps_;
    std::array<DropDown*, 2> sides_{};
    std::vector<Candidate> candidates_;
};

} // namespace calotype::gui
