#pragma once

#include "app/gui/timing/bar_table.h"
#include "app/gui/timing/frame_graph.h"
#include "app/gui/timing/profiler.h"

#include <QCoreApplication>

namespace calotype::gui {

/// Puts timings into words and bars.
struct TimingText {
    /// A row for each module.
    static BarRows ofFrame(const Registry& registry, const FrameCost& frame);
    /// Where the frame's time went.
    static QString totals(const Timing& timing);
    /// A row for the whole pipeline and for each module, and columns for each device.
    static BarRows ofProfile(const Registry& registry, const std::vector<DeviceOutcome>& devices);

    /// With a decimal more than millisecondsText(), since modules take microseconds on a GPU.
    static QString time(double ms);
    static QString bytes(std::size_t count);

    Q_DECLARE_TR_FUNCTIONS(TimingText)
};

} // namespace calotype::gui
