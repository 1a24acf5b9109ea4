#include "app/gui/timing/frame_graph.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace calotype::gui {

namespace {

constexpr int framePitch = 4;
constexpr std::size_t framesKept = 400;

} // namespace

QColor FrameCost::color() const {
    return exact ? theme::accent : theme::dim;
}

FrameGraph::FrameGraph(QWidget* parent) : QWidget(parent) {
    setFont(theme::smallFont());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumWidth(130);
    setAccessibleName(tr("Recent frames"));
    setToolTip(plainTip(tr("Point at a frame to see its modules. Click to hold it, and again to let go; the "
                           "arrow keys then go from frame to frame.")));
}

void FrameGraph::add(FrameCost cost) {
    frames_.push_back(std::make_shared<const FrameCost>(std::move(cost)));
    if (frames_.size() > framesKept)
        frames_.pop_front();
}

void FrameGraph::clear() {
    frames_.clear();
    hovered_ = held_ = nullptr;
}

FrameGraph::Cost FrameGraph::chosen() const {
    if (hovered_ || held_)
        return hovered_ ? hovered_ : held_;
    return frames_.empty() ? nullptr : frames_.back();
}

QRect FrameGraph::plot() const {
    return rect().adjusted(fontMetrics().horizontalAdvance("0000") + 6, fontMetrics().height() + 14, -5, -5);
}

int FrameGraph::firstShown() const {
    return std::max<int>(std::ssize(frames_) - plot().width() / framePitch, 0);
}

double FrameGraph::ceilingMs() const {
    double ceiling = 50;
    for (int index = firstShown(); index < std::ssize(frames_); ++index) {
        // In steps, so that the scale seldom moves.
        while (ceiling < frames_[index]->timing.pipelineMs)
            ceiling *= 2;
    }
    return ceiling;
}

/// Nearly linear for drafts and logarithmic above them, so that a slow exact frame does not flatten the rest.
int FrameGraph::levelOf(double ms, double ceiling) const {
    const QRect area = plot();
    return area.bottom() - qRound((area.height() - 1) * std::log1p(ms / 8) / std::log1p(ceiling / 8));
}

QRect FrameGraph::barOf(int index, double ceiling) const {
    const QRect area = plot();
    const int left = area.right() + 2 - (std::ssize(frames_) - index) * framePitch;
    return {QPoint(left, levelOf(frames_[index]->timing.pipelineMs, ceiling)),
            QPoint(left + framePitch - 2, area.bottom())};
}

QRect FrameGraph::barOf(int index) const {
    return barOf(index, ceilingMs());
}

FrameGraph::Cost FrameGraph::frameAt(QPoint position) const {
    const int index = std::ssize(frames_) - 1 - std::max(plot().right() + 1 - position.x(), 0) / framePitch;
    return index >= firstShown() ? frames_[index] : nullptr;
}

void FrameGraph::paintLegend(QPainter& painter) const {
    const int baseline = fontMetrics().ascent() + 4;
    painter.setPen(theme::faint);
    painter.drawText(plot().x() - 4 - fontMetrics().horizontalAdvance(tr("ms")), baseline, tr("ms"));
    painter.setPen(theme::dim);
    int x = plot().right() + 1;
    for (const bool exact : {true, false}) {
        const QString word = exact ? tr("Exact") : tr("Draft");
        x -= fontMetrics().horizontalAdvance(word);
        painter.drawText(x, baseline, word);
        painter.fillRect(x - 7, baseline - 8, 3, 8, FrameCost{exact}.color());
        x -= 17;
    }
}

void FrameGraph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    paintLegend(painter);
    const QRect area = plot();
    const double ceiling = ceilingMs();
    int labelled = height() + fontMetrics().height();
    // A frame at 60 and at 30 Hz.
    for (const double ms : {16.0, 33.0, ceiling}) {
        const int y = levelOf(ms, ceiling);
        painter.fillRect(area.x(), y, area.width(), 1, ms < ceiling ? theme::hover : theme::section);
        if (labelled - y < fontMetrics().ascent())
            continue;
        labelled = y;
        painter.setPen(ms < ceiling ? theme::dim : theme::faint);
        painter.drawText(QRect(0, y - 10, area.x() - 4, 21), Qt::AlignRight | Qt::AlignVCenter,
                         numberText(ms, 0));
    }
    for (int index = firstShown(); index < std::ssize(frames_); ++index) {
        const Cost& frame = frames_[index];
        const QRect bar = barOf(index, ceiling);
        if (frame == hovered_ || frame == held_)
            painter.fillRect(bar.x() - 1, area.y(), framePitch + 1, area.height(), theme::selected);
        painter.fillRect(bar, frame == held_ ? theme::bright : frame->color());
    }
}

void FrameGraph::choose(Cost hovered, Cost held) {
    if (hovered == hovered_ && held == held_)
        return;
    hovered_ = std::move(hovered);
    held_ = std::move(held);
    update();
    Q_EMIT choiceChanged();
}

void FrameGraph::mouseMoveEvent(QMouseEvent* event) {
    choose(frameAt(event->position().toPoint()), held_);
}

void FrameGraph::mousePressEvent(QMouseEvent* event) {
    const Cost frame = frameAt(event->position().toPoint());
    choose(frame, frame == held_ ? nullptr : frame);
}

void FrameGraph::leaveEvent(QEvent*) {
    choose(nullptr, held_);
}

void FrameGraph::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Left ? -1 : 1;
    if (frames_.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    // Past the newest frame, it follows the picture again.
    const int index = std::max<int>(std::ranges::find(frames_, held_) - frames_.begin() + step, firstShown());
    choose(nullptr, index < std::ssize(frames_) ? frames_[index] : nullptr);
}

} // namespace calotype::gui
