#include "app/gui/compare/module_table.h"

#include "app/gui/compare/compare_style.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "engine/document/names.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace calotype::gui {

namespace {

/// On a logarithmic scale, from rounding noise to errors that anyone sees.
double errorBarShare(double error) {
    return std::clamp((std::log10(error) + 5) / 6.5, 0.0, 1.0);
}

class ModuleCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, option.fontMetrics.height() + 3};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool current = option.state.testFlag(QStyle::State_Enabled);
        const bool culprit = current && index.siblingAtColumn(0).data(ModuleTable::culpritRole).toBool();
        const bool fails = index.column() == 0 ? culprit : index.data(ModuleTable::failsRole).toBool();
        const QColor verdict = fails ? differColor : theme::text;
        if (culprit)
            painter->fillRect(option.rect, QColor(0x47, 0x30, 0x2d));
        QRect cell = option.rect.adjusted(6, 0, -6, 0);
        if (index.column() > 0) {
            const QRectF track(cell.x(), cell.center().y() - 1, cell.width() * 0.45, 4);
            const double length =
                track.width() * errorBarShare(index.data(ModuleTable::errorRole).toDouble());
            painter->fillRect(track, theme::raised);
            painter->fillRect(QRectF(track.topLeft(), QSizeF(length, track.height())),
                              current && fails ? differColor : theme::faint);
            painter->fillRect(QRectF(track.x() + track.width() * errorBarShare(Difference::tolerance),
                                     track.y() - 2, 1, track.height() + 4),
                              theme::dim);
        }
        QFont font = option.font;
        font.setWeight(culprit ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        painter->setPen(current ? verdict : theme::faint);
        painter->drawText(
            cell, Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight),
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, cell.width()));
    }
};

void fillErrorCell(QTreeWidgetItem& row, int column, const Difference& difference, const QString& more = {}) {
    row.setText(column, errorText(difference.largest));
    row.setData(column, ModuleTable::errorRole, difference.largest);
    row.setData(column, ModuleTable::failsRole, !difference.passes());
    row.setToolTip(
        column,
        plainTip(ModuleTable::tr("Largest error %1 codes, mean %2\n%3 of the pixels are past the tolerance")
                     .arg(errorText(difference.largest), errorText(difference.mean),
                          shareText(difference.pixelsPast)) +
                 more));
}

} // namespace

ModuleTable::ModuleTable(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Each module’s error"));
    setFont(theme::smallFont());
    setStyleSheet(QString("QTreeView { background: transparent; border: none; outline: none; }"
                          "QHeaderView, QHeaderView::section { background: %1; color: %2; border: none; }"
                          "QHeaderView::section { padding: 1px 5px 3px 5px; }")
                      .arg(theme::panel.name(), theme::dim.name()));
    setItemDelegate(new ModuleCells(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({tr("Module"), tr("Own error"), tr("Accumulated")});
    header()->setFont(theme::smallFont());
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionsMovable(false);
    headerItem()->setToolTip(1, tr("The largest error in codes, with both devices fed the same input"));
    headerItem()->setToolTip(2, tr("The largest error in codes, with each device making its own input"));
    for (const int column : {1, 2})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

void ModuleTable::display(const Registry& registry, const std::vector<ModuleDifference>& modules) {
    clear();
    QTreeWidgetItem* culprit = nullptr;
    for (const ModuleDifference& module : modules) {
        auto* row = new QTreeWidgetItem(this, {toQt(instanceTitle(registry, module.id, module.name))});
        const auto later = std::ranges::find(modules, module.seenAfter, &ModuleDifference::name);
        fillErrorCell(*row, 1, module.own,
                      later == modules.end()
                          ? QString()
                          : '\n' + tr("Measured after %1, which magnifies it")
                                       .arg(toQt(instanceTitle(registry, later->id, later->name))));
        fillErrorCell(*row, 2, module.accumulated);
        if (&module == firstToDiverge(modules))
            culprit = row;
    }
    if (culprit) {
        culprit->setData(0, culpritRole, true);
        culprit->setToolTip(0, tr("The first module to diverge"));
        scrollToItem(culprit, PositionAtCenter);
    }
}

} // namespace calotype::gui
