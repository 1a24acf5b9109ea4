#pragma once

#include "app/gui/shoot/shoot_work.h"
#include "engine/document/sync.h"

namespace calotype::gui {

class Editor;
class Shoot;

/// What the user can do to photos of the shoot without opening them.
class ShootCommands : public QObject {
    Q_OBJECT

public:
    enum class Copying { AsLastTime, Asking, Syncing };

    ShootCommands(Shoot& shoot, Editor& editor, QWidget& window);

    ShootWork& work() { return work_; }
    const ShootWork& work() const { return work_; }

    void mark(const std::vector<ShootItem>& photos, const MarksChange& change);
    /// From the current photo. Syncing asks too, starts from the first that was selected, and pastes over the
    /// others.
    void copySettings(Copying how);
    bool canPaste() const { return copied_.has_value(); }

    // These take the selection.

    void paste();
    /// Adds to a slider of each photo.
    void nudge(const std::string& module, const std::string& key, double amount);
    void takeForeignSettings();
    void makeCopies();

    /// Asks first.
    void trash(const std::vector<ShootItem>& photos);
    void trashRejects();

Q_SIGNALS:
    void copied();

private:
    DeedListener listener();
    void edit(const QString& title, std::vector<ShootItem> photos, Deeds::Editing editing);
    void copyFrom(const Document& document, const Edit& defaultLook, Copying how,
                  std::vector<ShootItem> others);
    void pasteOver(const QString& title, std::vector<ShootItem> photos);

    Shoot& shoot_;
    Editor& editor_;
    QWidget& window_;
    std::optional<CopiedSettings> copied_;
    FittedLook look_ = FittedLook::Shared;
    Deeds deeds_;
    ShootWork work_;
    Background loader_;
};

} // namespace calotype::gui
