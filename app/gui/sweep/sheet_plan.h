#pragma once

#include "app/gui/sweep/contact_sheet.h"
#include "app/gui/sweep/sweep_job.h"

namespace calotype::gui {

class Canvas;
class Editor;

/// All that decides what a contact sheet shows.
struct SheetPlan {
    Sweep sweep;
    SweepReference reference;
    ContactSheet::Shape shape;
    int magnification = 1;

    /// With their titles, and as yet no pictures.
    std::vector<ContactSheet::Cell> cells() const;
    bool operator==(const SheetPlan&) const = default;
};

/// Each cell shows what the canvas does. From 100% on, that is as much of its middle as fits.
SheetPlan planSheet(const Editor& editor, const Canvas& canvas, const ContactSheet& sheet,
                    const std::vector<SweepAxis>& axes, const SweepReference& reference);

} // namespace calotype::gui
