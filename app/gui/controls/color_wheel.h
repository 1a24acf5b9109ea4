#pragma once

#include "app/gui/controls/control.h"
#include "engine/params/param.h"

#include <optional>

namespace calotype::gui {

/// A hue and its strength, as one point in a disc. Red is on the right, and hues rise anticlockwise.
class ColorWheel : public Control {
    Q_OBJECT

public:
    /// A double click returns to `initial`.
    ColorWheel(Float hue, Float radius, const Values& initial, QWidget* parent);

    /// `strength` runs from 0 to 1.
    static QColor colorAt(double hue, double strength);

    void display(const Values& values, bool active) override;
    bool bringUp(std::string_view key) override { return key == hue_.key || key == radius_.key; }
    /// Where the handle is at those values.
    QPointF handleAt(double hue, double radius) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Tint {
        double hue = 0;
        double radius = 0;
        bool operator==(const Tint&) const = default;
    };
    struct Drag {
        QPointF mouse;
        QPointF handle; ///< Before rounding, and before it is kept in the disc.
        bool moved = false;
    };

    QPointF center() const { return QRectF(rect()).center(); }
    Tint tintIn(const Values& values) const;
    void paintDisc(QPainter& painter) const;
    void moveHandle(QPointF to, bool keepHue);
    void change(Tint tint);

    Float hue_;
    Float radius_;
    Tint initial_;
    Tint tint_;
    bool active_ = true;
    std::optional<Drag> drag_;
};

} // namespace calotype::gui
