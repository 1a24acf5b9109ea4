#include "app/gui/style/wording.h"
#include "app/gui/timing/timing_text.h"
#include "engine/document/names.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace calotype::gui {

namespace {

/// What a row shows of a device.
using ProfileFigure = std::function<std::optional<Spread>(const DeviceProfile&)>;

ProfileFigure figureOfModule(const std::string& name) {
    return [name](const DeviceProfile& profile) -> std::optional<Spread> {
        const std::vector<ModuleTime>& modules = profile.timing.modules;
        const auto found = std::ranges::find(modules, name, &ModuleTime::name);
        if (found == modules.end() || found->ms <= 0)
            return {};
        return profile.modules[found - modules.begin()];
    };
}

std::optional<Spread> figureOfTransfers(const DeviceProfile& profile) {
    return profile.transfers.median > 0 ? std::optional(profile.transfers) : std::nullopt;
}

struct ProfileRow {
    BarCell heading;
    ProfileFigure figure;

    std::optional<Spread> of(const DeviceOutcome& device) const {
        return device.figures ? figure(*device.figures) : std::nullopt;
    }
};

/// All devices' bars have one scale. The slowest run is left out of it, since it may be far out.
double longestOf(const std::vector<ProfileRow>& rows, const std::vector<DeviceOutcome>& devices) {
    double longest = 1e-6;
    for (const ProfileRow& row : rows) {
        for (const DeviceOutcome& device : devices) {
            const Spread spread = row.of(device).value_or(Spread());
            longest = std::max(longest, spread.median + spread.deviation);
        }
    }
    return longest;
}

/// The time, and its spread.
std::array<BarCell, 2> deviceCells(const DeviceOutcome& device, const std::optional<Spread>& spread,
                                   double longest) {
    if (!device.problem.isEmpty())
        return {BarCell{TimingText::tr("failed"), failureColor,
                        device.details.isEmpty() ? device.problem : device.details.left(1000)}};
    if (!spread)
        return {};
    const QString tip =
        TimingText::tr("The median. Runs took from %1 to %2, and half of them were within %3 of it.")
            .arg(TimingText::time(spread->least), TimingText::time(spread->most),
                 TimingText::time(spread->deviation));
    const BarCell::Bar bar{.length = spread->median / longest,
                           .color =
                               device.choice.kind == DeviceChoice::Kind::Cpu ? theme::faint : theme::accent,
                           .whisker = std::pair(spread->least / longest, spread->most / longest)};
    return {BarCell{TimingText::time(spread->median), theme::text, tip, bar},
            BarCell{TimingText::tr("± %1%").arg(qRound(100 * spread->deviation / spread->median)), theme::dim,
                    tip}};
}

BarCell speedUpCell(const std::optional<Spread>& onCpu, const std::optional<Spread>& onDevice) {
    if (!onCpu || !onDevice)
        return {};
    const double factor = onCpu->median / onDevice->median;
    const int decimals = std::clamp(1 - std::floor(std::log10(factor)), 0.0, 4.0); // Two digits count.
    return {TimingText::tr("%1×").arg(numberText(factor, decimals)),
            factor > 1 ? theme::accent : theme::text};
}

void addProfileRows(BarRows& table, const std::vector<ProfileRow>& rows,
                    const std::vector<DeviceOutcome>& devices) {
    const double longest = longestOf(rows, devices);
    for (const ProfileRow& row : rows) {
        std::vector<BarCell>& cells = table.rows.emplace_back(1, row.heading);
        for (const DeviceOutcome& device : devices) {
            std::ranges::copy(deviceCells(device, row.of(device), longest), std::back_inserter(cells));
            if (&device != &devices.front())
                cells.push_back(speedUpCell(row.of(devices.front()), row.of(device)));
        }
    }
}

} // namespace

BarRows TimingText::ofProfile(const Registry& registry, const std::vector<DeviceOutcome>& devices) {
    if (devices.empty())
        return {};
    BarRows table{.columns = {{tr("Module"), 20, 0, Qt::AlignLeft}}};
    for (const DeviceOutcome& device : devices) {
        table.columns.push_back({device.name, 0, 9, Qt::AlignRight, device.name});
        table.columns.push_back({{}, 7, 0, Qt::AlignLeft});
        if (&device != &devices.front())
            table.columns.push_back(
                {tr("Speed-up"), 9, 0, Qt::AlignRight, tr("The CPU's time over this device's.")});
    }
    addProfileRows(table,
                   {{{tr("All, warm"), theme::bright,
                      tr("The whole pipeline as it normally runs, with shared kernels and with transfers.")},
                     &DeviceProfile::warm},
                    {{tr("All, cold"), theme::bright,
                      tr("The same on a device that has yet to load its kernels and allocate its memory.")},
                     &DeviceProfile::cold}},
                   devices);
    table.summaryRows = std::ssize(table.rows);

    const auto done =
        std::ranges::find_if(devices, [](const auto& device) { return device.figures != nullptr; });
    if (done == devices.end())
        return table;
    std::vector<ProfileRow> rows;
    for (const ModuleTime& module : done->figures->timing.modules)
        rows.push_back(
            {{toQt(instanceTitle(registry, module.id, module.name))}, figureOfModule(module.name)});
    rows.push_back({{tr("Transfers"), transferColor}, figureOfTransfers});
    std::erase_if(rows, [&](const ProfileRow& row) {
        return std::ranges::none_of(devices, [&](const auto& device) { return row.of(device).has_value(); });
    });
    addProfileRows(table, rows, devices);
    return table;
}

} // namespace calotype::gui
