#include "engine/document/names.h"

#include "engine/core/text.h"
#include "engine/document/abridged_lists.h"
#include "engine/lens/lens_profile.h"
#include "engine/masks/mask_format.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace calotype {

namespace {

std::string decimalMark = ".";

std::string numberText(double number, int decimals, Range slider, std::string_view unit) {
    const bool roundsToZero = std::abs(number) < 0.5 * std::pow(10, -decimals);
    const bool showPlus = slider.min < 0 && number > 0 && !roundsToZero;
    const bool spaced = !unit.empty() && unit != "%" && unit != "°";
    std::string digits = fmt::format("{:.{}f}", roundsToZero ? 0 : number, decimals);
    if (const std::size_t point = digits.find('.'); point != std::string::npos)
        digits.replace(point, 1, decimalMark);
    return fmt::format("{}{}{}{}", showPlus ? "+" : "", digits, spaced ? " " : "", message(unit));
}

std::string switchedText(const std::string& title, bool on) {
    return on ? message("{} on", title) : message("{} off", title);
}

/// Empty for a value that has no short form, such as a curve.
std::string settingText(const Param& param, const std::string& title, const Value& value) {
    if (expectationMissed(param, value))
        return {};
    if (const auto* real = std::get_if<Float>(&param))
        return title + " " + numberText(std::get<double>(value), real->decimals, real->slider, real->unit);
    if (const auto* whole = std::get_if<Int>(&param))
        return title + " " + numberText(std::get<double>(value), 0, whole->slider, whole->unit);
    if (std::holds_alternative<Bool>(param))
        return switchedText(title, std::get<bool>(value));
    if (const auto* choice = std::get_if<Choice>(&param)) {
        const auto option = std::ranges::find(choice->options, std::get<std::string>(value), &Option::key);
        return message("{}: {}", title, message(option->title));
    }
    if (std::holds_alternative<Asset>(param)) {
        const std::string name = std::filesystem::path(std::get<std::string>(value)).filename();
        return message("{}: {}", title, name.empty() ? message("none") : name);
    }
    if (const auto lens = std::holds_alternative<Lens>(param) ? LensProfile::from(value) : std::nullopt) {
        if (lens->choice == LensProfile::none)
            return message("{}: {}", title, message("none"));
        return lens->name.empty() ? "" : message("{}: {}", title, lens->name);
    }
    if (const auto* grid = std::get_if<Grid>(&param)) {
        const auto& rows = std::get<NumberRows>(value);
        const auto preset = std::ranges::find(grid->presets, rows, &Grid::Preset::rows);
        return preset != grid->presets.end()
                   ? message("{}: {}", title, message(preset->title))
                   : message("{}: {} × {}", title, rows.front().size(), rows.size());
    }
    return {};
}

/// Names the shape, if only one has changed.
std::string maskStepTitle(const Values& mask, const std::string& subject) {
    Records changed = mask.records("shapes");
    std::erase_if(changed, standsForOthers);
    const ShapeType* type = changed.size() == 1 ? shapeTypeOf(*changed.front()) : nullptr;
    return message("{}, {}", subject, type ? message(type->title) : message("Mask"));
}

std::string spotsStepTitle(Records spots, const std::string& subject) {
    std::erase_if(spots, standsForOthers);
    if (spots.size() != 1)
        return spots.empty() ? message("{}, Delete", subject) : subject;
    const auto* mode = std::get_if<std::string>(spots.front()->find("mode"));
    return mode != nullptr && *mode == "clone" ? message("Clone") : message("Heal");
}

std::string setStepTitle(const Registry& registry, const HistoryStep& step, const std::string& subject) {
    const Module* module = registry.find(step.module);
    if (!module || step.complete || step.changes.size() != 1)
        return subject;
    if (const std::optional<Values>& mask = step.changes.front().mask)
        return maskStepTitle(*mask, subject);
    const Values& values = step.changes.front().values;
    const Param* param =
        std::distance(values.begin(), values.end()) == 1 ? module->param(values.begin()->first) : nullptr;
    if (!param)
        return subject;
    if (std::holds_alternative<Spots>(*param))
        return spotsStepTitle(values.records(keyOf(*param)), subject);

    // "Method" or a filter's "Size" alone says too little, and a copy has to be told from its original.
    const bool vague = std::holds_alternative<Choice>(*param) || std::holds_alternative<Asset>(*param) ||
                       (module->section == Section::Filters && !std::holds_alternative<Grid>(*param));
    std::string title = message(titleOf(*param));
    if (titleOf(*param) == module->title || (vague && module->params.size() == 1))
        title = subject;
    else if (vague || step.instance != step.module)
        title = message("{}, {}", subject, title);
    const std::string text = settingText(*param, title, values.begin()->second);
    return text.empty() ? subject : text;
}

} // namespace

void setDecimalMark(std::string mark) {
    decimalMark = std::move(mark);
}

std::string instanceTitle(const Registry& registry, std::string_view id, std::string_view name) {
    const Module* module = registry.find(id);
    std::string title = module ? message(module->title) : std::string(id);
    if (name == id)
        return title;
    if (name.starts_with(std::string(id) + "_"))
        return fmt::format("{} {}", title, name.substr(id.size() + 1));
    if (module != nullptr && module->section == Section::Masks)
        return std::string(name);
    return fmt::format("{} ({})", title, name);
}

std::string stepTitle(const Registry& registry, const HistoryStep& step) {
    const std::string subject = instanceTitle(registry, step.module, step.instance);
    switch (step.action) {
    case Action::Open:
        return message("Original");
    case Action::Set:
        return setStepTitle(registry, step, subject);
    case Action::Switch: {
        const auto change = std::ranges::find(step.changes, step.instance, &Change::name);
        return switchedText(subject, change != step.changes.end() && change->enabled.value_or(false));
    }
    case Action::Reset:
        return step.module.empty() ? message("Reset all") : message("Reset {}", subject);
    case Action::Duplicate:
        return message("Add {}", subject);
    case Action::Remove:
        return message("Remove {}", subject);
    case Action::Apply:
        if (!step.module.empty())
            return message("Rename to {}", subject);
        return step.preset.empty() ? message("Apply settings") : message("Preset: {}", step.preset);
    case Action::Outside:
        return message("Changed outside Calotype");
    case Action::Auto:
        return message("Auto");
    case Action::Unknown:
        break;
    }
    return step.module.empty() ? message("Change") : subject;
}

} // namespace calotype
