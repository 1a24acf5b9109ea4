#pragma once

#include <QMouseEvent>
#include <QPainter>

namespace calotype::gui {

/// Takes the canvas's left mouse button, and draws over the picture.
class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    virtual void paint(QPainter& painter) const = 0;
    /// Elsewhere, the mouse zooms and pans as it does without a tool.
    virtual bool takes(QPointF) const { return true; }
    virtual Qt::CursorShape cursorAt(QPointF position) const = 0;
    virtual void press(const QMouseEvent& event) = 0;
    virtual void drag(const QMouseEvent& event) = 0;
    // These two may end the tool's life.
    virtual void release(const QMouseEvent& event) = 0;
    virtual void doubleClick() {}
};

} // namespace calotype::gui
