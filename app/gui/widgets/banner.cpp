#include "app/gui/widgets/banner.h"

#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"

#include <QAction>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QStyle>

namespace calotype::gui {

namespace {

constexpr int bannerGap = 8;

QLabel* bannerLabel(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // Or else the empty row beside it would keep it narrow.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Expanding);
    label->setSizePolicy(policy);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

int unwrappedWidth(const QLabel& label) {
    return label.fontMetrics().size(0, label.text()).width();
}

} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent), offer_(bannerLabel(this)), offerRow_(new QHBoxLayout), label_(bannerLabel(this)) {
    setObjectName("banner");
    offerRow_->setSpacing(bannerGap);
    offerRow_->addWidget(offer_, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(offerRow_);
    column->addWidget(label_);
    QToolButton* close = iconButton("close", tr("Dismiss"), this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addLayout(column, 1);
    layout->addWidget(close, 0, Qt::AlignVCenter);

    expiry_.setSingleShot(true);
    expiry_.setInterval(std::chrono::seconds(8));
    connect(&expiry_, &QTimer::timeout, this, &Banner::clearMessages);
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    parent->installEventFilter(this);
    hide();
}

void Banner::showNotice(const QString& text) {
    add(text, false);
}

void Banner::showProblem(const QString& text) {
    add(text, true);
}

void Banner::offer(const QString& text, const QList<QAction*>& actions) {
    withdrawOffer();
    offer_->setText(text);
    offered_ = actions;
    for (QAction* action : actions) {
        QPushButton* button = triggering(new QPushButton(labelOf(*action), this), action);
        button->setObjectName(action->objectName());
        button->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, button, [this, action, button] {
            button->setVisible(action->isVisible());
            place();
        });
        offerRow_->addWidget(button);
        buttons_ << button;
    }
    refresh();
}

void Banner::withdrawOfferOf(const QAction* action) {
    if (offered_.contains(action))
        withdrawOffer();
}

void Banner::withdrawOffer() {
    offered_.clear();
    offer_->clear();
    for (QWidget* button : std::exchange(buttons_, {})) {
        // It may be the one that is being clicked.
        button->setParent(nullptr);
        button->disconnect();
        button->deleteLater();
    }
    refresh();
}

void Banner::clearMessages() {
    lines_.clear();
    problems_.clear();
    refresh();
}

void Banner::dismiss() {
    withdrawOffer();
    clearMessages();
}

QString Banner::text() const {
    return (offer_->text().isEmpty() ? lines_ : QStringList(offer_->text()) + lines_).join('\n');
}

void Banner::add(const QString& text, bool problem) {
    constexpr int mostLines = 4;
    if (problem && !hasProblem())
        lines_.clear();
    lines_.removeAll(text);
    lines_.append(text);
    if (problem)
        problems_.insert(text);
    if (lines_.size() > mostLines) {
        const auto notice =
            std::ranges::find_if(lines_, [this](const QString& line) { return !problems_.contains(line); });
        problems_.remove(lines_.takeAt(notice == lines_.end() ? 0 : notice - lines_.begin()));
    }

    if (hasProblem())
        expiry_.stop();
    else
        expiry_.start();
    refresh();
}

void Banner::refresh() {
    const bool offers = !offer_->text().isEmpty();
    offer_->setVisible(offers);
    label_->setText(lines_.join('\n'));
    label_->setVisible(!lines_.isEmpty());
    setProperty("offer", offers);
    setProperty("problem", hasProblem());
    style()->polish(this);
    place();
    setVisible(offers || !lines_.isEmpty());
    raise();
}

void Banner::place() {
    constexpr int margin = 20;
    constexpr int chrome = 70;
    int offerWidth = unwrappedWidth(*offer_);
    for (const QWidget* button : buttons_)
        offerWidth += button->isHidden() ? 0 : button->sizeHint().width() + bannerGap;
    const int room = parentWidget()->width();
    const int wanted = std::max(offerWidth, unwrappedWidth(*label_)) + chrome;
    const int width = std::min({wanted, room - 2 * margin, 760});
    layout()->activate();
    setGeometry((room - width) / 2, margin, width, heightForWidth(width));
}

bool Banner::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace calotype::gui
