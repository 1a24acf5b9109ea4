#include "app/gui/controls/crop_control.h"

#include "app/gui/editor/crop_values.h"
#include "app/gui/widgets/buttons.h"

#include <QHBoxLayout>

namespace calotype::gui {

CropControl::CropControl(const Module& module, QWidget* parent)
    : Control(parent),
      crop_(iconButton("crop", tr("Crop on the picture"), this)),
      straighten_(
          iconButton("straighten", tr("Draw along something that should be level or upright"), this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(2);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const auto addTool = [&](QToolButton* button, const QString& text, Tool::Kind kind) {
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, kind] { Q_EMIT toolToggled(kind); });
    };
    addTool(crop_, tr("Crop"), Tool::Kind::Crop);
    addTool(straighten_, tr("Straighten"), Tool::Kind::Straighten);
    row->addStretch();
    row = new QHBoxLayout;
    row->setAlignment(Qt::AlignLeft);
    column->addLayout(row);

    const auto addMove = [&](const char* icon, const QString& tip, auto move) {
        QToolButton* button = iconButton(icon, tip, this);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, move] {
            Q_EMIT changed(move());
            Q_EMIT finished();
        });
    };
    addMove("turn-left", tr("Turn left"), [this, &module] { return turnedValues(module, values_, false); });
    addMove("turn-right", tr("Turn right"), [this, &module] { return turnedValues(module, values_, true); });
    addMove("flip-horizontal", tr("Flip horizontally"),
            [this, &module] { return flippedValues(*boxOf(module), values_, true); });
    addMove("flip-vertical", tr("Flip vertically"),
            [this, &module] { return flippedValues(*boxOf(module), values_, false); });
}

void CropControl::display(const Values& values, bool) {
    values_ = values;
}

void CropControl::showTool(Tool::Kind kind) {
    crop_->setChecked(kind == Tool::Kind::Crop);
    straighten_->setChecked(kind == Tool::Kind::Straighten);
}

} // namespace calotype::gui
