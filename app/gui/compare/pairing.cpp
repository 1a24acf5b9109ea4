#include "app/gui/compare/pairing.h"

#include "app/gui/style/wording.h"
#include "engine/document/document.h"
#include "engine/document/names.h"

#include <QCoreApplication>

#include <ranges>

namespace calotype::gui {

namespace {

struct PairingWords {
    Q_DECLARE_TR_FUNCTIONS(Pairing)
};

QString candidateTitle(const std::vector<Candidate>& candidates, const QString& id) {
    const auto found = std::ranges::find(candidates, id, &Candidate::id);
    return found == candidates.end() ? id : found->title;
}

Edit editOfCandidate(const Document& document, const QString& id) {
    if (id == currentEditId)
        return document.edit();
    return completeEdit(document.registry(), *document.photo(),
                        document.history().editAt(stepBehind(document, id).toStdString()));
}

QPolygonF frameWithin(const Geometry& inner, const Geometry& outer) {
    const Rect from = inner.frame();
    const Rect to = outer.frame();
    QPolygonF corners;
    for (const QPointF corner : QPolygonF(QRectF(from.x, from.y, from.width, from.height))) {
        const Point at = outer.toCanvas(inner.toSensor({corner.x(), corner.y()}));
        corners << QPointF((at.x - to.x) / to.width, (at.y - to.y) / to.height);
    }
    return corners;
}

/// Pixels can be compared only where they line up, so A takes B's crop, turns and size.
void lineUp(const Registry& registry, Pairing& pairing) {
    const Geometry own = geometryOf(registry, pairing.request(0));
    const Geometry shared = geometryOf(registry, pairing.request(1));
    const auto shapes = [&](const Instance& instance) {
        const Module* module = registry.find(instance.id);
        return module != nullptr && module->shape != nullptr;
    };
    std::vector<Instance>& instances = pairing.sides[0].edit.instances;
    std::erase_if(instances, shapes);
    std::ranges::copy_if(pairing.sides[1].edit.instances, std::back_inserter(instances), shapes);

    if (own.frame() != shared.frame() || own.sensorFromCanvas() != shared.sensorFromCanvas()) {
        pairing.frameOfA = frameWithin(own, shared);
        pairing.note = PairingWords::tr("Both are shown in B’s crop. A’s own is dashed.");
    } else if (own.resultSize() != shared.resultSize()) {
        pairing.note = PairingWords::tr("Both are shown at B’s size.");
    }
}

} // namespace

std::vector<Candidate> deviceCandidates(const std::vector<OpenClDeviceInfo>& devices) {
    std::vector<Candidate> candidates{{.id = "cpu", .title = toQt(cpuDeviceName())}};
    for (const OpenClDeviceInfo& device : devices) {
        const std::size_t index = candidates.size() - 1;
        const bool hasTwin = std::ranges::count(devices, device.name, &OpenClDeviceInfo::name) > 1;
        const QString kind = hasTwin ? QString("OpenCL %1").arg(index) : QString("OpenCL");
        candidates.push_back({.id = QString("opencl:%1").arg(index),
                              .title = PairingWords::tr("%1: %2").arg(kind, toQt(device.name)),
                              .tip = toQt(device.problem.empty() ? device.driverLabel() : device.problem),
                              .usable = device.problem.empty()});
    }
    return candidates;
}

std::vector<Candidate> stepCandidates(const Document& document) {
    const History& history = document.history();
    std::vector<Candidate> candidates{{.id = currentEditId,
                                       .title = PairingWords::tr("Current"),
                                       .tip = PairingWords::tr("Follows the sliders and the history")}};
    const std::vector<Snapshot> snapshots = history.snapshots();
    for (const Snapshot& snapshot : snapshots | std::views::reverse)
        candidates.push_back({.id = toQt(snapshot.id), .title = toQt(snapshot.name), .isSnapshot = true});
    // Numbered, since many steps have the same title.
    std::size_t number = history.steps().size();
    for (const HistoryStep& step : history.steps() | std::views::reverse) {
        const QString title = toQt(stepTitle(document.registry(), step));
        candidates.push_back(
            {.id = toQt(step.id), .title = --number == 0 ? title : QString("%1. %2").arg(number).arg(title)});
    }
    return candidates;
}

Pairing pairDevices(const RenderRequest& shown, const std::vector<Candidate>& candidates,
                    const SideIds& ids) {
    const auto side = [&](const QString& id) {
        return Pairing::Side{.device = id, .edit = shown.edit, .title = candidateTitle(candidates, id)};
    };
    return {.photo = shown.photo,
            .screen = shown.space,
            .sides = {side(ids[0]), side(ids[1])},
            .ofDevices = true};
}

Pairing pairSteps(const RenderRequest& shown, const Document& document,
                  const std::vector<Candidate>& candidates, const SideIds& ids) {
    const auto side = [&](const QString& id) {
        return Pairing::Side{.edit = editOfCandidate(document, id), .title = candidateTitle(candidates, id)};
    };
    Pairing pairing{.photo = document.photo(), .screen = shown.space, .sides = {side(ids[0]), side(ids[1])}};
    lineUp(document.registry(), pairing);
    return pairing;
}

QString stepBehind(const Document& document, const QString& id) {
    const std::vector<Snapshot>& records = document.history().snapshotRecords();
    const auto found = std::ranges::find(records, id.toStdString(), &Snapshot::id);
    return found == records.end() ? id : toQt(found->step);
}

} // namespace calotype::gui
