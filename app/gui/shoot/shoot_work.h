#pragma once

#include "app/gui/editor/background.h"
#include "app/gui/shoot/deeds.h"
#include "app/gui/widgets/task_progress.h"

#include <atomic>

namespace calotype::gui {

/// Carries out commands on many photos in the background. Each command is undone as one.
class ShootWork : public QObject {
    Q_OBJECT

public:
    /// A rating must not wait for a thousand photos to be decoded.
    enum class Lane { Quick, Slow };
    using Doing = std::function<std::optional<Deed>(const ShootItem&)>;

    ShootWork() = default;
    /// Finishes the quick work, and cancels the slow.
    ~ShootWork() override;

    /// `title` ends "Undo …". A photo that fails is reported, and the others go on.
    void perform(const QString& title, Lane lane, std::vector<ShootItem> photos, Doing doing);
    /// Empty if there is no such command.
    QString undoTitle() const { return done_.empty() ? QString() : done_.back()->name(); }
    QString redoTitle() const { return undone_.empty() ? QString() : undone_.back()->name(); }
    /// They return the command's photo, if it had only one.
    std::optional<PhotoRef> undo();
    std::optional<PhotoRef> redo();

    /// The user has edited the open photo, which is now the thing to undo.
    void giveWay();
    /// The reverse.
    void catchUp() { doneBeforeLastEdit_ = 0; }
    bool hasLatestToUndo() const { return done_.size() > doneBeforeLastEdit_; }

    /// What is done stays done.
    void cancel();
    bool isBusy(Lane lane) const { return (lane == Lane::Quick ? quickJobs_ : slowJobs_) > 0; }

Q_SIGNALS:
    void changed();
    void busyChanged(calotype::gui::ShootWork::Lane lane);
    void progressed(const calotype::gui::TaskState& state);
    void problem(const QString& text);
    void notice(const QString& text);

private:
    struct Command {
        QString title, subject;
        Lane lane = Lane::Quick;
        std::optional<PhotoRef> only;
        std::vector<Deed> deeds; ///< Only its lane touches them.
        std::atomic<bool> isStopped = false;

        QString name() const { return title + ", " + subject; }
    };
    using Stepping = std::function<void(Command&, int index)>;

    /// `count` is asked when the turn has come.
    void queue(const std::shared_ptr<Command>& command, std::function<int(const Command&)> count,
               Stepping step, bool canStop);
    void work(Command& command, int count, const Stepping& step, bool canStop);

    std::vector<std::shared_ptr<Command>> done_, undone_;
    std::size_t doneBeforeLastEdit_ = 0;
    int quickJobs_ = 0;
    int slowJobs_ = 0;
    std::atomic<bool> isEnding_ = false;
    Background quick_;
    Background slow_{Background::Priority::Low};
};

} // namespace calotype::gui
