// Prints the words of the engine's tables as JSON, each with where it stands, for tools/translations.py.

#include "engine/assets/asset.h"
#include "engine/color/standard_space.h"
#include "engine/document/preset_library.h"
#include "engine/export/export_presets.h"
#include "engine/masks/mask_format.h"
#include "engine/retouch/spot_format.h"
#include "modules/builtin.h"
#include "modules/builtin_presets.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace calotype::test {

namespace {

class TableTexts {
public:
    void add(std::string_view place, std::initializer_list<std::string_view> texts) {
        for (const std::string_view text : texts) {
            if (!text.empty())
                list_.push_back(nlohmann::json::array({text, place}));
        }
    }

    void add(std::string_view owner, const std::vector<Param>& params) {
        for (const Param& param : params) {
            const std::string place = std::string(owner) + '.' + std::string(keyOf(param));
            add(place, {titleOf(param), helpOf(param)});
            std::visit([&](const auto& row) { addOwnWords(place, row); }, param);
        }
    }

    std::string json() const { return list_.dump(); }

private:
    void addOwnWords(std::string_view, const auto&) {}
    void addOwnWords(std::string_view place, const Float& row) {
        add(place, {row.unit, row.tab, row.label, row.aliases});
    }
    void addOwnWords(std::string_view place, const Int& row) { add(place, {row.unit}); }
    void addOwnWords(std::string_view place, const Asset& row) { add(place, {row.type->title}); }
    void addOwnWords(std::string_view place, const Choice& row) {
        for (const Option& option : row.options)
            add(place, {option.title});
    }
    void addOwnWords(std::string_view place, const Grid& row) {
        for (const Grid::Preset& preset : row.presets)
            add(place, {preset.title});
    }

    nlohmann::json list_ = nlohmann::json::array();
};

std::string allTableTexts() {
    TableTexts texts;
    for (const Module* module : builtinModules()) {
        texts.add(module->id, {module->title, module->help, module->aliases, module->picker.help});
        texts.add(module->id, module->params);
    }
    for (const ShapeType& type : shapeTypes()) {
        texts.add("shape of a mask", {type.title, type.help});
        texts.add(type.key, type.format.params);
    }
    texts.add("mask", maskFormat().params);
    texts.add("stroke", strokeFormat().params);
    texts.add("spot", spotFormat().params);
    const PresetLibrary presets(builtinModules(), builtinPresets());
    for (const Preset& preset : presets.builtIn())
        texts.add("preset", {preset.name, preset.description});
    for (const ExportPreset& preset : exportPresets()) {
        if (preset.isBuiltIn)
            texts.add("export preset", {preset.name});
    }
    for (const StandardSpace& space : standardSpaces())
        texts.add("colour space", {space.title});
    return texts.json();
}

} // namespace

} // namespace calotype::test

int main() {
    try {
        std::cout << calotype::test::allTableTexts() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
