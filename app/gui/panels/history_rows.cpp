#include "app/gui/panels/history_rows.h"

#include "app/gui/panels/history_list.h"
#include "app/gui/style/theme.h"

#include <QLineEdit>
#include <QPainter>

namespace calotype::gui {

namespace {

constexpr int markSide = 14;

QRect markAt(int x, QRect row) {
    return {x, row.y() + (row.height() - markSide) / 2, markSide, markSide};
}

bool isSnapshotRow(const QModelIndex& index) {
    return index.data(HistoryList::snapshotRole).isValid();
}

void paintRowTitle(QPainter& painter, QRect row, const QModelIndex& index) {
    painter.drawText(row, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, row.width()));
}

} // namespace

HistoryRows::HistoryRows(QObject* parent)
    : QStyledItemDelegate(parent),
      snapshot_(theme::icon("snapshot")),
      addSnapshot_(theme::icon("add-snapshot")) {}

QSize HistoryRows::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {0, option.fontMetrics.height() + 9};
}

void HistoryRows::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    using Place = HistoryList::Place;
    const auto place = static_cast<Place>(index.data(HistoryList::placeRole).toInt());
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    QRect row = option.rect;
    if (place == Place::Current) {
        painter->fillRect(row, theme::raised);
        painter->fillRect(row.x(), row.y(), 2, row.height(), theme::accent);
    } else if (hovered) {
        painter->fillRect(row, theme::section);
    }
    if (isSnapshotRow(index)) {
        paintSnapshot(*painter, row, index);
        return;
    }
    row.adjust(theme::gutter, 0, -theme::gutter, 0);
    if (const bool named = index.data(HistoryList::namedRole).toBool(); named || hovered) {
        (named ? snapshot_ : addSnapshot_).paint(painter, markAt(row.right() - markSide, row));
        row.setRight(option.rect.right() - HistoryList::markWidth);
    }
    if (place == Place::Aside) {
        painter->fillRect(row.x() + 3, row.y(), 1, row.height(), theme::selected);
        row.setLeft(row.left() + 13);
    }
    const QColor reached = place == Place::Current ? theme::bright : theme::text;
    painter->setPen(place <= Place::Current ? reached : theme::faint.lighter(115));
    paintRowTitle(*painter, row, index);
}

void HistoryRows::paintSnapshot(QPainter& painter, QRect row, const QModelIndex& index) const {
    if (!isSnapshotRow(index.siblingAtRow(index.row() + 1)))
        painter.fillRect(row.x(), row.bottom(), row.width(), 1, theme::line);
    snapshot_.paint(&painter, markAt(row.x() + theme::gutter - 3, row));
    painter.setPen(theme::accent);
    paintRowTitle(painter, row.adjusted(theme::gutter + markSide + 2, 0, -theme::gutter, 0), index);
}

QWidget* HistoryRows::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const {
    auto* field = new QLineEdit(parent);
    field->setAccessibleName(HistoryList::tr("The snapshot's name"));
    field->setMaxLength(100);
    field->setStyleSheet("padding: 0 1px");
    return field;
}

void HistoryRows::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex&) const {
    editor->setGeometry(option.rect.adjusted(theme::gutter + markSide - 2, 1, -4, -1));
}

} // namespace calotype::gui
