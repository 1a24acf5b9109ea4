#include "engine/document/document.h"

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/document/edit_file.h"
#include "engine/document/validation.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <random>

namespace calotype {

namespace {

std::string randomId() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

/// For steps that every reader makes for itself: with the same id, they merge into one.
std::string derivedStepId(std::string_view parent, const Edit& edit) {
    return fmt::format("{:016x}", Hash().add(parent).add(editFileText(edit)).value());
}

std::string utcNow() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)));
}

HistoryStep firstStep(const Edit& edit) {
    return {.id = derivedStepId("", edit), .changes = wholeChanges(edit), .complete = true};
}

bool isBlank(std::string_view name) {
    return name.find_first_not_of(" \t\n") == std::string_view::npos;
}

std::string snapshotName(std::string_view name) {
    if (isBlank(name))
        throw UsageError(message("a snapshot needs a name"));
    return std::string(name);
}

} // namespace

Document::Document(const Registry& registry, const std::shared_ptr<const Photo>& photo)
    : Document(registry, photo, History(firstStep(defaultEdit(registry, *photo)))) {}

Document::Document(const Registry& registry, std::shared_ptr<const Photo> photo, History history)
    : registry_(&registry), photo_(std::move(photo)), history_(std::move(history)) {
    showCurrentStep();
}

void Document::preview(std::string_view name, const Values& values) {
    const Instance& instance = instanceNamed(name);
    const Change change{.id = instance.id, .name = instance.name, .enabled = true, .values = values};
    checkChange(*registry_, change);
    const Module& module = moduleNamed(*registry_, change.id);
    Instance& shown = *edit_.find(change.name);
    setValues(module, shown, values);
    lookUpValues(module, *photo_, shown);
}

void Document::preview(const Instance& instance) {
    Change change = Change::whole(instance);
    change.mask = instance.mask;
    checkKnownParts(*registry_, change);
    checkMask(*registry_, change);
    if (const Instance* existing = edit_.find(instance.name);
        existing != nullptr && existing->id != instance.id)
        throw UsageError(message("the name {} is taken", instance.name));
    applyChange(edit_, change);
}

bool Document::commit() {
    return apply(edit_);
}

void Document::cancelPreview() {
    edit_ = committed_;
}

bool Document::set(std::string_view name, const Values& values) {
    preview(name, values);
    return commit();
}

bool Document::setEnabled(std::string_view name, bool enabled) {
    const Instance& instance = instanceNamed(name);
    const Change change{.id = instance.id, .name = instance.name, .enabled = enabled};
    checkKnownParts(*registry_, change);
    Edit next = committed_;
    applyChange(next, change);
    return record(Action::Switch, &instance, next);
}

bool Document::reset(std::string_view name) {
    const Instance& instance = instanceNamed(name);
    const Edit defaults = defaultEdit(*registry_, *photo_);
    const Instance* initial = defaults.find(instance.id);
    Edit next = committed_;
    Instance& target = *next.find(name);
    target = initial ? *initial : Instance{.id = instance.id};
    target.name = instance.name;
    // A mask is work of its own, and serves the next values too.
    if (!instance.mask.empty()) {
        target.mask = instance.mask;
        target.enabled = instance.enabled;
    }
    return record(Action::Reset, &instance, next);
}

bool Document::resetAll() {
    return record(Action::Reset, nullptr, defaultEdit(*registry_, *photo_));
}

std::string Document::duplicate(std::string_view name) {
    Instance copy = instanceNamed(name);
    const std::string original = copy.name;
    if (moduleNamed(*registry_, copy.id).presence != Presence::Repeatable)
        throw UsageError(message("{} can be used only once", copy.id));
    for (int number = 2; committed_.find(copy.name) || registry_->find(copy.name); ++number)
        copy.name = fmt::format("{}_{}", copy.id, number);
    Change change = Change::whole(copy);
    change.after = original;
    Edit next = committed_;
    applyChange(next, change);
    record(Action::Duplicate, &copy, next);
    return copy.name;
}

bool Document::remove(std::string_view name) {
    const Instance& instance = instanceNamed(name);
    if (instance.name == instance.id)
        throw UsageError(message("{} is not a duplicate, so it cannot be removed", name));
    Edit next = committed_;
    applyChange(next, {.id = instance.id, .name = instance.name, .removed = true});
    return record(Action::Remove, &instance, next);
}

bool Document::rename(std::string_view name, std::string_view newName) {
    const Instance& instance = instanceNamed(name);
    if (newName == name)
        return false;
    if (instance.name == instance.id)
        throw UsageError(message("{} is not a duplicate, so it cannot be renamed", name));
    if (isBlank(newName) || newName.find('=') != std::string_view::npos)
        throw UsageError(message("a name cannot be empty, or have an equals sign"));
    if (committed_.find(newName) != nullptr || registry_->find(newName) != nullptr)
        throw UsageError(message("the name {} is taken", newName));
    Edit next = committed_;
    Instance& renamed = *next.find(name);
    renamed.name = newName;
    return record(Action::Apply, &renamed, next);
}

bool Document::apply(const Edit& edit) {
    const std::vector<Change> changes = changesBetween(committed_, edit);
    if (changes.size() == 1 && changes.front().mask && !committed_.find(changes.front().name))
        return record(Action::Duplicate, edit.find(changes.front().name), edit);
    if (changes.size() != 1 || changes.front().removed || !committed_.find(changes.front().name))
        return record(Action::Apply, nullptr, edit);
    const Change& only = changes.front();
    const bool switchOnly = only.enabled.has_value() && only.values.empty() && !only.mask;
    return record(switchOnly ? Action::Switch : Action::Set, committed_.find(only.name), edit);
}

bool Document::applyAuto(const Edit& edit) {
    return record(Action::Auto, nullptr, edit);
}

bool Document::applyPreset(const Edit& edit, std::string_view preset) {
    return record(Action::Apply, nullptr, edit, preset);
}

bool Document::adopt(const Edit& stored) {
    const Edit next = completeEdit(*registry_, *photo_, stored);
    if (next == committed_)
        return false;
    HistoryStep step = stepTo(next);
    step.action = Action::Outside;
    step.id = derivedStepId(step.parent, next);
    if (!history_.jumpTo(step.id))
        history_.add(std::move(step));
    showCurrentStep();
    return true;
}

bool Document::undo() {
    const bool moved = history_.undo();
    showCurrentStep();
    return moved;
}

bool Document::redo() {
    const bool moved = history_.redo();
    showCurrentStep();
    return moved;
}

bool Document::jumpTo(std::string_view stepId) {
    const bool moved = history_.jumpTo(stepId);
    showCurrentStep();
    return moved;
}

bool Document::merge(const History& saved) {
    return history_.merge(saved);
}

std::string Document::addSnapshot(std::string_view stepId, std::string_view name) {
    if (!history_.find(stepId))
        throw UsageError(message("the history has no step {}", stepId));
    const Snapshot snapshot{.id = randomId(), .step = std::string(stepId), .name = snapshotName(name)};
    history_.mergeSnapshot(snapshot);
    return snapshot.id;
}

bool Document::renameSnapshot(std::string_view id, std::string_view name) {
    Snapshot snapshot = snapshotWithId(id);
    if (snapshot.name == name)
        return false;
    snapshot.name = snapshotName(name);
    ++snapshot.revision;
    return history_.mergeSnapshot(snapshot);
}

bool Document::removeSnapshot(std::string_view id) {
    Snapshot snapshot = snapshotWithId(id);
    snapshot.removed = true;
    return history_.mergeSnapshot(snapshot);
}

Snapshot Document::snapshotWithId(std::string_view id) const {
    const std::vector<Snapshot> snapshots = history_.snapshots();
    const auto found = std::ranges::find(snapshots, id, &Snapshot::id);
    if (found == snapshots.end())
        throw UsageError(message("the history has no snapshot {}", id));
    return *found;
}

const Instance& Document::instanceNamed(std::string_view name) const {
    if (const Instance* instance = committed_.find(name))
        return *instance;
    throw UsageError(message("{} does not apply to this photo", moduleNamed(*registry_, name).id));
}

HistoryStep Document::stepTo(const Edit& next) const {
    HistoryStep step{.parent = history_.current().id, .changes = changesBetween(committed_, next)};
    // The stored edit may lack a module that was added since; a change to it has to bring all of it.
    Edit replayed = history_.editAt(step.parent);
    for (Change& change : step.changes) {
        if (!change.removed && !replayed.find(change.name) && committed_.find(change.name))
            change = Change::whole(*next.find(change.name));
        abridge(change, replayed);
        applyChange(replayed, change);
    }
    if (completeEdit(*registry_, *photo_, replayed) != next) {
        step.changes = wholeChanges(next);
        step.complete = true;
    }
    return step;
}

bool Document::record(Action action, const Instance* subject, const Edit& next, std::string_view preset) {
    const Edit complete = completeEdit(*registry_, *photo_, next);
    if (complete == committed_) {
        cancelPreview();
        return false;
    }
    HistoryStep step = stepTo(complete);
    step.id = randomId();
    step.time = utcNow();
    step.action = action;
    step.preset = preset;
    if (subject) {
        step.module = subject->id;
        step.instance = subject->name;
    }
    history_.add(std::move(step));
    showCurrentStep();
    return true;
}

void Document::showCurrentStep() {
    committed_ = completeEdit(*registry_, *photo_, history_.editAt(history_.current().id));
    edit_ = committed_;
}

} // namespace calotype
