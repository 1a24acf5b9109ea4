#pragma once

#include "app/gui/canvas/canvas_tool.h"
#include "app/gui/editor/crop_values.h"
#include "engine/document/edit.h"

namespace calotype::gui {

class Canvas;
class Editor;

/// The crop's frame, over the whole canvas. Its edges resize it, its inside moves it, and the outside
/// turns the picture.
class CropTool : public CanvasTool {
public:
    /// The instance's module has a Box.
    CropTool(Editor& editor, Canvas& canvas, const std::string& instance);

    /// The edit to show under the frame. Moving the frame does not change it, so nothing is computed.
    Edit withoutCrop(Edit edit) const;
    /// The frame, in the canvas widget's coordinates.
    QRectF frame() const;

    void swapOrientation();
    /// Goes back, in a new step, to the crop that the tool started with.
    void revert();

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursorAt(QPointF position) const override;
    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void doubleClick() override;

private:
    struct Drag {
        enum class Kind { Resize, Move, Draw, Rotate, Line };
        Kind kind = Kind::Move;
        Grip grip;
        QLineF path; ///< From the press to the mouse.
        QPointF pivot;
        Edges crop;
        double angle = 0;
        bool moved = false;
    };

    const Values& values() const;
    CropBounds bounds() const;
    Edges crop() const;
    Point canvasPoint(QPointF position) const;
    Drag dragFrom(QPointF position) const;
    std::optional<double> ratio(bool lock) const;
    Edges drawn(std::optional<double> ratio) const;
    Values angleValues(double angle) const;
    void paintGuides(QPainter& painter) const;

    Editor& editor_;
    Canvas& canvas_;
    Instance start_;
    const Module& module_;
    const Box& box_;
    std::optional<Drag> drag_;
};

} // namespace calotype::gui
