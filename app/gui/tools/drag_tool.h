#pragma once

#include "app/gui/canvas/canvas_tool.h"
#include "engine/params/module.h"

#include <memory>
#include <optional>
#include <string>

namespace calotype::gui {

class Canvas;
class Editor;

/// Moves the sliders that govern a spot of the picture, as the user drags up or down from it.
class DragTool : public CanvasTool {
public:
    /// A drag of so many pixels takes a slider with the whole share from one end to the other.
    static constexpr double fullTravel = 400;

    DragTool(Editor& editor, Canvas& canvas, std::string instance);

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursorAt(QPointF) const override;
    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;

private:
    struct Mover {
        const Float* param;
        double share;
        double start;
    };
    struct Gesture {
        QPointF spot;
        double mouseY = 0;
        double rise = 0;
        bool released = false;
        std::optional<std::vector<Mover>>
            movers; ///< Once the picker has answered. The largest share is first.
    };

    std::vector<Mover> moversFor(const Values& shares) const;
    Values movedValues() const;
    void follow();

    Editor& editor_;
    Canvas& canvas_;
    std::string instance_;
    std::shared_ptr<Gesture> gesture_; ///< Shared, so that a late answer can tell that it is over.
};

} // namespace calotype::gui
