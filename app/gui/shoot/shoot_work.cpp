#include "app/gui/shoot/shoot_work.h"

#include "app/gui/shoot/shoot.h"
#include "app/gui/style/wording.h"
#include "engine/core/pace.h"

namespace calotype::gui {

ShootWork::~ShootWork() {
    isEnding_ = true;
    quick_.finish();
}

void ShootWork::perform(const QString& title, Lane lane, std::vector<ShootItem> photos, Doing doing) {
    if (photos.empty())
        return;
    const auto command = std::make_shared<Command>();
    command->title = title;
    command->subject =
        photos.size() == 1 ? titleOf(photos.front().entry.ref) : tr("%1 photos").arg(photos.size());
    command->lane = lane;
    if (photos.size() == 1)
        command->only = photos.front().entry.ref;
    done_.push_back(command);
    undone_.clear();
    const int count = static_cast<int>(photos.size());
    queue(
        command, [count](const Command&) { return count; },
        [photos = std::move(photos), doing = std::move(doing)](Command& own, int index) {
            if (std::optional<Deed> deed = doing(photos[index]))
                own.deeds.push_back(std::move(*deed));
        },
        true);
}

std::optional<PhotoRef> ShootWork::undo() {
    const std::shared_ptr<Command> command = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    doneBeforeLastEdit_ = std::min(doneBeforeLastEdit_, done_.size());
    command->isStopped = true;
    queue(
        command, [](const Command& own) { return static_cast<int>(own.deeds.size()); },
        [](Command& own, int index) { own.deeds[index].undo(); }, false);
    return command->only;
}

std::optional<PhotoRef> ShootWork::redo() {
    const std::shared_ptr<Command> command = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    queue(
        command, [](const Command& own) { return static_cast<int>(own.deeds.size()); },
        [](Command& own, int index) { own.deeds[index].redo(); }, false);
    return command->only;
}

void ShootWork::giveWay() {
    doneBeforeLastEdit_ = done_.size();
    undone_.clear();
    Q_EMIT changed();
}

void ShootWork::cancel() {
    for (const std::shared_ptr<Command>& command : done_) {
        if (command->lane == Lane::Slow)
            command->isStopped = true;
    }
}

void ShootWork::queue(const std::shared_ptr<Command>& command, std::function<int(const Command&)> count,
                      Stepping step, bool canStop) {
    const Lane lane = command->lane;
    int& jobs = lane == Lane::Quick ? quickJobs_ : slowJobs_;
    if (++jobs == 1)
        Q_EMIT busyChanged(lane);
    (lane == Lane::Quick ? quick_ : slow_)
        .run([this, command, count = std::move(count), step = std::move(step), canStop, &jobs, lane] {
            work(*command, count(*command), step, canStop);
            post(this, [this, &jobs, lane] {
                if (--jobs == 0)
                    Q_EMIT busyChanged(lane);
            });
        });
    Q_EMIT changed();
}

void ShootWork::work(Command& command, int count, const Stepping& step, bool canStop) {
    const bool isSlow = command.lane == Lane::Slow;
    const auto tell = [&](const TaskState& state) {
        if (isSlow && count > 1)
            post(this, [this, state] { Q_EMIT progressed(state); });
    };
    const Pace pace;
    QStringList failures;
    int index = 0;
    for (; index < count && !(isSlow && (isEnding_ || (canStop && command.isStopped))); ++index) {
        tell({command.title, index, count, toQt(pace.timeLeft(index, count - index))});
        try {
            step(command, index);
        } catch (const std::exception& error) {
            failures << toQt(error.what());
        }
    }
    tell({});
    if (isSlow && canStop && count > 1)
        post(
            this,
            [this,
             text =
                 tr("%1: %2 of %3 photos done.").arg(command.title).arg(index - failures.size()).arg(count)] {
                Q_EMIT notice(text);
            });
    if (!failures.isEmpty())
        post(this, [this, text = failuresText(failures)] { Q_EMIT problem(text); });
}

} // namespace calotype::gui
