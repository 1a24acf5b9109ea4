#include "app/gui/widgets/scope_area.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/height_grip.h"
#include "app/gui/widgets/histogram_view.h"
#include "app/gui/widgets/readout.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QSettings>
#include <QStackedLayout>

namespace calotype::gui {

ScopeArea::ScopeArea(QWidget* footer, QWidget* parent)
    : QWidget(parent),
      choices_{
          {"histogram", tr("Histogram"), {}, 150, {}},
          {"waveform", tr("Waveform"), tr("The luma of each column of the picture, in percent of sRGB."), 210,
           ScopeView::Kind::Waveform},
          {"parade", tr("RGB parade"),
           tr("Red, green and blue of each column of the picture, in percent of sRGB."), 210,
           ScopeView::Kind::Parade},
          {"vectorscope", tr("Vectorscope"),
           tr("Hue goes round, and saturation outwards. Boxes mark colour bars at 75%, and rings at 100%. "
              "Skin lies along the line between red and yellow."),
           270, ScopeView::Kind::Vectorscope}},
      title_(new Readout(Qt::AlignLeft, this)),
      buttons_(new QButtonGroup(this)),
      magnify_(new QToolButton(this)),
      views_(new QStackedLayout),
      histogram_(new HistogramView(this)),
      scope_(new ScopeView(this)),
      grip_(new HeightGrip(Qt::BottomEdge, this)) {
    setMinimumHeight(120);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::gutter, 4, theme::gutter, 0);
    column->setSpacing(0);
    column->addLayout(makeHeader());
    column->addSpacing(3);
    column->addLayout(views_, 1);
    column->addSpacing(2);
    column->addWidget(footer);
    column->addWidget(grip_);
    views_->addWidget(histogram_);
    views_->addWidget(scope_);

    auto* next = new QAction(tr("Next scope"), this);
    next->setObjectName("nextScope");
    next->setShortcut(Qt::Key_H);
    addAction(next);
    connect(next, &QAction::triggered, this,
            [this] { buttons_->button((buttons_->checkedId() + 1) % std::ssize(choices_))->click(); });
    connect(buttons_, &QButtonGroup::idClicked, this, [this](int index) {
        QSettings().setValue("scopes/shown", choices_[index].name);
        choose(index);
    });
    connect(magnify_, &QToolButton::toggled, this, [this](bool on) {
        QSettings().setValue("scopes/magnified", on);
        scope_->setMagnification(on ? 2 : 1);
    });
    connect(histogram_, &HistogramView::clicked, this, &ScopeArea::clicked);
    connect(scope_, &ScopeView::clicked, this, [this] {
        if (choices_[buttons_->checkedId()].scope != ScopeView::Kind::Vectorscope)
            Q_EMIT clicked();
    });

    const QSettings settings;
    magnify_->setChecked(settings.value("scopes/magnified").toBool());
    const auto shown = std::ranges::find_if(
        choices_, [&](const Choice& choice) { return settings.value("scopes/shown") == choice.name; });
    choose(shown == choices_.end() ? 0 : shown - choices_.begin());
}

QLayout* ScopeArea::makeHeader() {
    title_->setFont(theme::headingFont());
    magnify_->setObjectName("magnify");
    magnify_->setText(tr("2×"));
    magnify_->setToolTip(tr("Magnify the trace"));
    magnify_->setAccessibleName(magnify_->toolTip());
    magnify_->setFont(theme::smallFont());
    magnify_->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(title_, 1);
    const auto add = [row](QToolButton* button) {
        button->setCheckable(true);
        button->setStyleSheet("QToolButton { padding: 0; }");
        button->setFixedSize(26, 20);
        row->addWidget(button);
    };
    add(magnify_);
    row->addSpacing(6);
    for (int index = 0; index < std::ssize(choices_); ++index) {
        QToolButton* button = iconButton(choices_[index].name, choices_[index].title, this);
        button->setToolTip(tr("%1  (H goes to the next)").arg(choices_[index].title));
        buttons_->addButton(button, index);
        add(button);
    }
    return row;
}

void ScopeArea::choose(int index) {
    const Choice& choice = choices_[index];
    buttons_->button(index)->setChecked(true);
    title_->setText(choice.title);
    magnify_->setVisible(choice.scope == ScopeView::Kind::Vectorscope);
    grip_->remember(QString("scopes/%1Height").arg(choice.name), choice.height);
    views_->setCurrentIndex(choice.scope ? 1 : 0);
    if (!choice.scope)
        return;
    scope_->setKind(*choice.scope);
    scope_->setAccessibleName(choice.title);
    scope_->setToolTip(plainTip(choice.help));
}

void ScopeArea::display(const Overview& overview) {
    histogram_->setHistogram(overview.histogram);
    scope_->setPicture(overview.pixels);
}

} // namespace calotype::gui
