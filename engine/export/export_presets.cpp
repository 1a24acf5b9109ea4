#include "engine/export/export_presets.h"

#include "engine/core/error.h"
#include "engine/core/platform.h"
#include "engine/core/strings.h"
#include "engine/document/stored_file.h"
#include "engine/export/name_pattern.h"
#include "engine/io/atomic_file.h"

#include <algorithm>

namespace calotype {

namespace fs = std::filesystem;

namespace {

constexpr double exportPresetFormat = 1;

std::vector<ExportPreset> builtInExportPresets() {
    return {{"Full-size JPEG", {.path = "{name}.jpg"}, true},
            {"Web",
             {.path = "{name}.jpg",
              .fitInside = Size{2048, 2048},
              .quality = 85,
              .sharpening = {Sharpening::Medium::Screen},
              .metadata = MetadataChoice::WithoutLocation},
             true},
            {"TIFF for editing", {.path = "{name}.tif", .profile = "prophoto", .depth = 16}, true}};
}

Values exportPresetValues(const ExportOptions& options) {
    const auto word = [](const auto& words, auto choice) {
        return std::string(words.at(static_cast<int>(choice)));
    };
    Values values{{"format", exportPresetFormat},
                  {"name", options.path.string()},
                  {"profile", options.profile},
                  {"quality", 1.0 * options.quality},
                  {"sharpen_for", word(Sharpening::mediumWords, options.sharpening.medium)},
                  {"sharpening", word(Sharpening::strengthWords, options.sharpening.strength)},
                  {"intent", word(Rendering::intentWords, options.rendering.intent)},
                  {"black_point_compensation", options.rendering.compensatesBlack},
                  {"metadata", word(metadataChoiceWords, options.metadata)},
                  {"watermark", options.watermark.text},
                  {"watermark_place", word(Watermark::placeWords, options.watermark.place)},
                  {"watermark_size", 1.0 * options.watermark.size},
                  {"watermark_opacity", 1.0 * options.watermark.opacity}};
    if (options.depth)
        values.set("depth", 1.0 * *options.depth);
    if (options.fitInside)
        values.set("size", Numbers{1.0 * options.fitInside->width, 1.0 * options.fitInside->height});
    if (options.print)
        values.set("print_inches", Numbers{options.print->width, options.print->height});
    if (options.ppi)
        values.set("ppi", 1.0 * *options.ppi);
    return values;
}

/// Each leaves its target alone if the key is missing.
class ExportPresetReader {
public:
    explicit ExportPresetReader(Values values) : values_(std::move(values)) {}

    template <class Type>
    const Type* find(std::string_view key) const {
        const Value* value = values_.find(key);
        if (value && !std::holds_alternative<Type>(*value))
            refuse(key);
        return std::get_if<Type>(value);
    }

    template <class Type, class Target>
    void take(std::string_view key, Target& target) const {
        if (const Type* value = find<Type>(key))
            target = *value;
    }

    template <class Target>
    void takeWhole(std::string_view key, Target& target) const {
        if (const auto* number = find<double>(key))
            target = whole(*number);
    }

    template <class Enumeration>
    void takeChoice(std::string_view key, std::span<const std::string_view> words,
                    Enumeration& target) const {
        const auto* word = find<std::string>(key);
        if (word && std::ranges::count(words, *word) == 0)
            refuse(key);
        if (word)
            target = static_cast<Enumeration>(std::ranges::find(words, *word) - words.begin());
    }

    const Numbers* pair(std::string_view key) const {
        const auto* numbers = find<Numbers>(key);
        if (numbers && numbers->size() != 2)
            refuse(key);
        return numbers;
    }

    /// A slip in "metadata" must not give away a location.
    void refuseUnknownKeys() const {
        const Values known =
            exportPresetValues({.fitInside = Size(), .depth = 0, .print = PrintSize(), .ppi = 0});
        for (const auto& [key, value] : values_)
            if (!known.find(key))
                throw Error(message("has the unknown setting \"{}\"", key));
    }

    static int whole(double number) { return static_cast<int>(std::clamp(number, -1e9, 1e9)); }

private:
    [[noreturn]] void refuse(std::string_view key) const {
        throw Error(message("\"{}\" cannot be {}", key, valueText(*values_.find(key))));
    }

    Values values_;
};

ExportOptions parseExportPreset(const std::string& text) {
    const ExportPresetReader reader(parseObject(text));
    if (const auto* format = reader.find<double>("format"); format && *format > exportPresetFormat)
        throw Error(message("has format {}, and needs a later release of Calotype", *format));
    reader.refuseUnknownKeys();
    ExportOptions options{.path = "{name}.jpg"};
    reader.take<std::string>("name", options.path);
    reader.take<std::string>("profile", options.profile);
    reader.takeWhole("quality", options.quality);
    reader.takeWhole("depth", options.depth);
    reader.takeWhole("ppi", options.ppi);
    if (const Numbers* size = reader.pair("size"))
        options.fitInside = {ExportPresetReader::whole(size->front()),
                             ExportPresetReader::whole(size->back())};
    if (const Numbers* inches = reader.pair("print_inches"))
        options.print = {inches->front(), inches->back()};
    reader.takeChoice("sharpen_for", Sharpening::mediumWords, options.sharpening.medium);
    reader.takeChoice("sharpening", Sharpening::strengthWords, options.sharpening.strength);
    reader.takeChoice("intent", Rendering::intentWords, options.rendering.intent);
    reader.take<bool>("black_point_compensation", options.rendering.compensatesBlack);
    reader.takeChoice("metadata", metadataChoiceWords, options.metadata);
    reader.take<std::string>("watermark", options.watermark.text);
    reader.takeChoice("watermark_place", Watermark::placeWords, options.watermark.place);
    reader.takeWhole("watermark_size", options.watermark.size);
    reader.takeWhole("watermark_opacity", options.watermark.opacity);
    options.path = options.path.filename();
    checkExportSettings(options);
    return options;
}

ExportPreset readExportPreset(const fs::path& file) {
    ExportPreset preset{.name = file.stem()};
    try {
        preset.options = parseExportPreset(readFile(file, 1));
    } catch (const FileError& error) {
        preset.problem = error.what();
    } catch (const Error& error) {
        preset.problem = FileError(file, error.what()).what();
    }
    return preset;
}

fs::path exportPresetFile(const std::string& name) {
    if (trimmed(name).empty() || name.starts_with('.') || asNamePart(name) != name)
        throw UsageError(
            message("a preset's name is that of its file, so it cannot start with a dot or hold a slash"));
    return exportPresetFolder() / (name + ".json");
}

} // namespace

fs::path exportPresetFolder() {
    return dataFolder() / "export-presets";
}

std::vector<ExportPreset> exportPresets() {
    std::vector<ExportPreset> all;
    std::error_code none;
    for (const fs::directory_entry& entry : fs::directory_iterator(exportPresetFolder(), none))
        if (entry.path().extension() == ".json" && !entry.path().filename().string().starts_with('.'))
            all.push_back(readExportPreset(entry.path()));
    std::ranges::sort(all, comesBefore, &ExportPreset::name);
    for (ExportPreset& preset : builtInExportPresets())
        if (std::ranges::count(all, preset.name, &ExportPreset::name) == 0)
            all.push_back(std::move(preset));
    return all;
}

ExportPreset findExportPreset(std::string_view name) {
    const std::vector<ExportPreset> all = exportPresets();
    auto found = std::ranges::find(all, name, &ExportPreset::name);
    if (found == all.end())
        found = std::ranges::find(all, lowerCased(name),
                                  [](const ExportPreset& each) { return lowerCased(each.name); });
    if (found == all.end()) {
        std::vector<std::string> names(all.size());
        std::ranges::transform(all, names.begin(), &ExportPreset::name);
        throw UsageError(
            message("there is no export preset \"{}\"; the presets are {}", name, joined(names, ", ")));
    }
    if (!found->problem.empty())
        throw Error(found->problem);
    return *found;
}

void saveExportPreset(const std::string& name, const ExportOptions& options) {
    checkExportSettings(options);
    const fs::path file = exportPresetFile(name);
    if (std::error_code missing; fs::exists(file, missing) && !readExportPreset(file).problem.empty())
        throw FileError(file, message("cannot be read, so it is not replaced; choose another name"));
    std::vector<std::string> lines;
    for (const auto& [key, value] : exportPresetValues(options))
        lines.push_back(fmt::format("  \"{}\": {}", key, valueText(value)));
    prepareOutput(file);
    writeFile(file, "{\n" + joined(lines, ",\n") + "\n}\n");
}

void removeExportPreset(const std::string& name) {
    if (std::error_code failure; !fs::remove(exportPresetFile(name), failure) && failure)
        throw FileError(exportPresetFile(name), failure.message());
}

} // namespace calotype
