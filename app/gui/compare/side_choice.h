#pragma once

#include "app/gui/compare/pairing.h"
#include "app/gui/editor/background.h"

#include <QObject>

namespace calotype::gui {

class Editor;

/// Which two devices or steps are compared, and what else could be.
class SideChoice : public QObject {
    Q_OBJECT

public:
    /// Why there are no devices to compare.
    struct Obstacle {
        QString title;
        QString cause;
    };

    explicit SideChoice(Editor& editor);

    /// The first time, this loads the drivers in the background. If none has a device, `orElseSteps` has
    /// steps compared.
    void useDevices(bool orElseSteps);
    void useSteps();
    /// A step or snapshot, against the current edit.
    void useStep(const QString& id);
    /// Loads the drivers, even after a crash in one.
    void insistOnDevices();
    /// If that is the other side, the two change places.
    void choose(std::size_t side, const QString& id);
    void swap();

    bool ofDevices() const { return ofDevices_; }
    std::vector<Candidate> candidates() const;
    const SideIds& ids() const { return ofDevices_ ? deviceIds_ : stepIds_; }
    /// Null while the devices are being looked for, and if there are some.
    const Obstacle* obstacle() const { return obstacle_ ? &*obstacle_ : nullptr; }
    /// Whether steps are compared for want of a device.
    bool madeDo() const { return orElseSteps_ && !ofDevices_; }

Q_SIGNALS:
    void changed();

private:
    void listDevices();
    void adoptDevices(const std::vector<OpenClDeviceInfo>& devices, const std::optional<std::string>& crash);
    /// Puts other steps in the place of those that are not, or no longer, in the history.
    void mendSteps();

    Editor& editor_;
    bool ofDevices_ = false;
    bool orElseSteps_ = false;
    bool insisted_ = false;
    std::vector<Candidate> devices_;
    std::optional<Obstacle> obstacle_;
    SideIds deviceIds_;
    SideIds stepIds_;
    std::uint64_t listings_ = 0;
    Background background_;
};

} // namespace calotype::gui
