#pragma once

#include "engine/lab/comparison.h"

#include <QTreeWidget>

namespace calotype::gui {

/// Each module's own and accumulated error, in pipeline order. The first to diverge stands out.
class ModuleTable : public QTreeWidget {
    Q_OBJECT

public:
    static constexpr int errorRole = Qt::UserRole;
    static constexpr int failsRole = Qt::UserRole + 1;   ///< Of a cell.
    static constexpr int culpritRole = Qt::UserRole + 2; ///< Of a row's first cell.

    explicit ModuleTable(QWidget* parent);

    void display(const Registry& registry, const std::vector<ModuleDifference>& modules);
};

} // namespace calotype::gui
