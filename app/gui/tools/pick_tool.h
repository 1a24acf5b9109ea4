#pragma once

#include "app/gui/canvas/canvas_tool.h"
#include "engine/render/renderer.h"

#include <optional>
#include <string>

namespace calotype::gui {

class Canvas;
class Editor;

/// Sets an instance's values from a click on the picture, or from a dragged box.
class PickTool : public CanvasTool {
public:
    PickTool(Editor& editor, Canvas& canvas, std::string instance);

    /// What a picker reads of `area`, which is as pick() takes it.
    static RenderRequest requestFor(const Editor& editor, const Canvas& canvas, std::optional<QRectF> area);
    /// One pixel alone would be mostly noise.
    static QRectF atLeastASpot(QRectF box);

    /// `area` is in the canvas's coordinates. Without it, the picker reads the whole picture.
    void pick(std::optional<QRectF> area);

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursorAt(QPointF) const override { return Qt::CrossCursor; }
    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;

private:
    Editor& editor_;
    Canvas& canvas_;
    std::string instance_;
    std::optional<QRectF> box_;
};

} // namespace calotype::gui
