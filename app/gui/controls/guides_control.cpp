#include "app/gui/controls/guides_control.h"

#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"

#include <QHBoxLayout>

namespace calotype::gui {

GuidesControl::GuidesControl(const Guides& param, QWidget* parent)
    : Control(parent),
      key_(param.key),
      draw_(iconButton("guides", tableText(param.help), this)),
      clear_(iconButton("close", tr("Remove the guides"), this)) {
    draw_->setObjectName("drawGuides");
    draw_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    draw_->setCheckable(true);
    clear_->setObjectName("clearGuides");
    clear_->setIconSize({14, 14});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 4);
    row->addWidget(draw_);
    row->addStretch();
    row->addWidget(clear_);
    connect(draw_, &QToolButton::clicked, this, [this] { Q_EMIT toolToggled(Tool::Kind::Guides); });
    connect(clear_, &QToolButton::clicked, this, [this] {
        Q_EMIT changed({{key_, Numbers()}});
        Q_EMIT finished();
    });
}

void GuidesControl::display(const Values& values, bool) {
    const std::size_t count = values.numbers(key_).size() / 4;
    draw_->setText(count == 0 ? tr("Draw guides") : tr("Guides (%1)").arg(count));
    clear_->setEnabled(count > 0);
}

void GuidesControl::showTool(Tool::Kind kind) {
    draw_->setChecked(kind == Tool::Kind::Guides);
}

} // namespace calotype::gui
