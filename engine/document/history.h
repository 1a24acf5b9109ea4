#pragma once

#include "engine/document/change.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace calotype {

/// What the user did. It only names a step: the step's changes say what became of the edit.
enum class Action {
    Open,      ///< The first step.
    Set,       ///< Values of one instance.
    Switch,    ///< One instance on or off.
    Reset,     ///< One instance, or all if the step names none.
    Duplicate, ///< The step names the new instance.
    Remove,
    Apply,   ///< Settings for several instances.
    Outside, ///< Another program changed the sidecar's edit.
    Auto,    ///< Settings that modules chose from the picture.
    Unknown, ///< From a later version.
};

/// Never changed once it is in a history.
struct HistoryStep {
    std::string id;
    std::string parent; ///< Empty for a first step.
    Action action = Action::Open;
    std::string module;   ///< The id of the instance that the action concerns, if any.
    std::string instance; ///< Its name.
    std::string time;     ///< "2024-05-31T18:04:09Z", or empty.
    std::vector<Change> changes;
    bool complete = false; ///< The changes apply to an empty edit, and not to the parent's.
    Values unknownFields;
    std::string preset; ///< The name of the one that was applied, if any.

    bool operator==(const HistoryStep&) const = default;
};

/// A name on a step.
struct Snapshot {
    std::string id;
    std::string step;
    std::string name;
    int revision = 1;     ///< Rises with each new name, so that a merge knows the later one.
    bool removed = false; ///< It stays as a marker, or another writer's copy would bring it back.
    Values unknownFields;

    bool operator==(const Snapshot&) const = default;
};

/// A tree of steps, a place in it, and snapshots. Steps are only ever added.
class History {
public:
    explicit History(HistoryStep first);

    /// Oldest first, so a parent comes before its children. Merging may bring a second first step.
    const std::vector<HistoryStep>& steps() const { return steps_; }
    const HistoryStep* find(std::string_view id) const;
    const HistoryStep& current() const { return steps_[current_]; }

    /// From the first step to this one.
    std::vector<const HistoryStep*> pathTo(std::string_view id) const;
    /// The steps that undo and redo walk along, from the first. The others are on side branches.
    std::vector<const HistoryStep*> activeBranch() const { return pathTo(steps_[tip_].id); }
    /// As stored: see completeEdit().
    Edit editAt(std::string_view id) const;

    /// Adds the step and goes there. Throws Error if its id is taken or its parent is missing.
    void add(HistoryStep step);
    /// Takes in the steps and snapshots of `other`, and stays in place. Returns whether any was new.
    bool merge(const History& other);

    /// Oldest first, without those that are removed or whose step is missing.
    std::vector<Snapshot> snapshots() const;
    /// All of them, as they are stored.
    const std::vector<Snapshot>& snapshotRecords() const { return snapshots_; }
    /// Adds it, or puts it in the place of an earlier state of itself. Returns whether it did either.
    bool mergeSnapshot(const Snapshot& snapshot);

    bool canUndo() const { return !current().parent.empty(); }
    bool canRedo() const { return current_ != tip_; }
    // These return whether the current step is now another.
    bool undo();
    bool redo();
    bool jumpTo(std::string_view id);

private:
    void append(HistoryStep step);
    std::size_t newestBelow(std::size_t ancestor) const;

    std::vector<HistoryStep> steps_;
    std::map<std::string, std::size_t, std::less<>> indexById_;
    std::vector<Snapshot> snapshots_;
    std::size_t current_ = 0;
    std::size_t tip_ = 0; ///< Where redoing ends: the current step, or one below it.
};

} // namespace calotype
