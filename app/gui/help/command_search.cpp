#include "app/gui/help/command_search.h"

#include "app/gui/style/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace calotype::gui {

namespace {

constexpr int commandPlaceRole = Qt::UserRole;
constexpr int commandKeysRole = Qt::UserRole + 1;

class CommandRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, chosen ? theme::selected : theme::raised);
        QRect space = option.rect.adjusted(theme::gutter, 0, -theme::gutter, 0);
        const auto write = [&](int role, QColor color, Qt::AlignmentFlag side) {
            const QString text =
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, space.width());
            painter->setPen(color);
            painter->drawText(space, Qt::AlignVCenter | side, text);
            return option.fontMetrics.horizontalAdvance(text) + theme::gutter;
        };
        space.setRight(space.right() - write(commandKeysRole, theme::accent, Qt::AlignRight));
        space.setLeft(space.left() + write(Qt::DisplayRole, theme::bright, Qt::AlignLeft));
        write(commandPlaceRole, chosen ? theme::text : theme::dim, Qt::AlignLeft);
    }
};

} // namespace

CommandSearch::CommandSearch(std::vector<Command> commands, QWidget& window)
    : QFrame(&window),
      commands_(std::move(commands)),
      hadKeyboard_(window.focusWidget()),
      query_(new QLineEdit(this)),
      list_(new QListWidget(this)),
      help_(new QLabel(this)) {
    setObjectName("commandSearch");
    // A click on the frame is not one elsewhere.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(query_);
    setAttribute(Qt::WA_NoMousePropagation);
    query_->setPlaceholderText(tr("Type a command, a slider or a preset"));
    query_->setAccessibleName(query_->placeholderText());
    query_->setMaxLength(100);
    query_->setContextMenuPolicy(Qt::NoContextMenu);
    query_->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    list_->setAccessibleName(tr("Commands"));
    list_->setItemDelegate(new CommandRows(list_));
    list_->setUniformItemSizes(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    help_->setProperty("dim", true);
    help_->setTextFormat(Qt::PlainText);
    help_->setWordWrap(true);
    help_->setContentsMargins(theme::gutter, 0, theme::gutter, 0);
    help_->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->addWidget(query_);
    column->addWidget(list_, 1);
    column->addWidget(help_);

    connect(query_, &QLineEdit::textChanged, this, &CommandSearch::showFound);
    connect(list_, &QListWidget::currentRowChanged, this, &CommandSearch::showHelp);
    connect(list_, &QListWidget::itemClicked, this, &CommandSearch::runCurrent);
    query_->installEventFilter(this);
    window.installEventFilter(this);
    showFound();
    place();
    show();
    query_->setFocus();
}

void CommandSearch::place() {
    const QSize room = parentWidget()->size();
    resize(QSize(600, 420).boundedTo(room * 0.85));
    move((room.width() - width()) / 2, room.height() / 10);
}

void CommandSearch::showFound() {
    list_->clear();
    found_ = findCommands(commands_, query_->text());
    for (const Command* command : found_) {
        auto* row = new QListWidgetItem(command->title, list_);
        row->setData(commandPlaceRole, command->place);
        row->setData(commandKeysRole, command->keys);
        row->setData(Qt::AccessibleDescriptionRole, command->place);
    }
    list_->setCurrentRow(0);
    showHelp();
}

void CommandSearch::showHelp() {
    const int row = list_->currentRow();
    help_->setText(row < 0 ? tr("Nothing that can be used now goes by that name.") : found_.at(row)->help);
}

void CommandSearch::runCurrent() {
    if (list_->currentRow() < 0)
        return;
    const std::function<void()> run = found_.at(list_->currentRow())->run;
    dismiss();
    run();
}

void CommandSearch::dismiss() {
    query_->removeEventFilter(this);
    if (window()->focusWidget() == query_)
        (hadKeyboard_ != nullptr ? hadKeyboard_.data() : window())->setFocus();
    hide();
    deleteLater();
}

bool CommandSearch::takeKey(QKeyEvent& event) {
    // While it is open, no key is a shortcut of the window's.
    if (event.type() == QEvent::ShortcutOverride) {
        event.accept();
        return true;
    }
    switch (event.key()) {
    case Qt::Key_Escape:
        dismiss();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        runCurrent();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(list_, &event);
        return true;
    default:
        return event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab;
    }
}

bool CommandSearch::eventFilter(QObject* watched, QEvent* event) {
    if (watched != query_) {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }
    if (event->type() == QEvent::FocusOut)
        dismiss();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    return isKey && takeKey(*static_cast<QKeyEvent*>(event));
}

} // namespace calotype::gui
