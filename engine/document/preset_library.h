#pragma once

#include "engine/document/edit_file.h"
#include "engine/io/atomic_file.h"

#include <span>

namespace calotype {

/// An edit file with a name.
struct Preset {
    std::string name;
    std::filesystem::path path; ///< Empty for one that comes with the program.
    std::string description;
    EditFile file;
    std::string problem; ///< Names the file and why it cannot be used, if so.

    bool isBuiltIn() const { return path.empty(); }
    /// The id of the one module that it concerns. Empty if there are more.
    std::string_view onlyModule() const;
    bool operator==(const Preset& other) const;
};

/// The text of a preset that comes with the program. It has a "title" and a "description".
using BuiltInPreset = std::string_view;

/// `$XDG_DATA_HOME/calotype/presets`. It may not exist yet.
std::filesystem::path presetFolder();

/// The built-in presets, and the user's: NAME.json in one folder. The files are all that it knows, so several
/// programs may share them. Nothing is ever lost: what is replaced or deleted goes to the subfolder
/// `deleted`.
///
/// A name that will not do throws UsageError, and a file that fails FileError.
class PresetLibrary {
public:
    PresetLibrary(const Registry& registry, std::span<const BuiltInPreset> builtIn,
                  std::filesystem::path folder = presetFolder());

    const std::vector<Preset>& builtIn() const { return builtIn_; }
    /// The user's by name, damaged ones too, and then the built-in ones.
    std::vector<Preset> list() const;
    /// Throws Error if it is damaged. Case counts only between names that differ in nothing else.
    Preset find(std::string_view name) const;

    /// A damaged file is never replaced.
    void save(const std::string& name, const std::vector<Change>& changes, IfExists ifExists) const;
    /// Takes in a copy of an edit file, under its name or else with a number after that. Returns the name.
    std::string import(const std::filesystem::path& file) const;
    void rename(const std::string& name, const std::string& newName) const;
    void remove(const std::string& name) const;

    /// The names that restore() takes.
    std::vector<std::string> deleted() const;
    /// Returns the name that it has now.
    std::string restore(const std::string& name) const;

    /// Why a preset of the user's cannot have this name. Empty if it can.
    std::string objectionTo(std::string_view name) const;

private:
    std::filesystem::path deletedFolder() const { return folder_ / "deleted"; }
    std::filesystem::path newFile(const std::string& name) const;
    std::string unusedName(const std::filesystem::path& folder, const std::string& name) const;
    bool isBuiltInName(std::string_view name) const;
    Preset read(const std::filesystem::path& path) const;

    const Registry* registry_;
    std::vector<Preset> builtIn_;
    std::filesystem::path folder_;
};

} // namespace calotype
