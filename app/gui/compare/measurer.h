#pragma once

#include "app/gui/canvas/layers.h"
#include "app/gui/compare/pairing.h"
#include "app/gui/compare/pool.h"
#include "engine/lab/comparison.h"

namespace calotype::gui {

/// A pairing, and the part of it that is on the screen.
struct CompareJob {
    std::shared_ptr<const Pairing> pairing;
    Geometry geometry; ///< At full size.
    std::optional<Size> fitInside;
    Size scaled;  ///< The whole picture in that box.
    Rect visible; ///< In that.

    /// The full-size pixels that are visible.
    Rect covered() const { return pixelsUnder(visible, scaled, geometry.resultSize()); }
    bool sameAs(const CompareJob& other) const {
        return pairing == other.pairing && scaled == other.scaled && visible == other.visible;
    }
};

/// Of every full-size pixel that a job covers.
struct Figures {
    Difference difference; ///< Its worst pixel counts from the whole picture's corner.
    std::array<double, 2> ms{};
    bool ofAngles = false;
};

/// What a job gives. Copies share the pixels.
struct Compared {
    CompareJob job;
    std::array<Layer, 2> sides;
    PixelBuffer errors;
    Layer heat;
    double gain = 0; ///< That `heat` has.
    // A draft has neither of these.
    std::optional<Figures> figures;
    std::shared_ptr<const std::vector<PixelPair>> worst; ///< For each of `errors`, by rows.

    void colorErrors(double newGain);
};

struct ModuleFigures {
    std::vector<ModuleDifference> modules;
    Rect region; ///< That they were measured in.
};

/// Does the compare view's work on two devices. Its calls wait, and throw as Comparer's do.
class Measurer {
public:
    Measurer(const Registry& registry, const SideIds& devices, const RendererOptions& options);

    /// Quick, since it scales down first and caches the input of the instance `focus`.
    Compared draft(const CompareJob& job, const std::string& focus, const RenderMonitor& monitor);
    /// At full size, in bands that bound the memory.
    Compared measure(const CompareJob& job, const RenderMonitor& monitor);
    /// Each module takes several renders, so this keeps to the pixels around the worst.
    ModuleFigures measureModules(const CompareJob& job, const Figures& figures, const RenderMonitor& monitor);

private:
    Compared forScreen(const CompareJob& job, const std::array<PixelBuffer, 2>& pictures, PixelBuffer errors);

    const Registry& registry_;
    std::shared_ptr<const OutputSpace> linearSrgb_;
    Comparer comparer_;
    std::array<Renderer, 2> drafters_;
    Renderer encoder_; ///< Into the screen's colours.
};

} // namespace calotype::gui
