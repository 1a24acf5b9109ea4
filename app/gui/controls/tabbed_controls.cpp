#include "app/gui/controls/tabbed_controls.h"

#include "app/gui/controls/color_wheel.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/tab_row.h"

#include <QStackedLayout>
#include <QVBoxLayout>

#include <algorithm>

namespace calotype::gui {

TabbedControls::TabbedControls(Values initial, QWidget* parent)
    : Control(parent), initial_(std::move(initial)), row_(new TabRow(this)), pages_(new QStackedLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    row_->setToolTip(tr("Chooses the sliders to show. Those of all tabs act on the picture."));
    column->addWidget(row_);
    column->addLayout(pages_);
    connect(row_, &QTabBar::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        Q_EMIT tabShown(std::string(tabs_[index].title));
    });
}

void TabbedControls::add(const Float& param, Control* control) {
    const int index = std::ranges::find(tabs_, param.tab, &Tab::title) - tabs_.begin();
    if (index == std::ssize(tabs_)) {
        tabs_.push_back({.title = param.tab});
        auto* page = new QWidget(this);
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(1);
        column->setAlignment(Qt::AlignTop);
        pages_->addWidget(page);
        row_->setTabToolTip(row_->addTab(tableText(param.tab)), tableText(param.tab));
    }
    tabs_[index].params.push_back(param);
    pages_->widget(index)->layout()->addWidget(control);
    controls_.push_back(control);
    connect(control, &Control::changed, this, &Control::changed);
    connect(control, &Control::finished, this, &Control::finished);
    connect(control, &Control::paused, this, &Control::paused);
}

QColor TabbedControls::markOf(const Tab& tab, const Values& values) const {
    QColor mark;
    for (const Float& param : tab.params) {
        // A hue alone tints nothing. With a radius, it says best what the tab does.
        if (!param.radiusKey.empty() && values.number(param.radiusKey) > 0)
            return ColorWheel::colorAt(values.number(param.key), 1);
        if (param.radiusKey.empty() && values.number(param.key) != initial_.number(param.key))
            mark = theme::accent;
    }
    return mark;
}

void TabbedControls::display(const Values& values, bool active) {
    for (Control* control : controls_)
        control->display(values, active);
    for (int index = 0; index < std::ssize(tabs_); ++index)
        row_->setMark(index, markOf(tabs_[index], values));
}

bool TabbedControls::bringUp(std::string_view key) {
    const auto tab = std::ranges::find_if(
        tabs_, [key](const Tab& each) { return std::ranges::count(each.params, key, &Float::key) > 0; });
    if (tab != tabs_.end())
        row_->setCurrentIndex(tab - tabs_.begin());
    return tab != tabs_.end();
}

} // namespace calotype::gui
