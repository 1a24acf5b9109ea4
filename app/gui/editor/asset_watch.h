#pragma once

#include "app/gui/editor/background.h"
#include "engine/document/asset_problems.h"

#include <QObject>

namespace calotype {
class Document;
}

namespace calotype::gui {

/// Knows which modules lack the files that they need. It reads them off the window's thread.
class AssetWatch : public QObject {
    Q_OBJECT

public:
    void check(const Document& document);
    /// Empty if the instance has all that it needs.
    QString problemOf(const std::string& instance) const;

Q_SIGNALS:
    void changed();
    /// Once for each new problem.
    void problem(const QString& text);

private:
    void adopt(const std::vector<AssetProblem>& problems, std::uint64_t photo);

    std::vector<AssetProblem> problems_;
    std::uint64_t photo_ = 0;
    Background background_;
};

} // namespace calotype::gui
