#include "app/gui/timing/timing_panel.h"

namespace calotype::gui {

TimingPanel::TimingPanel(Workbench&, QWidget* parent) : QWidget(parent) {
    hide();
}

} // namespace calotype::gui
