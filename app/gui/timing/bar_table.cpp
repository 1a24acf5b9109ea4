#include "app/gui/timing/bar_table.h"

#include "app/gui/style/wording.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QPainter>

namespace calotype::gui {

namespace {

constexpr int barCellMargin = 5;

int digitsWide(const QFontMetrics& metrics, int digits) {
    return digits * metrics.horizontalAdvance('0');
}

void paintCellText(QPainter& painter, QRect area, Qt::Alignment alignment, const QString& text,
                   QColor color) {
    painter.setPen(color);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

void paintCellBar(QPainter& painter, QRect area, const BarCell::Bar& bar) {
    const auto at = [&](double fraction) {
        return area.x() + qRound(std::clamp(fraction, 0.0, 1.0) * (area.width() - 1));
    };
    const int middle = area.center().y();
    painter.fillRect(area.x(), middle - 4, area.width(), 9, theme::section);
    const int end = at(bar.length) + (bar.length > 0 ? 1 : 0);
    painter.fillRect(area.x(), middle - 4, end - area.x(), 9, bar.color);
    painter.fillRect(end, middle - 4, at(bar.length + bar.extra) - at(bar.length), 9, transferColor);
    if (!bar.whisker)
        return;
    const int least = at(bar.whisker->first);
    const int most = at(bar.whisker->second);
    if (most - least < 3)
        return;
    painter.fillRect(least, middle, most - least, 1, theme::bright);
    for (const int x : {least, most})
        painter.fillRect(x, middle - 2, 1, 5, theme::bright);
}

void paintCellBracket(QPainter& painter, QRect cell, BarCell::Bracket part) {
    using enum BarCell::Bracket;
    const int top = part == Top ? cell.center().y() : cell.top();
    const int bottom = part == Bottom ? cell.center().y() : cell.bottom();
    painter.fillRect(cell.x(), top, 1, bottom - top + 1, theme::accent);
    if (part != Middle)
        painter.fillRect(cell.x(), cell.center().y(), 3, 1, theme::accent);
}

class BarCellDelegate : public QAbstractItemDelegate {
public:
    explicit BarCellDelegate(BarTable* table) : QAbstractItemDelegate(table), table_(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const BarRows& contents = table_.contents();
        const BarColumn& column = contents.columns[index.column()];
        const BarCell& cell = contents.rows[index.row()][index.column()];
        QRect area = option.rect.adjusted(barCellMargin + 1, 0, -barCellMargin, 0);
        if (index.row() + 1 == contents.summaryRows)
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme::raised);
        if (cell.bracket != BarCell::Bracket::None)
            paintCellBracket(*painter, option.rect, cell.bracket);
        if (const int room = area.width() - digitsWide(option.fontMetrics, column.textWidth);
            cell.bar && room > 8)
            paintCellBar(*painter, {area.x(), area.y(), room, area.height()}, *cell.bar);
        painter->setFont(option.font);
        paintCellText(*painter, area, column.alignment, cell.text, cell.color);
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {}; }

private:
    const BarTable& table_;
};

class BarHeader : public QHeaderView {
public:
    explicit BarHeader(BarTable* table) : QHeaderView(Qt::Horizontal, table), table_(*table) {}

    QSize sizeHint() const override { return {0, fontMetrics().height() + 6}; }

protected:
    void paintSection(QPainter* painter, const QRect& area, int index) const override {
        const BarColumn& column = table_.contents().columns[index];
        painter->fillRect(area, theme::panel);
        painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), theme::raised);
        painter->setFont(table_.font());
        paintCellText(*painter, area.adjusted(barCellMargin + 1, 0, -barCellMargin, -2),
                      column.textWidth > 0 ? Qt::AlignLeft : column.alignment, column.title, theme::dim);
    }

private:
    const BarTable& table_;
};

} // namespace

class BarTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex&) const override { return std::ssize(contents.rows); }
    int columnCount(const QModelIndex&) const override { return std::ssize(contents.columns); }

    QVariant data(const QModelIndex& index, int role) const override {
        const BarCell& cell = contents.rows[index.row()][index.column()];
        if (role == Qt::ToolTipRole)
            return plainTip(cell.tip);
        return role == Qt::DisplayRole ? cell.text : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || section >= std::ssize(contents.columns))
            return {};
        if (role == Qt::ToolTipRole)
            return plainTip(contents.columns[section].tip);
        return role == Qt::DisplayRole ? contents.columns[section].title : QVariant();
    }

    /// Tells whether the table has another shape now.
    bool replace(BarRows next) {
        const bool reshaped = next.columns != contents.columns || next.rows.size() != contents.rows.size();
        if (reshaped)
            beginResetModel();
        contents = std::move(next);
        if (reshaped)
            endResetModel();
        return reshaped;
    }

    BarRows contents;
};

BarTable::BarTable(QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    setFont(theme::smallFont());
    setHorizontalHeader(new BarHeader(this));
    setModel(model_);
    setItemDelegate(new BarCellDelegate(this));
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::ClickFocus);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(40);
    horizontalHeader()->setMinimumSectionSize(digitsWide(fontMetrics(), 7));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
}

const BarRows& BarTable::contents() const {
    return model_->contents;
}

void BarTable::setContents(BarRows contents) {
    viewport()->update();
    if (!model_->replace(std::move(contents)))
        return;
    for (int index = 0; index < model_->columnCount({}); ++index) {
        const int digits = model_->contents.columns[index].width;
        horizontalHeader()->setSectionResizeMode(index,
                                                 digits > 0 ? QHeaderView::Fixed : QHeaderView::Stretch);
        const int title =
            QFontMetrics(theme::smallFont()).horizontalAdvance(model_->contents.columns[index].title + ' ');
        if (digits > 0)
            setColumnWidth(index, std::max(digitsWide(fontMetrics(), digits), title) + 2 * barCellMargin);
    }
}

void BarTable::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void BarTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!contents().rows.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(theme::faint);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

} // namespace calotype::gui
