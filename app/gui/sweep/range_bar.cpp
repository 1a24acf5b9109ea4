#include "app/gui/sweep/range_bar.h"

#include "app/gui/style/theme.h"
#include "app/gui/sweep/axis_row.h"

#include <QGridLayout>
#include <QPushButton>

namespace calotype::gui {

namespace {

constexpr int valuesWithoutGrid = 9;
constexpr Size valuesInGrid{4, 3};

} // namespace

RangeBar::RangeBar(const Registry& registry, QWidget* parent)
    : QFrame(parent),
      across_(new AxisRow(registry, tr("Sweep"), {}, this)),
      down_(new AxisRow(registry, tr("and"), tr("No second parameter"), this)) {
    setObjectName("bar");
    across_->setObjectName("across");
    down_->setObjectName("down");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(theme::gutter, 8, theme::gutter, 8);
    grid->setSpacing(6);
    grid->setColumnStretch(0, 1);
    grid->addWidget(across_, 0, 0);
    grid->addWidget(down_, 1, 0);
    const auto addButton = [&](const char* name, const QString& text, const QString& tip, int row,
                               int column) {
        auto* button = new QPushButton(text, this);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(button, row, column);
        return button;
    };
    connect(addButton("narrow", tr("Narrow"), tr("Try finer steps around the highlighted cell  (N)"), 1, 1),
            &QPushButton::clicked, this, &RangeBar::narrowAsked);
    connect(addButton("widen", tr("Full range"), tr("Go back to the sliders' whole range"), 1, 2),
            &QPushButton::clicked, this, [this] {
                across_->widen();
                down_->widen();
                Q_EMIT changed();
            });
    connect(addButton("closeSweep", tr("Close"), tr("Leave with nothing changed  (Esc)"), 0, 2),
            &QPushButton::clicked, this, &RangeBar::closeAsked);
    for (AxisRow* row : {across_, down_}) {
        connect(row, &AxisRow::changed, this, &RangeBar::changed);
        connect(row, &AxisRow::picked, this, &RangeBar::picked);
    }
}

void RangeBar::choose(const Edit& edit, const std::string& instance, const std::string& key, bool second) {
    for (AxisRow* row : {across_, down_})
        row->offer(edit);
    if (second) {
        down_->choose(instance, key);
        return;
    }
    across_->choose(instance, key);
    across_->setCount(valuesWithoutGrid);
    down_->choose({}, {});
    grid_ = false;
}

std::vector<SweepAxis> RangeBar::axesFor(const Edit& edit) {
    for (AxisRow* row : {across_, down_})
        row->offer(edit);
    if (down_->axis(edit) && down_->axis(edit)->name() == across_->axis(edit)->name())
        down_->choose({}, {});
    if (const bool grid = down_->axis(edit).has_value(); std::exchange(grid_, grid) != grid) {
        across_->setCount(grid ? valuesInGrid.width : valuesWithoutGrid);
        down_->setCount(valuesInGrid.height);
    }
    std::vector<SweepAxis> axes{*across_->axis(edit)};
    if (grid_)
        axes.push_back(*down_->axis(edit));
    return axes;
}

void RangeBar::narrowAround(const std::vector<SweepAxis>& axes, int cell) {
    const auto columns = static_cast<int>(axes[0].values.size());
    across_->narrowAround(axes[0], cell % columns);
    if (axes.size() == 2)
        down_->narrowAround(axes[1], cell / columns);
}

} // namespace calotype::gui
