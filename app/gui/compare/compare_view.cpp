#include "app/gui/compare/compare_view.h"

namespace calotype::gui {

CompareView::CompareView(Workbench&, QWidget* parent) : QWidget(parent) {
    hide();
}

} // namespace calotype::gui
