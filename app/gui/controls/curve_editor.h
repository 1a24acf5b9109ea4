#pragma once

#include "app/gui/controls/control.h"
#include "engine/params/param.h"

#include <optional>
#include <vector>

class QButtonGroup;

namespace calotype::gui {

/// Edits one of several curves at a time, over the histogram.
class CurveEditor : public Control {
    Q_OBJECT

public:
    CurveEditor(const std::vector<Curve>& curves, QWidget* parent);

    void display(const Values& values, bool active) override;
    void setHistogram(const Histogram& histogram) override;
    bool bringUp(std::string_view key) override;
    /// Where a point of a curve is drawn.
    QPointF pointAt(double x, double y) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Channel {
        Curve param;
        NumberRows points;
    };
    struct Drag {
        QPointF mouse;
        QPointF point; ///< Where the point would be if nothing held it back.
        bool moved = false;
    };

    Channel& channel();
    QRectF plot() const;
    std::optional<int> pointNear(QPointF position);
    std::optional<int> addPoint(QPointF position);
    void removePoint(QPointF position);
    void movePoint(QPointF to);
    void announce();
    void paintBackground(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Channel& curve, bool chosen) const;

    std::vector<Channel> channels_;
    QButtonGroup* buttons_;
    Histogram histogram_{};
    bool active_ = true;
    std::optional<int> point_; ///< Under the mouse, dragged, or chosen by key.
    std::optional<Drag> drag_;
};

} // namespace calotype::gui
