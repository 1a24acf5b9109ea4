#include "engine/lens/lens_database.h"

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/platform.h"
#include "engine/core/strings.h"
#include "engine/io/atomic_file.h"
#include "engine/lens/lens_profile.h"
#include "engine/lens/lensfun_lists.h"

#include <algorithm>
#include <cctype>
#include <mutex>
#include <set>
#include <sstream>

namespace calotype {

namespace {

namespace fs = std::filesystem;

/// Raise it when the matching changes, so that no earlier answer is used.
constexpr int matchingVersion = 1;

/// Lensfun keeps scores in its entries, and has global state that making or deleting a lens changes.
std::mutex lensfunMutex;

std::optional<std::string> ownDatabaseFolder() {
    return environmentValue("CALOTYPE_LENS_DATABASE");
}

/// The portable archive brings one, since its host may have none.
std::optional<std::string> bundledDatabaseFolder() {
    return environmentValue("CALOTYPE_BUNDLED_LENS_DATABASE");
}

/// Changes with any file that lensfun may read.
std::uint64_t databaseStamp() {
    std::vector<fs::path> folders;
    if (const std::optional<std::string> own = ownDatabaseFolder()) {
        folders = {*own};
    } else {
        const lfDatabase empty;
        folders = {CALOTYPE_LENSFUN_DATA, "/var/lib/lensfun-updates/version_1", empty.UserUpdatesDir,
                   empty.HomeDataDir, bundledDatabaseFolder().value_or("")};
    }
    std::uint64_t stamp = 0;
    for (const fs::path& folder : folders) {
        std::error_code missing;
        for (const fs::directory_entry& file : fs::directory_iterator(folder, missing))
            stamp += Hash()
                         .add(file.path().native())
                         .add(file.file_size(missing))
                         .add(file.last_write_time(missing).time_since_epoch().count())
                         .value();
    }
    return stamp;
}

const lfDatabase& wholeDatabase() {
    static std::unique_ptr<lfDatabase> database;
    static std::uint64_t loaded = 0;
    if (const std::uint64_t stamp = databaseStamp(); !database || stamp != loaded) {
        database = std::make_unique<lfDatabase>();
        loaded = stamp;
        if (const std::optional<std::string> own = ownDatabaseFolder()) {
            database->LoadDirectory(own->c_str());
        } else {
            if (const std::optional<std::string> bundled = bundledDatabaseFolder())
                database->LoadDirectory(bundled->c_str());
            database->Load();
        }
    }
    return *database;
}

/// Only the letters and digits, in lower case.
std::string squeezed(std::string_view text) {
    std::string kept = lowerCased(text);
    std::erase_if(kept, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    return kept;
}

std::string brandOf(std::string_view maker) {
    return squeezed(maker.substr(0, maker.find(' ')));
}

std::vector<const lfCamera*> camerasCalled(const lfDatabase& database, std::string_view name) {
    const std::string wanted = squeezed(name);
    std::vector<const lfCamera*> found;
    for (const lfCamera* camera : listOf(database.GetCameras())) {
        const std::string model = squeezed(camera->Model);
        if (wanted == model || wanted == squeezed(camera->Maker) + model ||
            wanted == brandOf(camera->Maker) + model ||
            (wanted.starts_with(brandOf(camera->Maker)) && name.ends_with(std::string(" ") + camera->Model)))
            found.push_back(camera);
    }
    return found;
}

/// Best first.
std::vector<const lfLens*> lensesLike(const lfDatabase& database, const lfCamera* camera, const char* name) {
    const LensfunMemory<const lfLens*> found(database.FindLenses(camera, nullptr, name));
    const auto all = listOf(found.get());
    return {all.begin(), all.end()};
}

/// Some cameras write "24.0-120.0 mm f/4.0" for the database's "24-120mm f/4".
std::string withPlainNumbers(std::string name) {
    for (std::size_t at = 0; (at = name.find(".0", at)) != std::string::npos; ++at) {
        if (std::isdigit(static_cast<unsigned char>(name[at + 2])) == 0)
            name.erase(at, 2);
    }
    if (const std::size_t at = name.find(" mm"); at != std::string::npos)
        name.erase(at, 1);
    return name;
}

std::string nameOfLens(const lfLens* lens) {
    return fullLensName(lens->Maker, lens->Model);
}

/// Empty rather than a guess: the wrong lens's correction is worse than none.
std::string lensOnCamera(const lfDatabase& database, const lfCamera* camera, const std::string& tagged) {
    // The mounts of fixed lenses start in lower case. Their other entries are for converters.
    if (camera && std::islower(static_cast<unsigned char>(*camera->Mount)) != 0) {
        const std::vector<const lfLens*> fixed = lensesLike(database, camera, nullptr);
        const auto plainest = std::ranges::min_element(fixed, {}, [](const lfLens* lens) {
            const std::string_view model = lens->Model;
            return model.find("Standard") == std::string_view::npos ? model.size() : 0;
        });
        return fixed.empty() ? "" : nameOfLens(*plainest);
    }
    if (tagged.empty())
        return {};
    std::vector<const lfLens*> found = lensesLike(database, camera, tagged.c_str());
    if (found.empty())
        found = lensesLike(database, camera, withPlainNumbers(tagged).c_str());
    if (found.empty())
        return {};
    const std::string best = nameOfLens(found.front());
    const bool isOnlyNumbers = squeezed(tagged).find_first_not_of("0123456789mf") == std::string::npos;
    const bool isOnlyOne = std::ranges::all_of(found, [&](auto* lens) { return nameOfLens(lens) == best; });
    return isOnlyOne || !isOnlyNumbers ? best : "";
}

std::string entriesAsXml(const PhotoInfo& info, std::string_view choice) {
    const lfDatabase& database = wholeDatabase();
    std::vector<const lfCamera*> cameras = camerasCalled(database, info.camera);
    const std::string name =
        choice == LensProfile::automatic
            ? lensOnCamera(database, cameras.empty() ? nullptr : cameras.front(), info.lens)
            : std::string(choice);
    std::vector<const lfLens*> lenses;
    std::ranges::copy_if(listOf(database.GetLenses()), std::back_inserter(lenses),
                         [&](const lfLens* lens) { return nameOfLens(lens) == name; });
    cameras.push_back(nullptr);
    lenses.push_back(nullptr);
    return LensfunMemory<char>(lfDatabase::Save(nullptr, cameras.data(), lenses.data())).get();
}

/// Null unless the text is whole and valid.
std::unique_ptr<lfDatabase> databaseFromXml(const std::string& xml) {
    auto database = std::make_unique<lfDatabase>();
    if (xml.find("</lensdatabase>") == std::string::npos ||
        database->Load("the lens cache", xml.data(), xml.size()) != LF_NO_ERROR)
        return nullptr;
    return database;
}

std::unique_ptr<lfDatabase> cachedEntries(const PhotoInfo& info, std::string_view choice) {
    const Hash key =
        Hash().add(matchingVersion).add(databaseStamp()).add(info.camera).add(info.lens).add(choice);
    const fs::path file = cacheFolder() / "lenses" / fmt::format("{:016x}.xml", key.value());
    std::error_code ignored;
    std::string xml;
    try {
        if (auto cached = fs::exists(file, ignored) ? databaseFromXml(readFile(file, 1)) : nullptr)
            return cached;
        xml = entriesAsXml(info, choice);
        fs::create_directories(file.parent_path(), ignored);
        writeFile(file, xml);
    } catch (const FileError&) {
        xml = entriesAsXml(info, choice); // Without a cache it is only slower.
    }
    // Saving rounds the numbers, so a first answer goes through the text as well.
    std::unique_ptr<lfDatabase> entries = databaseFromXml(xml);
    return entries ? std::move(entries) : std::make_unique<lfDatabase>();
}

} // namespace

std::string fullLensName(std::string_view maker, std::string_view model) {
    return squeezed(model).starts_with(brandOf(maker)) ? std::string(model)
                                                       : fmt::format("{} {}", maker, model);
}

std::shared_ptr<const lfDatabase> entriesFor(const PhotoInfo& info, std::string_view choice) {
    std::unique_lock lock(lensfunMutex);
    std::unique_ptr<lfDatabase> entries = cachedEntries(info, choice);
    lock.unlock();
    return {entries.release(), [](const lfDatabase* unused) {
                const std::scoped_lock deleting(lensfunMutex);
                std::default_delete<const lfDatabase>()(unused);
            }};
}

std::vector<std::string> lensNames(std::string_view words) {
    std::vector<std::string> wanted;
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word;)
        wanted.push_back(squeezed(word));

    const std::scoped_lock lock(lensfunMutex);
    std::set<std::string> names;
    for (const lfLens* lens : listOf(wholeDatabase().GetLenses())) {
        const std::string name = nameOfLens(lens);
        if (std::ranges::all_of(wanted, [text = squeezed(name)](const std::string& word) {
                return text.find(word) != std::string::npos;
            }))
            names.insert(name);
    }
    return {names.begin(), names.end()};
}

void requireLens(std::string_view choice) {
    if (choice == LensProfile::automatic || choice == LensProfile::none)
        return;
    std::vector<std::string> similar = lensNames(choice);
    if (std::ranges::count(similar, choice) > 0)
        return;
    constexpr std::size_t mostShown = 20;
    std::string list;
    for (const std::string& name : std::span(similar).first(std::min(similar.size(), mostShown)))
        list += "\n  " + name;
    if (similar.size() > mostShown)
        list += "\n  " + message("and {} more", similar.size() - mostShown);
    throw UsageError(list.empty()
                         ? message("the lens database has no \"{}\"; give auto, none, or words from a lens's "
                                   "name to see its spelling",
                                   choice)
                         : message("the lens database has no \"{}\", but it has:{}", choice, list));
}

} // namespace calotype
