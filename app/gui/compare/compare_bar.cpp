#include "app/gui/compare/compare_bar.h"

#include "app/gui/canvas/zoom_button.h"
#include "app/gui/compare/compare_actions.h"
#include "app/gui/compare/compare_style.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QAbstractItemView>
#include <QHBoxLayout>
#include <QStandardItemModel>
#include <QStylePainter>

namespace calotype::gui {

namespace {

/// Devices have long names.
class ElidingDropDown : public DropDown {
public:
    using DropDown::DropDown;

protected:
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int icon = option.currentIcon.isNull() ? 0 : iconSize().width() + 4;
        option.currentText =
            fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width() - icon);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

void listCandidates(QComboBox& list, const std::vector<Candidate>& candidates) {
    auto& model = *qobject_cast<QStandardItemModel*>(list.model());
    list.clear();
    int widest = 0;
    for (const Candidate& candidate : candidates) {
        list.addItem(candidate.isSnapshot ? theme::icon("snapshot") : QIcon(), candidate.title, candidate.id);
        QStandardItem& item = *model.item(list.count() - 1);
        item.setEnabled(candidate.usable);
        item.setToolTip(plainTip(candidate.tip));
        widest = std::max(widest, list.fontMetrics().horizontalAdvance(candidate.title));
    }
    list.view()->setMinimumWidth(std::min(widest + 56, 560));
    list.setEnabled(!candidates.empty());
}

} // namespace

CompareBar::CompareBar(const CompareActions& actions, PictureView& picture, QWidget* parent)
    : BottomBar(parent),
      devices_(addKind("ofDevices", tr("Devices"), tr("Compare two devices on this edit"), true)),
      steps_(addKind("ofSteps", tr("Steps"), tr("Compare two history steps or snapshots"), false)) {
    row().setSpacing(3);
    row().addSpacing(6);
    sides_[0] = addSide(0);
    row().addWidget(actionButton(actions.swap, Qt::ToolButtonIconOnly, this));
    sides_[1] = addSide(1);
    row().addSpacing(6);
    row().addStretch(1);
    for (QAction* mode : actions.modes)
        row().addWidget(actionButton(mode, Qt::ToolButtonIconOnly, this));
    row().addSpacing(6);
    row().addWidget(actionButton(actions.worst, Qt::ToolButtonIconOnly, this));
    row().addWidget(zoomButton(picture, this));
    row().addWidget(actionButton(actions.leave, Qt::ToolButtonIconOnly, this));
    // The window may be as narrow as it could be without this view.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QToolButton* CompareBar::addKind(const char* name, const QString& text, const QString& tip, bool ofDevices) {
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, ofDevices] { Q_EMIT kindChosen(ofDevices); });
    row().addWidget(button);
    return button;
}

DropDown* CompareBar::addSide(std::size_t side) {
    auto* list = new ElidingDropDown(this);
    list->setIconSize({14, 14});
    list->view()->setIconSize(list->iconSize());
    list->setObjectName(side == 0 ? "sideA" : "sideB");
    list->setAccessibleName(tr("Side %1").arg(sideLetter(side)));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setMinimumWidth(48);
    list->setMaximumWidth(260);
    connect(list, &QComboBox::activated, this,
            [this, list, side] { Q_EMIT sideChosen(side, list->currentData().toString()); });
    row().addWidget(list, 100);
    return list;
}

void CompareBar::display(bool ofDevices, const std::vector<Candidate>& candidates, const SideIds& chosen) {
    (ofDevices ? devices_ : steps_)->setChecked(true);
    const bool others = std::exchange(candidates_, candidates) != candidates;
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        DropDown& list = *sides_[side];
        if (others || candidates.empty())
            listCandidates(list, candidates);
        list.setCurrentIndex(list.findData(chosen[side]));
        list.setToolTip(plainTip(list.accessibleName() + '\n' + list.currentText()));
    }
}

} // namespace calotype::gui
