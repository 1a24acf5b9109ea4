#include "engine/lab/sweep.h"

#include "engine/core/error.h"
#include "engine/lab/sweep_scoring.h"

#include <algorithm>
#include <cmath>

namespace calotype {

namespace {

bool isSwept(const Sweep& sweep, std::string_view instance) {
    return std::ranges::find(sweep.axes, instance, &SweepAxis::instance) != sweep.axes.end();
}

std::string firstSwept(const Registry& registry, const Sweep& sweep) {
    for (const Module* module : registry) {
        for (const Instance& instance : sweep.edit.instances) {
            if (instance.id == module->id && isSwept(sweep, instance.name))
                return instance.name;
        }
    }
    return {};
}

void checkSweep(const Registry& registry, const Sweep& sweep, Size whole) {
    for (const SweepAxis& axis : sweep.axes) {
        const Instance* instance = sweep.edit.find(axis.instance);
        if (!instance || instance->id != axis.module->id || !axis.module->appliesTo(*sweep.photo))
            throw UsageError(message("{} does not apply to this photo", axis.instance));
    }
    const Edit first = cellEdit(sweep, 0);
    for (const SweepAxis& axis : sweep.axes) {
        if (const Module* other = replacementOf(registry, first, axis.module->id))
            throw UsageError(message("{} rests while {} is on, so a sweep would show nothing",
                                     message(axis.module->title), message(other->title)));
    }
    if (const auto& area = sweep.area; area && (area->empty() || !Rect::of(whole).contains(*area)))
        throw UsageError(message("the region {},{},{},{} does not lie inside the result, which is {}x{}",
                                 area->x, area->y, area->width, area->height, whole.width, whole.height));
}

/// A swept crop or size changes the result under the area, which then keeps its size and its middle.
Rect areaInOtherResult(Rect area, Size from, Size to) {
    const auto start = [](int first, int length, int before, int after) {
        const double middle = (first + length / 2.0) * after / before;
        return std::clamp(static_cast<int>(std::lround(middle - length / 2.0)), 0,
                          std::max(after - length, 0));
    };
    return {start(area.x, area.width, from.width, to.width),
            start(area.y, area.height, from.height, to.height), std::min(area.width, to.width),
            std::min(area.height, to.height)};
}

RenderRequest framedForCell(const Registry& registry, const Sweep& sweep, RenderRequest request, Size whole) {
    const Size own = geometryOf(registry, request).resultSize();
    request.space = sweep.space;
    request.format = sweep.format;
    if (!sweep.area || *sweep.area == Rect::of(whole)) {
        request.fitInside = sweep.cellSize;
        return request;
    }
    const Rect area = areaInOtherResult(*sweep.area, whole, own);
    const Size shown = fitInside(area.size(), *sweep.cellSize);
    if (shown != area.size()) {
        const auto scaled = [](int length, int part, int shownPart) {
            return static_cast<int>(std::ceil(static_cast<double>(length) * shownPart / part));
        };
        request.fitInside = {scaled(own.width, area.width, shown.width),
                             scaled(own.height, area.height, shown.height)};
    }
    const Size result = geometryOf(registry, request).resultSize();
    const Rect about = scaledArea(area, own, result);
    request.region = areaInOtherResult({about.x, about.y, shown.width, shown.height}, result, result);
    return request;
}

std::optional<double> sweptTime(const Sweep& sweep, const Timing& timing) {
    std::optional<double> ms;
    for (const ModuleTime& time : timing.modules) {
        if (isSwept(sweep, time.name) && !time.cached)
            ms = ms.value_or(0) + time.ms;
    }
    return ms;
}

} // namespace

int cellCount(std::span<const SweepAxis> axes) {
    int count = 1;
    for (const SweepAxis& axis : axes)
        count *= static_cast<int>(axis.values.size());
    return count;
}

std::vector<Value> cellValues(std::span<const SweepAxis> axes, int cell) {
    std::vector<Value> values;
    for (const SweepAxis& axis : axes) {
        values.push_back(axis.values[cell % axis.values.size()]);
        cell /= static_cast<int>(axis.values.size());
    }
    return values;
}

Edit cellEdit(const Sweep& sweep, int cell) {
    Edit edit = sweep.edit;
    const std::vector<Value> values = cellValues(sweep.axes, cell);
    for (std::size_t i = 0; i < values.size(); ++i) {
        Instance& instance = *edit.find(sweep.axes[i].instance);
        instance.enabled = true;
        instance.values.set(keyOf(*sweep.axes[i].param), values[i]);
    }
    return edit;
}

std::vector<Change> cellPreset(const Sweep& sweep, int cell) {
    std::vector<Change> changes = wholeChanges(cellEdit(sweep, cell));
    std::erase_if(changes, [&](const Change& change) { return !isSwept(sweep, change.name); });
    return changes;
}

void runSweep(const Registry& registry, Renderer& renderer, const Sweep& sweep,
              const std::function<void(SweepCell)>& arrived, const RenderMonitor& monitor) {
    const RenderRequest base{.photo = sweep.photo,
                             .edit = sweep.edit,
                             .space = outputSpace("srgb"),
                             .purpose = Purpose::Preview,
                             .focus = firstSwept(registry, sweep)};
    const Size whole = geometryOf(registry, base).resultSize();
    checkSweep(registry, sweep, whole);
    const RenderMonitor each{.cancelled = monitor.cancelled};
    std::optional<SweepScoring> scoring;
    if (sweep.reference)
        scoring.emplace(registry, renderer, sweep, base, each);
    const auto requestOf = [&](int cell) {
        RenderRequest request = base;
        request.edit = cellEdit(sweep, cell);
        return request;
    };

    const int count = cellCount(sweep.axes);
    const Size area = sweep.area.value_or(Rect::of(whole)).size();
    const bool drafts = sweep.draftsFirst && sweep.cellSize && fitInside(area, *sweep.cellSize) != area;
    for (int index = 0; drafts && index < count; ++index) {
        each.check();
        RenderRequest request = framedForCell(registry, sweep, requestOf(index), whole);
        request.purpose = Purpose::Draft;
        arrived({.index = index, .draft = true, .pixels = renderer.render(request, each).pixels});
    }
    if (scoring)
        scoring->renderReference();
    for (int index = 0; index < count; ++index) {
        each.check();
        SweepCell cell{.index = index};
        if (sweep.cellSize) {
            Rendered shown = renderer.render(framedForCell(registry, sweep, requestOf(index), whole), each);
            cell.pixels = std::move(shown.pixels);
            cell.timing = std::move(shown.timing);
        }
        if (scoring) {
            Timing bands;
            cell.score = scoring->score(requestOf(index), bands);
            if (!sweep.cellSize)
                cell.timing = std::move(bands);
        }
        cell.ms = sweptTime(sweep, cell.timing);
        arrived(std::move(cell));
        if (monitor.progress)
            monitor.progress((index + 1.0) / count);
    }
}

} // namespace calotype
