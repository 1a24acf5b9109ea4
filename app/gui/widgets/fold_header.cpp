#include "app/gui/widgets/fold_header.h"

#include "app/gui/style/theme.h"
#include "app/gui/widgets/scrolling.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QSettings>

namespace calotype::gui {

FoldHeader::FoldHeader(const QString& title, Rank rank, QWidget* parent)
    : QAbstractButton(parent),
      rank_(rank),
      buttons_(new QHBoxLayout(this)),
      openIcon_(theme::icon("chevron-down")),
      foldedIcon_(theme::icon("chevron-right")) {
    setText(title);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(fontMetrics().height() + 14);
    buttons_->setContentsMargins(0, 0, theme::gutter, 0);
    buttons_->setSpacing(0);
    buttons_->addStretch();
}

void FoldHeader::fold(QWidget* body, const QString& settingsKey, bool openAtFirst) {
    setting_ = "open/" + settingsKey;
    setCheckable(true);
    setChecked(QSettings().value(setting_, openAtFirst).toBool());
    body->setHidden(!isChecked());
    connect(this, &QAbstractButton::toggled, body, &QWidget::setVisible);
    connect(this, &QAbstractButton::clicked, this, [this, body](bool open) {
        if (!openBeforeHold_)
            QSettings().setValue(setting_, open);
        if (open)
            scrollIntoView(this, body);
    });
}

void FoldHeader::openUnlessFolded() {
    if (!isCheckable())
        return;
    const bool open = QSettings().value(setting_, true).toBool();
    if (openBeforeHold_)
        openBeforeHold_ = open;
    else
        setChecked(open);
}

void FoldHeader::holdOpen(bool hold) {
    if (hold) {
        openBeforeHold_ = openBeforeHold_.value_or(isChecked());
        setChecked(true);
    } else if (openBeforeHold_) {
        setChecked(*std::exchange(openBeforeHold_, std::nullopt));
    }
}

void FoldHeader::prependButton(QWidget* button) {
    buttons_->insertWidget(1, button);
}

void FoldHeader::addButton(QWidget* button) {
    buttons_->addWidget(button);
}

void FoldHeader::setNote(const QString& note) {
    if (std::exchange(note_, note) != note)
        update();
}

void FoldHeader::setDimmed(bool dimmed) {
    if (std::exchange(dimmed_, dimmed) != dimmed)
        update();
}

void FoldHeader::setMarked(bool marked) {
    if (std::exchange(marked_, marked) != marked)
        update();
}

void FoldHeader::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const bool isSection = rank_ == Rank::Section;
    if (isSection) {
        painter.fillRect(rect(), theme::section);
        painter.fillRect(0, 0, width(), 1, theme::surround);
    }
    if (hasFocus())
        painter.fillRect(0, 1, 2, height() - 1, theme::accent);
    QRect space = rect().adjusted(theme::gutter, 0, 0, 0);
    space.setRight(buttons_->itemAt(0)->geometry().right());
    if (isCheckable()) {
        (isChecked() ? openIcon_ : foldedIcon_)
            .paint(&painter, QRect(space.left() - 4, (height() - 14) / 2, 14, 14));
        space.setLeft(space.left() + 13);
    }

    painter.setFont(isSection ? theme::headingFont() : theme::strongFont());
    painter.setPen(isSection || dimmed_ ? theme::dim : theme::bright);
    const QString title = painter.fontMetrics().elidedText(text(), Qt::ElideRight, space.width());
    const int baseline = (height() + painter.fontMetrics().capHeight() + 1) / 2;
    painter.drawText(space.left(), baseline, title);
    space.setLeft(space.left() + painter.fontMetrics().horizontalAdvance(title) + 8);

    if (marked_) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::accent);
        painter.drawEllipse(QPointF(space.left() + 1, height() / 2.0 + 0.5), 2.5, 2.5);
        space.setLeft(space.left() + 11);
    }
    painter.setFont(theme::smallFont());
    painter.setPen(theme::faint);
    painter.drawText(space.left(), baseline,
                     painter.fontMetrics().elidedText(note_, Qt::ElideRight, space.width()));
}

} // namespace calotype::gui
