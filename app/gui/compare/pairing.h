#pragma once

#include "engine/render/devices.h"
#include "engine/render/request.h"

#include <QPolygonF>
#include <QString>

#include <array>

namespace calotype {
class Document;
}

namespace calotype::gui {

/// Something that a side can show: a device, a step, a snapshot or the current edit.
struct Candidate {
    QString id; ///< A device's is as DeviceChoice::parse() reads it.
    QString title;
    QString tip;
    bool isSnapshot = false;
    bool usable = true;

    bool operator==(const Candidate&) const = default;
};

/// The ids of side A and side B.
using SideIds = std::array<QString, 2>;
inline constexpr const char* currentEditId = "current";

/// What is compared, apart from zoom and region.
struct Pairing {
    struct Side {
        QString device = "cpu";
        Edit edit;
        QString title;

        bool operator==(const Side&) const = default;
    };

    std::shared_ptr<const Photo> photo;
    std::shared_ptr<const OutputSpace> screen;
    std::array<Side, 2> sides;
    bool ofDevices = false;
    /// If A has another crop than B, in which both are shown: its corners, in fractions of the picture.
    QPolygonF frameOfA;
    QString note; ///< What the user should know about the sides.

    /// At full size.
    RenderRequest request(std::size_t side) const { return {.photo = photo, .edit = sides.at(side).edit}; }
    bool operator==(const Pairing&) const = default;
};

/// The CPU, and then the OpenCL devices.
std::vector<Candidate> deviceCandidates(const std::vector<OpenClDeviceInfo>& devices);
/// The current edit, the snapshots and the steps, the newest first.
std::vector<Candidate> stepCandidates(const Document& document);

/// `shown` is the canvas's request. The ids must be among the candidates.
Pairing pairDevices(const RenderRequest& shown, const std::vector<Candidate>& candidates, const SideIds& ids);
Pairing pairSteps(const RenderRequest& shown, const Document& document,
                  const std::vector<Candidate>& candidates, const SideIds& ids);

/// The step that a snapshot names, or named until it was removed. Any other id stays as it is.
QString stepBehind(const Document& document, const QString& id);

} // namespace calotype::gui
