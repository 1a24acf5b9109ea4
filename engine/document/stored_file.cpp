#include "engine/document/stored_file.h"

#include "engine/core/error.h"
#include "engine/document/value_json.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace calotype {

namespace {

/// In the order of Action.
constexpr std::array<std::string_view, 9> actionWords{"open",   "set",   "switch",  "reset", "duplicate",
                                                      "remove", "apply", "outside", "auto"};

/// Hands out an object's members by name, and in the end those that nobody asked for.
class Members {
public:
    Members(const Json& object, std::string_view what) : object_(object) {
        if (!object.is_object())
            throw Error(message("{} must be an object, in braces", what));
    }

    const Json* take(const std::string& key) {
        taken_.insert(key);
        const auto found = object_.find(key);
        return found == object_.end() ? nullptr : &*found;
    }
    std::string text(const std::string& key) {
        const Json* json = take(key);
        if (json && !json->is_string())
            throw Error(message("\"{}\" must be text, in quotes", key));
        return json ? json->get<std::string>() : "";
    }
    std::optional<bool> flag(const std::string& key) {
        const Json* json = take(key);
        if (json && !json->is_boolean())
            throw Error(message("\"{}\" must be true or false", key));
        return json ? std::optional(json->get<bool>()) : std::nullopt;
    }
    std::optional<int> count(const std::string& key) {
        const Json* json = take(key);
        if (!json)
            return std::nullopt;
        const double number = json->is_number() ? json->get<double>() : 0;
        if (number < 1 || number > 1e9 || number != std::floor(number))
            throw Error(message("\"{}\" must be a whole number from 1 on, without quotes", key));
        return static_cast<int>(number);
    }
    const Json* list(const std::string& key) {
        const Json* json = take(key);
        if (json && !json->is_array())
            throw Error(message("\"{}\" must be a list, in brackets", key));
        return json;
    }
    Values params() const { return paramsOf(object_); }
    Values rest() const {
        Values values;
        for (const auto& [key, json] : object_.items()) {
            if (!taken_.contains(key))
                values.set(key, valueOf(json));
        }
        return values;
    }

private:
    const Json& object_;
    std::set<std::string> taken_;
};

enum class Listing { WholeEdit, Differences };

Change readChange(const Json& json, Listing listing) {
    Members members(json, message("each module"));
    Change change{.id = members.text("id"),
                  .name = members.text("name"),
                  .enabled = members.flag("enabled"),
                  .version = members.count("version")};
    if (change.id.empty())
        throw Error(message("each module needs an \"id\""));
    if (change.name.empty())
        change.name = change.id;
    if (const Json* params = members.take("params"))
        change.values = Members(*params, "\"params\"").params();
    if (const auto mask = json.find("mask"); mask != json.end() && mask->is_object())
        change.mask = paramsOf(*members.take("mask"));
    if (listing == Listing::Differences) {
        change.after = members.text("after");
        change.removed = members.flag("removed").value_or(false);
    } else {
        change.enabled = change.enabled.value_or(true);
    }
    change.unknownFields = members.rest();
    return change;
}

std::vector<Change> readChanges(const Json& list, Listing listing) {
    std::vector<Change> changes;
    std::set<std::string> names;
    for (const Json& json : list) {
        changes.push_back(readChange(json, listing));
        if (listing == Listing::WholeEdit && !names.insert(changes.back().name).second)
            throw Error(message("lists {} twice; give the second another \"name\"", changes.back().name));
    }
    return changes;
}

HistoryStep readStep(const Json& json) {
    Members members(json, message("each step"));
    const std::string action = members.text("action");
    HistoryStep step{.id = members.text("id"),
                     .parent = members.text("parent"),
                     .action =
                         static_cast<Action>(std::ranges::find(actionWords, action) - actionWords.begin()),
                     .module = members.text("module"),
                     .instance = members.text("name"),
                     .time = members.text("time"),
                     .preset = members.text("preset")};
    if (step.instance.empty())
        step.instance = step.module;
    if (const Json* modules = members.list("modules")) {
        step.complete = true;
        step.changes = readChanges(*modules, Listing::WholeEdit);
    } else if (const Json* changes = members.list("changes")) {
        step.changes = readChanges(*changes, Listing::Differences);
    }
    step.unknownFields = members.rest();
    if (step.action == Action::Unknown && !action.empty())
        step.unknownFields.set("action", action);
    return step;
}

Snapshot readSnapshot(const Json& json) {
    Members members(json, message("each snapshot"));
    Snapshot snapshot{.id = members.text("id"),
                      .step = members.text("step"),
                      .name = members.text("name"),
                      .revision = members.count("revision").value_or(1),
                      .removed = members.flag("removed").value_or(false)};
    if (snapshot.id.empty())
        throw Error(message("each snapshot needs an \"id\""));
    snapshot.unknownFields = members.rest();
    return snapshot;
}

History readHistory(const Json& steps, const std::string& current) {
    if (steps.empty())
        throw Error(message("has a history without steps"));
    History history(readStep(steps.front()));
    for (std::size_t index = 1; index < steps.size(); ++index)
        history.add(readStep(steps[index]));
    if (!current.empty() && !history.find(current))
        throw Error(message("lacks its current step, {}", current));
    history.jumpTo(current);
    return history;
}

template <class Item>
Json jsonOfEach(const std::vector<Item>& items, Json (*write)(const Item&)) {
    Json list = Json::array();
    for (const Item& item : items)
        list.push_back(write(item));
    return list;
}

void addText(Json& object, const char* key, const std::string& text, const std::string& implied = "") {
    if (text != implied)
        object[key] = text;
}

Json changeJson(const Change& change) {
    Json json{{"id", change.id}};
    addText(json, "name", change.name, change.id);
    addText(json, "after", change.after);
    if (change.removed)
        json["removed"] = true;
    if (change.enabled)
        json["enabled"] = *change.enabled;
    if (change.version)
        json["version"] = *change.version;
    if (!change.values.empty())
        json["params"] = objectOf(change.values);
    if (!change.offsets.empty())
        json["offsets"] = objectOf(change.offsets);
    if (change.mask)
        json["mask"] = objectOf(*change.mask);
    addMembers(json, change.unknownFields);
    return json;
}

Json stepJson(const HistoryStep& step) {
    Json json{{"id", step.id}};
    addText(json, "parent", step.parent);
    addText(json, "time", step.time);
    if (step.action != Action::Unknown)
        json["action"] = std::string(actionWords.at(static_cast<std::size_t>(step.action)));
    addText(json, "module", step.module);
    addText(json, "name", step.instance, step.module);
    addText(json, "preset", step.preset);
    json[step.complete ? "modules" : "changes"] = jsonOfEach(step.changes, changeJson);
    addMembers(json, step.unknownFields);
    return json;
}

Json snapshotJson(const Snapshot& snapshot) {
    Json json{{"id", snapshot.id}, {"step", snapshot.step}, {"name", snapshot.name}};
    if (snapshot.revision > 1)
        json["revision"] = snapshot.revision;
    if (snapshot.removed)
        json["removed"] = true;
    addMembers(json, snapshot.unknownFields);
    return json;
}

} // namespace

StoredFile parseStoredFile(std::string_view text) {
    if (text.empty())
        throw Error(message("is empty"));
    const Json json = parseJson(text);
    Members members(json, message("the whole file"));
    if (const int format = members.count("format").value_or(1); format > StoredFile::format)
        throw Error(message("has format {}, and needs a later release of Calotype", format));
    const Json* modules = members.list("modules");
    if (!modules)
        throw Error(message("is not an edit: it has no list of \"modules\""));

    StoredFile file{.modules = readChanges(*modules, Listing::WholeEdit)};
    if (const Json* steps = members.list("history"))
        file.history = readHistory(*steps, members.text("current"));
    if (const Json* snapshots = file.history ? members.list("snapshots") : nullptr) {
        for (const Json& snapshot : *snapshots)
            file.history->mergeSnapshot(readSnapshot(snapshot));
    }
    file.unknownFields = members.rest();
    return file;
}

std::string storedFileText(const StoredFile& file) {
    Json json{{"format", StoredFile::format}, {"modules", jsonOfEach(file.modules, changeJson)}};
    if (file.history) {
        json["current"] = file.history->current().id;
        json["history"] = jsonOfEach(file.history->steps(), stepJson);
        if (!file.history->snapshotRecords().empty())
            json["snapshots"] = jsonOfEach(file.history->snapshotRecords(), snapshotJson);
    }
    addMembers(json, file.unknownFields);
    return laidOut(json, 2) + "\n";
}

} // namespace calotype
