#include "app/gui/compare/side_choice.h"

#include "app/gui/editor/editor.h"
#include "app/gui/style/wording.h"
#include "engine/render/crash_guard.h"

namespace calotype::gui {

SideChoice::SideChoice(Editor& editor) : editor_(editor) {
    connect(&editor, &Editor::photoChanged, this, [this] { stepIds_ = {}; });
    connect(&editor, &Editor::historyChanged, this, [this] {
        if (ofDevices_ || stepIds_[0].isEmpty())
            return;
        mendSteps();
        Q_EMIT changed();
    });
}

std::vector<Candidate> SideChoice::candidates() const {
    return ofDevices_ ? devices_ : stepCandidates(*editor_.document());
}

void SideChoice::useDevices(bool orElseSteps) {
    ofDevices_ = true;
    orElseSteps_ = orElseSteps;
    if (devices_.empty())
        listDevices();
    Q_EMIT changed();
}

void SideChoice::insistOnDevices() {
    insisted_ = true;
    useDevices(false);
}

void SideChoice::useSteps() {
    ofDevices_ = orElseSteps_ = false;
    mendSteps();
    Q_EMIT changed();
}

void SideChoice::useStep(const QString& id) {
    stepIds_ = {id, currentEditId};
    useSteps();
}

void SideChoice::choose(std::size_t side, const QString& id) {
    SideIds& chosen = ofDevices_ ? deviceIds_ : stepIds_;
    if (chosen.at(1 - side) == id)
        chosen.at(1 - side) = chosen.at(side);
    chosen.at(side) = id;
    Q_EMIT changed();
}

void SideChoice::swap() {
    choose(0, QString(ids()[1]));
}

void SideChoice::mendSteps() {
    const Document& document = *editor_.document();
    if (stepIds_[0].isEmpty()) {
        const std::vector<Snapshot> snapshots = document.history().snapshots();
        stepIds_ = {toQt(snapshots.empty() ? document.history().steps().front().id : snapshots.back().id),
                    currentEditId};
    }
    const std::vector<Candidate> steps = stepCandidates(document);
    for (QString& id : stepIds_) {
        if (std::ranges::count(steps, id, &Candidate::id) == 0)
            id = stepBehind(document, id);
    }
}

void SideChoice::listDevices() {
    obstacle_.reset();
    background_.runInstead([this, insisted = insisted_, listing = ++listings_] {
        const std::optional<std::string> crash = insisted ? std::nullopt : lastDriverCrash();
        post(this,
             [this, listing, crash, devices = crash ? std::vector<OpenClDeviceInfo>() : listOpenClDevices()] {
                 if (listing == listings_)
                     adoptDevices(devices, crash);
             });
    });
}

void SideChoice::adoptDevices(const std::vector<OpenClDeviceInfo>& devices,
                              const std::optional<std::string>& crash) {
    const auto isUsable = [](const OpenClDeviceInfo& device) {
        return device.problem.empty();
    };
    if (std::ranges::any_of(devices, isUsable)) {
        devices_ = deviceCandidates(devices);
        deviceIds_ = {devices_.front().id,
                      devices_.at(*chooseOpenClDevice({DeviceChoice::Kind::OpenCl}, devices) + 1).id};
    } else if (crash) {
        obstacle_ = {tr("OpenCL is off after a crash"), toQt(*crash)};
    } else {
        QStringList causes{tr("Install your GPU’s OpenCL driver, and start Calotype again.")};
        for (const OpenClDeviceInfo& device : devices)
            causes << tr("%1: %2").arg(toQt(device.name), toQt(device.problem));
        obstacle_ = {tr("There is no OpenCL device to compare with"), causes.join('\n')};
    }
    if (obstacle_ && ofDevices_ && orElseSteps_) {
        ofDevices_ = false;
        mendSteps();
    }
    Q_EMIT changed();
}

} // namespace calotype::gui
