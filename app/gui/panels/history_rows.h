#pragma once

#include <QStyledItemDelegate>

namespace calotype::gui {

/// Paints the rows of a HistoryList.
class HistoryRows : public QStyledItemDelegate {
public:
    explicit HistoryRows(QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    void paintSnapshot(QPainter& painter, QRect row, const QModelIndex& index) const;

    QIcon snapshot_;
    QIcon addSnapshot_;
};

} // namespace calotype::gui
