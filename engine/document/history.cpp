#include "engine/document/history.h"

#include "engine/core/error.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace calotype {

History::History(HistoryStep first) {
    append(std::move(first));
}

const HistoryStep* History::find(std::string_view id) const {
    const auto found = indexById_.find(id);
    return found == indexById_.end() ? nullptr : &steps_[found->second];
}

std::vector<const HistoryStep*> History::pathTo(std::string_view id) const {
    std::vector<const HistoryStep*> path;
    for (const HistoryStep* step = find(id); step; step = find(step->parent))
        path.push_back(step);
    std::ranges::reverse(path);
    return path;
}

Edit History::editAt(std::string_view id) const {
    Edit edit;
    for (const HistoryStep* step : pathTo(id)) {
        if (step->complete)
            edit = {};
        for (const Change& change : step->changes)
            applyChange(edit, change);
    }
    return edit;
}

void History::append(HistoryStep step) {
    // Parents come first, which also rules out cycles.
    if (step.id.empty() || find(step.id))
        throw Error(message("has a step without an id of its own"));
    if (!step.parent.empty() && !find(step.parent))
        throw Error(message("lacks the step {}, which {} follows", step.parent, step.id));
    indexById_.emplace(step.id, steps_.size());
    steps_.push_back(std::move(step));
}

void History::add(HistoryStep step) {
    append(std::move(step));
    current_ = tip_ = steps_.size() - 1;
}

bool History::merge(const History& other) {
    const std::size_t before = steps_.size();
    for (const HistoryStep& step : other.steps_) {
        if (!find(step.id))
            append(step);
    }
    tip_ = newestBelow(tip_);
    bool changed = steps_.size() != before;
    for (const Snapshot& snapshot : other.snapshots_)
        changed |= mergeSnapshot(snapshot);
    return changed;
}

std::vector<Snapshot> History::snapshots() const {
    std::vector<Snapshot> shown;
    std::ranges::copy_if(snapshots_, std::back_inserter(shown),
                         [this](const Snapshot& each) { return !each.removed && find(each.step); });
    return shown;
}

bool History::mergeSnapshot(const Snapshot& snapshot) {
    const auto known = std::ranges::find(snapshots_, snapshot.id, &Snapshot::id);
    if (known == snapshots_.end()) {
        snapshots_.push_back(snapshot);
        return true;
    }
    // The name settles a tie, so that all writers agree, whichever saves first.
    const auto age = [](const Snapshot& state) {
        return std::tie(state.removed, state.revision, state.name);
    };
    if (age(snapshot) <= age(*known))
        return false;
    *known = snapshot;
    return true;
}

bool History::undo() {
    return canUndo() && jumpTo(current().parent);
}

bool History::redo() {
    const std::vector<const HistoryStep*> branch = activeBranch();
    return canRedo() && jumpTo((*std::next(std::ranges::find(branch, &current())))->id);
}

bool History::jumpTo(std::string_view id) {
    const HistoryStep* step = find(id);
    if (!step || step == &current())
        return false;
    current_ = step - steps_.data();
    const std::vector<const HistoryStep*> branch = activeBranch();
    if (std::ranges::find(branch, step) == branch.end())
        tip_ = newestBelow(current_);
    return true;
}

std::size_t History::newestBelow(std::size_t ancestor) const {
    std::vector<bool> below(steps_.size());
    below[ancestor] = true;
    std::size_t newest = ancestor;
    for (std::size_t index = ancestor + 1; index < steps_.size(); ++index) {
        const std::string& parent = steps_[index].parent;
        if (!parent.empty() && below[indexById_.at(parent)]) {
            below[index] = true;
            newest = index;
        }
    }
    return newest;
}

} // namespace calotype
