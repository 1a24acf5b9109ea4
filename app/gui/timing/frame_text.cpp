#include "app/gui/style/wording.h"
#include "app/gui/timing/timing_text.h"
#include "engine/document/names.h"

#include <algorithm>
#include <span>

namespace calotype::gui {

namespace {

using ModuleTimes = std::span<const ModuleTime>;

bool moduleRan(const ModuleTime& module) {
    return !module.cached && (module.ms > 0 || !module.region.empty());
}

/// The neighbours with which the module at `index` shares kernels, and those among them that had no work.
ModuleTimes fusedAround(ModuleTimes modules, std::size_t index) {
    const auto end = [&](int step) {
        std::optional<std::size_t> last;
        for (std::size_t at = index; at < modules.size(); at += step) {
            if (modules[at].fused)
                last = at;
            else if (moduleRan(modules[at]) || modules[at].cached)
                break;
        }
        return last;
    };
    const std::optional<std::size_t> first = end(-1);
    const std::optional<std::size_t> last = end(1);
    return first && last && *first < *last ? modules.subspan(*first, *last - *first + 1) : ModuleTimes();
}

double sumOfTimes(ModuleTimes modules) {
    double ms = 0;
    for (const ModuleTime& module : modules)
        ms += module.ms;
    return ms;
}

BarCell moduleNameCell(const Registry& registry, const ModuleTime& module, ModuleTimes group) {
    using enum BarCell::Bracket;
    const QString title = toQt(instanceTitle(registry, module.id, module.name));
    BarCell cell{title, moduleRan(module) ? theme::text : theme::faint, title};
    if (group.empty())
        return cell;
    cell.bracket = &module == &group.front() ? Top : Middle;
    if (&module == &group.back())
        cell.bracket = Bottom;
    return cell;
}

BarCell moduleTimeCell(const ModuleTime& module, ModuleTimes group, QColor color, double longest) {
    if (module.cached)
        return {TimingText::tr("cached"), theme::dim, TimingText::tr("Its result came from the cache.")};
    if (!moduleRan(module))
        return {TimingText::tr("no work"), theme::faint, TimingText::tr("It has no pixels to compute.")};
    BarCell cell{.text = TimingText::time(module.ms),
                 .bar = BarCell::Bar{module.ms / longest, color, module.transfers.ms / longest}};
    if (module.fused) {
        cell.text.prepend("≈ ");
        cell.tip =
            TimingText::tr("The modules in the bracket share kernels, which took %1. Each gets an equal "
                           "share of its kernel; Profile times them one by one.")
                .arg(TimingText::time(group.empty() ? module.ms : sumOfTimes(group)));
    }
    return cell;
}

BarCell transfersCell(const Transfers& transfers) {
    QStringList parts;
    if (transfers.bytesUp > 0)
        parts << "↑ " + TimingText::bytes(transfers.bytesUp);
    if (transfers.bytesDown > 0)
        parts << "↓ " + TimingText::bytes(transfers.bytesDown);
    if (parts.isEmpty())
        return {};
    return {parts.size() > 1 ? "↕ " + TimingText::bytes(transfers.bytesUp + transfers.bytesDown) : parts[0],
            transferColor, TimingText::tr("%1 in %2").arg(parts.join(", "), TimingText::time(transfers.ms))};
}

} // namespace

QString TimingText::time(double ms) {
    return ms >= 100 ? millisecondsText(ms) : tr("%1 ms").arg(numberText(ms, ms < 10 ? 2 : 1));
}

QString TimingText::bytes(std::size_t count) {
    const double mega = count / 1048576.0;
    if (mega >= 1000)
        return tr("%1 GB").arg(numberText(mega / 1024, 1));
    if (mega >= 0.1 || count == 0)
        return tr("%1 MB").arg(numberText(mega, mega < 10 && count > 0 ? 1 : 0));
    return tr("%1 kB").arg((count + 1023) / 1024);
}

BarRows TimingText::ofFrame(const Registry& registry, const FrameCost& frame) {
    BarRows table{
        .columns = {
            {tr("Module"), 18, 0, Qt::AlignLeft},
            {tr("Time"), 0, 9, Qt::AlignRight, tr("The blue end of a bar is the time of its transfers.")},
            {tr("Device"), 7, 0, Qt::AlignLeft},
            {tr("Region"), 11, 0, Qt::AlignRight, tr("Around all the pixels that it computed.")},
            {tr("Transfers"), 9, 0, Qt::AlignRight, tr("Pictures sent up to the device, and down from it.")},
            {tr("Memory"), 7, 0, Qt::AlignRight, tr("What it wrote to memory, summed over its tiles.")}}};
    const ModuleTimes modules = frame.timing.modules;
    double longest = 1e-6;
    for (const ModuleTime& module : modules)
        longest = std::max(longest, module.ms + module.transfers.ms);
    for (std::size_t index = 0; index < modules.size(); ++index) {
        const ModuleTime& module = modules[index];
        const ModuleTimes group = fusedAround(modules, index);
        const auto ifRan = [&](const QString& text) {
            return BarCell{moduleRan(module) ? text : QString(), theme::dim};
        };
        table.rows.push_back({moduleNameCell(registry, module, group),
                              moduleTimeCell(module, group, frame.color(), longest),
                              ifRan(module.device == DeviceKind::Cpu ? tr("CPU") : tr("OpenCL")),
                              ifRan(tr("%1 × %2").arg(module.region.width).arg(module.region.height)),
                              transfersCell(module.transfers),
                              ifRan(module.memoryBytes > 0 ? bytes(module.memoryBytes) : QString())});
    }
    return table;
}

QString TimingText::totals(const Timing& timing) {
    Transfers transfers;
    std::size_t memory = 0;
    for (const ModuleTime& module : timing.modules) {
        transfers.add(module.transfers);
        memory += module.memoryBytes;
    }
    QStringList parts{tr("Modules %1").arg(time(sumOfTimes(timing.modules)))};
    if (timing.uploads + timing.downloads > 0)
        parts << tr("Transfers %1 (%2 up, %3 down)")
                     .arg(time(transfers.ms))
                     .arg(timing.uploads)
                     .arg(timing.downloads);
    parts << tr("Wrote %1").arg(bytes(memory));
    if (timing.fallbacks > 0)
        parts.prepend(tr("OpenCL failed, and the CPU took over"));
    return parts.join("   ·   ");
}

} // namespace calotype::gui
