#pragma once

#include "engine/render/timing.h"

#include <QWidget>

#include <deque>
#include <memory>

namespace calotype::gui {

/// What a whole frame cost.
struct FrameCost {
    bool exact = false;
    Timing timing;

    QColor color() const;
};

/// A bar for each recent frame, the newest on the right. The mouse and the arrow keys choose one.
class FrameGraph : public QWidget {
    Q_OBJECT

public:
    using Cost = std::shared_ptr<const FrameCost>;

    explicit FrameGraph(QWidget* parent);

    /// Paints nothing: update() when it is time.
    void add(FrameCost cost);
    void clear();
    const std::deque<Cost>& frames() const { return frames_; }

    /// The frame under the mouse, else the one that is held, else the newest. Null if there is none.
    Cost chosen() const;
    bool holdsChosen() const { return held_ && held_ == chosen(); }
    /// Of the frame with that index.
    QRect barOf(int index) const;

Q_SIGNALS:
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect plot() const;
    int firstShown() const;
    double ceilingMs() const;
    int levelOf(double ms, double ceiling) const;
    QRect barOf(int index, double ceiling) const;
    Cost frameAt(QPoint position) const;
    void choose(Cost hovered, Cost held);
    void paintLegend(QPainter& painter) const;

    std::deque<Cost> frames_;
    Cost hovered_;
    Cost held_;
};

} // namespace calotype::gui
