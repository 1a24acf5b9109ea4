#include "app/gui/controls/simple_controls.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>

namespace calotype::gui {

namespace {

/// As a slider's title is while its module is off.
void dimUnless(bool active, QWidget& title) {
    QPalette palette = title.palette();
    palette.setColor(QPalette::WindowText, active ? theme::text : theme::dim);
    title.setPalette(palette);
}

} // namespace

BoolControl::BoolControl(const Bool& param, QWidget* parent)
    : Control(parent), key_(param.key), box_(new QCheckBox(tableText(param.title), this)) {
    setToolTip(plainTip(tableText(param.help)));
    box_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 5);
    layout->addWidget(box_);
    connect(box_, &QCheckBox::clicked, this, [this](bool checked) {
        Q_EMIT changed({{key_, checked}});
        Q_EMIT finished();
    });
}

void BoolControl::display(const Values& values, bool active) {
    dimUnless(active, *box_);
    box_->setChecked(values.flag(key_));
}

ChoiceControl::ChoiceControl(const Choice& param, QWidget* parent)
    : Control(parent),
      key_(param.key),
      title_(new QLabel(tableText(param.title), this)),
      options_(new DropDown(this)) {
    setToolTip(plainTip(tableText(param.help)));
    options_->setContextMenuPolicy(Qt::NoContextMenu); // The whole control answers a right click.
    options_->setAccessibleName(tableText(param.title));
    for (const Option& option : param.options)
        options_->addItem(tableText(option.title), toQt(option.key));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 6);
    layout->addWidget(title_);
    layout->addSpacing(6);
    layout->addWidget(options_, 1);
    connect(options_, &QComboBox::activated, this, [this] {
        Q_EMIT changed({{key_, options_->currentData().toString().toStdString()}});
        Q_EMIT finished();
    });
}

void ChoiceControl::display(const Values& values, bool active) {
    dimUnless(active, *title_);
    options_->setCurrentIndex(options_->findData(toQt(values.choice(key_))));
}

} // namespace calotype::gui
