#pragma once

#include "app/gui/canvas/canvas_tool.h"

namespace calotype::gui {

class PictureView;

/// The line between the two sides of a split picture, which the user drags.
class Divider : public CanvasTool {
public:
    explicit Divider(PictureView& picture) : picture_(picture) {}

    /// In the widget's coordinates. It stays on the visible picture.
    double position() const;
    void moveBy(double distance) { moveTo(position() + distance); }

    void paint(QPainter& painter) const override;
    bool takes(QPointF mouse) const override;
    Qt::CursorShape cursorAt(QPointF) const override { return Qt::SplitHCursor; }
    void press(const QMouseEvent& event) override { grip_ = event.position().x() - position(); }
    void drag(const QMouseEvent& event) override { moveTo(event.position().x() - grip_); }
    void release(const QMouseEvent&) override {}
    void doubleClick() override;

private:
    QRectF seen() const;
    void moveTo(double x);

    PictureView& picture_;
    double share_ = 0.5; ///< Of the widget's width.
    double grip_ = 0;
};

} // namespace calotype::gui
