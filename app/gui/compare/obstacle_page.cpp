#include "app/gui/compare/obstacle_page.h"

#include "app/gui/style/theme.h"
#include "app/gui/widgets/buttons.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>

namespace calotype::gui {

ObstaclePage::ObstaclePage(QAction* instead, QWidget* parent)
    : QFrame(parent),
      title_(new QLabel(this)),
      cause_(new QLabel(this)),
      details_(new QPlainTextEdit(this)),
      showDetails_(new QPushButton(tr("Details"), this)),
      instead_(triggering(new QPushButton(tr("Compare history steps"), this), instead)) {
    setStyleSheet(QString("#obstacle { background: %1; }").arg(theme::surround.name()));
    setObjectName("obstacle");
    QFont large = theme::strongFont();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    title_->setFont(large);
    title_->setObjectName("title");
    cause_->setObjectName("cause");
    cause_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {title_, cause_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    details_->setAccessibleName(tr("Details"));
    details_->setReadOnly(true);
    details_->setFrameShape(NoFrame);
    details_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    details_->setMaximumHeight(220);
    details_->hide();
    showDetails_->setObjectName("details");
    showDetails_->setToolTip(tr("The module, kernel, call and driver, to copy into a bug report"));
    showDetails_->setCheckable(true);
    QPushButton* retry = primaryButton(tr("Try again"), this);
    retry->setObjectName("retry");
    connect(retry, &QPushButton::clicked, this, &ObstaclePage::retried);
    connect(showDetails_, &QPushButton::toggled, details_, &QWidget::setVisible);
    setFocusProxy(retry);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {retry, instead_, showDetails_})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::gutter);
    column->addStretch(2);
    column->addWidget(title_);
    column->addWidget(cause_);
    column->addLayout(buttons);
    column->addWidget(details_, 4);
    column->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 4);
    row->addStretch(1);
}

void ObstaclePage::display(const QString& title, const QString& cause, const QString& details,
                           bool offersSteps) {
    title_->setText(title);
    cause_->setText(cause);
    details_->setPlainText(details);
    showDetails_->setChecked(false);
    showDetails_->setVisible(!details.isEmpty());
    instead_->setVisible(offersSteps);
}

} // namespace calotype::gui
