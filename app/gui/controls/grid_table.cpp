#include "app/gui/controls/grid_table.h"

#include "app/gui/style/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>
#include <utility>

namespace calotype::gui {

namespace {

constexpr int tallestTable = 280;

/// Lighter for positive numbers and blue for negative ones, as `share` goes from 0 to ±1.
QColor shadeOf(double share) {
    if (share == 0)
        return theme::well;
    const QColor full = share > 0 ? QColor(0x68, 0x68, 0x68) : QColor(0x38, 0x66, 0xa0);
    const double amount = 0.2 + 0.8 * std::abs(share);
    const auto mixed = [amount](int from, int to) {
        return qRound(std::lerp(from, to, amount));
    };
    return {mixed(theme::well.red(), full.red()), mixed(theme::well.green(), full.green()),
            mixed(theme::well.blue(), full.blue())};
}

/// With as many digits as there is room for, or nothing rather than 2 for 1.5.
QString fittingText(double number, const QFontMetrics& metrics, QSize room) {
    if (room.height() < metrics.ascent())
        return {};
    for (int digits = 5; digits >= 2; --digits) {
        QString text = QLocale().toString(number, 'g', digits);
        if (metrics.horizontalAdvance(text) <= room.width() - 2)
            return text;
    }
    return {};
}

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect cell = option.rect.adjusted(0, 0, -1, -1);
        const double number = index.data(Qt::UserRole).toDouble();
        painter->fillRect(cell, index.data(Qt::BackgroundRole).value<QColor>());
        painter->setFont(option.font);
        painter->setPen(number == 0 ? theme::faint : theme::bright);
        painter->drawText(cell, Qt::AlignCenter, fittingText(number, option.fontMetrics, cell.size()));

        const auto outline = [&](QColor color, int inset) {
            painter->setPen(color);
            painter->drawRect(QRectF(cell).adjusted(inset + 0.5, inset + 0.5, -inset - 0.5, -inset - 0.5));
        };
        const bool current = option.state.testFlag(QStyle::State_HasFocus);
        if (current)
            outline(theme::bright, 0);
        if (index.row() == index.model()->rowCount() / 2 &&
            index.column() == index.model()->columnCount() / 2)
            outline(theme::accent, current ? 1 : 0);
    }
};

/// Keeps the key from the window's shortcuts, and acts once it is pressed.
bool takeKey(QEvent& event, const std::function<void()>& action) {
    if (!action)
        return false;
    event.accept();
    if (event.type() == QEvent::KeyPress)
        action();
    return true;
}

const QKeyEvent* asKeyPress(const QEvent* event) {
    const bool press = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    return press ? static_cast<const QKeyEvent*>(event) : nullptr;
}

bool startsNumber(const QKeyEvent& key) {
    return !key.modifiers().testFlag(Qt::ControlModifier) && key.text().size() == 1 &&
           QStringView(u"0123456789+-.,").contains(key.text());
}

} // namespace

QString exactText(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

GridTable::GridTable(QWidget* parent) : QTableWidget(parent) {
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setFont(theme::smallFont());
    setItemDelegate(new CellPainter(this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QTableWidget::cellDoubleClicked, this, &GridTable::startTyping);
}

void GridTable::display(const NumberRows& rows) {
    stopTyping(false);
    setRowCount(static_cast<int>(rows.size()));
    setColumnCount(static_cast<int>(rows.front().size()));
    // Small cells are about square, so that the shading has the shape that the kernel has in the picture.
    const int side = tallestTable / std::max(rowCount(), columnCount());
    setFixedHeight(rowCount() * std::min(fontMetrics().height() + 9, side));

    double largest = 0;
    for (const Numbers& row : rows)
        for (const double number : row)
            largest = std::max(largest, std::abs(number));
    for (int y = 0; y < rowCount(); ++y) {
        for (int x = 0; x < columnCount(); ++x) {
            const double number = rows[y][x];
            const bool anchor = y == rowCount() / 2 && x == columnCount() / 2;
            const QString tip =
                anchor ? tr("Row %1, column %2, the pixel itself: %3") : tr("Row %1, column %2: %3");
            model()->setItemData(model()->index(y, x),
                                 {{Qt::DisplayRole, exactText(number)},
                                  {Qt::UserRole, number},
                                  {Qt::BackgroundRole, shadeOf(number == 0 ? 0 : number / largest)},
                                  {Qt::ToolTipRole, tip.arg(y + 1).arg(x + 1).arg(exactText(number))}});
        }
    }
}

void GridTable::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

bool GridTable::event(QEvent* event) {
    const QKeyEvent* key = asKeyPress(event);
    return (key != nullptr && field_ == nullptr && takeKey(*event, tableAction(*key))) ||
           QTableWidget::event(event);
}

bool GridTable::eventFilter(QObject* watched, QEvent* event) {
    if (watched != field_)
        return QTableWidget::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut)
        stopTyping(true);
    const QKeyEvent* key = asKeyPress(event);
    return key != nullptr && takeKey(*event, fieldAction(*key));
}

std::function<void()> GridTable::tableAction(const QKeyEvent& key) {
    if (key.matches(QKeySequence::Copy))
        return [this] {
            Q_EMIT copyWanted();
        };
    if (key.matches(QKeySequence::Paste))
        return [this] {
            Q_EMIT pasteWanted();
        };
    if (currentItem() == nullptr || key.modifiers().testFlag(Qt::ControlModifier))
        return {};
    if (startsNumber(key)) {
        return [this, text = key.text()] {
            startTyping();
            field_->insert(text);
        };
    }
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_F2:
        return [this] {
            startTyping();
        };
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return [this] {
            Q_EMIT typed(currentRow(), currentColumn(), {});
        };
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
        return [this, cells = key.key() == Qt::Key_Tab ? 1 : -1] {
            step(cells);
        };
    case Qt::Key_Escape:
        return [this] {
            clearFocus();
        };
    default:
        return {};
    }
}

std::function<void()> GridTable::fieldAction(const QKeyEvent& key) {
    const auto acceptAndStep = [this](int cells) {
        return [this, cells] {
            stopTyping(true);
            step(cells);
        };
    };
    // Several numbers cannot be meant for one cell.
    if (key.matches(QKeySequence::Paste) &&
        QGuiApplication::clipboard()->text().trimmed().contains(QRegularExpression(R"([\s;]|,.*,)"))) {
        return [this] {
            stopTyping(false);
            Q_EMIT pasteWanted();
        };
    }
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return acceptAndStep(0);
    case Qt::Key_Tab:
        return acceptAndStep(1);
    case Qt::Key_Backtab:
        return acceptAndStep(-1);
    case Qt::Key_Down:
        return acceptAndStep(columnCount());
    case Qt::Key_Up:
        return acceptAndStep(-columnCount());
    case Qt::Key_Escape:
        return [this] {
            stopTyping(false);
        };
    default:
        return {};
    }
}

void GridTable::startTyping() {
    if (field_)
        return;
    typingAt_ = {currentColumn(), currentRow()};
    field_ = new QLineEdit(currentItem()->text(), this);
    field_->setAccessibleName(currentItem()->toolTip());
    field_->setAlignment(Qt::AlignCenter);
    field_->setContextMenuPolicy(Qt::NoContextMenu);
    field_->installEventFilter(this);

    // A cell may be far too small to type in.
    const QRect cell = visualItemRect(currentItem());
    const QSize least(fontMetrics().horizontalAdvance("-0.00000000"), fontMetrics().height() + 8);
    QRect area({}, cell.size().expandedTo(least).boundedTo(size()));
    area.moveCenter(cell.center());
    area.moveTo(std::clamp(area.x(), 0, width() - area.width()),
                std::clamp(area.y(), 0, height() - area.height()));
    field_->setGeometry(area);
    field_->selectAll();
    field_->show();
    field_->setFocus();
}

void GridTable::stopTyping(bool accept) {
    QLineEdit* field = std::exchange(field_, nullptr);
    if (!field)
        return;
    if (field->hasFocus())
        setFocus();
    field->hide();
    field->deleteLater();
    if (accept && field->isModified())
        Q_EMIT typed(typingAt_.y(), typingAt_.x(), field->text().trimmed());
}

/// In reading order, and round from the last cell to the first.
void GridTable::step(int cells) {
    const int count = rowCount() * columnCount();
    const int next = (currentRow() * columnCount() + currentColumn() + cells + count) % count;
    setCurrentCell(next / columnCount(), next % columnCount());
}

} // namespace calotype::gui
