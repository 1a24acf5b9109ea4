#include "app/gui/sweep/sweep_view.h"

namespace calotype::gui {

SweepView::SweepView(Workbench&, QWidget* parent) : QWidget(parent) {
    hide();
}

} // namespace calotype::gui
