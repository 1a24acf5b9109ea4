#include "app/gui/presets/preset_shelf.h"

#include "app/gui/editor/editor.h"
#include "app/gui/style/wording.h"
#include "engine/core/error.h"
#include "modules/builtin_presets.h"

#include <QFileInfo>

#include <algorithm>

namespace calotype::gui {

QString presetTitle(const Preset& preset) {
    return preset.isBuiltIn() ? tableText(preset.name) : toQt(preset.name);
}

PresetShelf::PresetShelf(Editor& editor) : editor_(editor), library_(editor.registry(), builtinPresets()) {
    folderAtRest_.setSingleShot(true);
    folderAtRest_.setInterval(std::chrono::milliseconds(200));
    connect(&folderAtRest_, &QTimer::timeout, this, &PresetShelf::relist);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &folderAtRest_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &folderAtRest_, qOverload<>(&QTimer::start));
    relist();
}

PresetShelf::~PresetShelf() {
    // A preset that the user has just saved must reach the disk.
    background_.finish();
}

const Preset* PresetShelf::own(const std::string& name) const {
    const auto found = std::ranges::find(presets_, name, &Preset::name);
    return found == presets_.end() || found->isBuiltIn() ? nullptr : &*found;
}

QString PresetShelf::objectionTo(const std::string& name) const {
    if (const Preset* existing = own(name); existing && !existing->problem.empty())
        return tr("A preset of that name cannot be read, so it is not replaced.");
    const std::string objection = library_.objectionTo(name);
    return objection.empty() ? QString() : sentence(toQt(objection));
}

Edit PresetShelf::editWith(const Preset& preset) const {
    if (!preset.problem.empty())
        throw Error(preset.problem);
    const Document& document = *editor_.document();
    return applyEditFile(editor_.registry(), *document.photo(), document.edit(), preset.file);
}

void PresetShelf::tryOn(const Preset& preset) {
    if (!editor_.document())
        return;
    try {
        editor_.setTrial(Editor::Trial{editWith(preset), presetTitle(preset)});
    } catch (const Error&) {
        editor_.setTrial(std::nullopt); // A click tells why.
    }
}

void PresetShelf::apply(const Preset& preset) {
    editor_.change([&](Document& document) {
        return document.applyPreset(editWith(preset), presetTitle(preset).toStdString());
    });
}

void PresetShelf::save(const std::string& name, const std::vector<Change>& changes, IfExists ifExists) {
    work([=, this] {
        library_.save(name, changes, ifExists);
        return tr("Saved the preset “%1”.").arg(toQt(name));
    });
}

void PresetShelf::import(const std::filesystem::path& file) {
    work([=, this] {
        const QString done = tr("Imported the preset “%1”.").arg(toQt(library_.import(file)));
        const QString leftOut = toQt(readEditFile(editor_.registry(), file).leftOutText());
        return leftOut.isEmpty() ? done : done + ' ' + sentence(leftOut);
    });
}

void PresetShelf::rename(const std::string& name, const std::string& newName) {
    work([=, this] {
        library_.rename(name, newName);
        return QString();
    });
}

void PresetShelf::remove(const std::string& name) {
    work([=, this] {
        library_.remove(name);
        return tr("Deleted the preset “%1”. The menu above the presets can restore it.").arg(toQt(name));
    });
}

void PresetShelf::restore(const std::string& name) {
    work([=, this] { return tr("Restored the preset “%1”.").arg(toQt(library_.restore(name))); });
}

void PresetShelf::work(std::function<QString()> task) {
    background_.run([this, task = std::move(task)] {
        try {
            if (const QString outcome = task(); !outcome.isEmpty())
                post(this, [this, outcome] { Q_EMIT editor_.notice(outcome); });
        } catch (const UsageError& error) {
            post(this, [this, cause = sentence(toQt(error.what()))] { Q_EMIT editor_.problem(cause); });
        } catch (const std::exception& error) {
            post(this, [this, cause = toQt(error.what())] { Q_EMIT editor_.problem(cause); });
        }
    });
    relist();
}

void PresetShelf::relist() {
    background_.run([this] {
        try {
            post(this, [this, presets = library_.list(), deleted = library_.deleted()] {
                adopt(presets, deleted);
            });
        } catch (const std::exception& error) {
            post(this, [this, cause = toQt(error.what())] {
                adopt(library_.builtIn(), {});
                Q_EMIT editor_.problem(cause);
            });
        }
    });
}

void PresetShelf::adopt(std::vector<Preset> presets, std::vector<std::string> deleted) {
    const bool differs = presets != presets_;
    presets_ = std::move(presets);
    deleted_ = std::move(deleted);
    // Until there is a folder, the nearest one above tells when it is made.
    std::filesystem::path folder = presetFolder();
    while (folder.has_relative_path() && !QFileInfo::exists(pathText(folder)))
        folder = folder.parent_path();
    QStringList paths{pathText(folder)};
    if (const QStringList watched = watcher_.directories(); !watched.isEmpty() && watched != paths)
        watcher_.removePaths(watched);
    // The files too, since a text editor may write into one.
    for (const Preset& preset : presets_)
        paths << pathText(preset.path);
    paths.removeAll(QString());
    watcher_.addPaths(paths);
    if (differs)
        Q_EMIT changed();
}

} // namespace calotype::gui
