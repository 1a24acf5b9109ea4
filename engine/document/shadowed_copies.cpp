#include "engine/document/shadowed_copies.h"

#include <set>

namespace calotype {

namespace {

class CopyRenamer {
public:
    CopyRenamer(const Registry& registry, const StoredFile& file) : registry_(registry) {
        takeNames(file.modules);
        if (file.history) {
            for (const HistoryStep& step : file.history->steps())
                takeNames(step.changes);
        }
    }

    bool hasWork() const { return hasWork_; }

    void rename(std::vector<Change>& changes) const {
        for (Change& change : changes) {
            change.name = freed(change.id, change.name);
            change.after = freed(change.id, change.after);
        }
    }

    History renamed(const History& history) const {
        const auto renamedStep = [this](HistoryStep step) {
            rename(step.changes);
            step.instance = freed(step.module, step.instance);
            return step;
        };
        History result(renamedStep(history.steps().front()));
        for (std::size_t index = 1; index < history.steps().size(); ++index)
            result.add(renamedStep(history.steps()[index]));
        for (const Snapshot& snapshot : history.snapshotRecords())
            result.mergeSnapshot(snapshot);
        result.jumpTo(history.current().id);
        return result;
    }

private:
    bool isShadowed(const std::string& id, const std::string& name) const {
        return name != id && registry_.find(name) != nullptr;
    }

    void takeNames(const std::vector<Change>& changes) {
        for (const Change& change : changes) {
            taken_.insert(change.name);
            hasWork_ = hasWork_ || isShadowed(change.id, change.name);
        }
    }

    std::string freed(const std::string& id, std::string name) const {
        if (isShadowed(id, name)) {
            do
                name += "_copy";
            while (taken_.contains(name) || registry_.find(name) != nullptr);
        }
        return name;
    }

    const Registry& registry_;
    std::set<std::string> taken_;
    bool hasWork_ = false;
};

} // namespace

void renameShadowedCopies(const Registry& registry, StoredFile& file) {
    const CopyRenamer renamer(registry, file);
    if (!renamer.hasWork())
        return;
    renamer.rename(file.modules);
    if (file.history)
        file.history = renamer.renamed(*file.history);
}

} // namespace calotype
