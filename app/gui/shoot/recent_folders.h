#pragma once

#include <QMenu>

#include <filesystem>

namespace calotype::gui {

class Shoot;

/// A menu of the folders that were open last.
class RecentFolders : public QMenu {
    Q_OBJECT

public:
    RecentFolders(const Shoot& shoot, QWidget* parent);

    /// The last first.
    static QStringList remembered();

Q_SIGNALS:
    void chosen(const std::filesystem::path& folder);

private:
    void relist();
};

} // namespace calotype::gui
