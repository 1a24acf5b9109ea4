#include "app/gui/controls/curve_editor.h"

#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/histogram_view.h"
#include "engine/params/spline.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace calotype::gui {

namespace {

constexpr int channelRowHeight = 28;
constexpr int plotHeight = 220;
constexpr double pointRadius = 4;
constexpr double leastPointGap = 0.01;

double thousandths(double value) {
    return std::round(value * 1000) / 1000;
}

} // namespace

CurveEditor::CurveEditor(const std::vector<Curve>& curves, QWidget* parent)
    : Control(parent), buttons_(new QButtonGroup(this)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Curve"));
    setToolTip(
        plainTip(tr("Click to add a point, and drag it up to brighten those tones or down to darken them.")));
    setFixedHeight(channelRowHeight + plotHeight);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, plotHeight);
    row->setSpacing(2);
    for (const Curve& curve : curves) {
        auto* button = new QToolButton(this);
        button->setObjectName(toQt(curve.key));
        button->setText(tableText(curve.title));
        button->setToolTip(plainTip(tableText(curve.help)));
        button->setCheckable(true);
        button->setChecked(channels_.empty());
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons_->addButton(button, static_cast<int>(channels_.size()));
        row->addWidget(button, 1);
        channels_.push_back({curve, std::get<NumberRows>(initialOf(curve))});
    }
    connect(buttons_, &QButtonGroup::idClicked, this, [this] {
        point_.reset();
        drag_.reset();
        update();
    });
}

void CurveEditor::display(const Values& values, bool active) {
    active_ = active;
    for (Channel& each : channels_) {
        const NumberRows& points = values.rows(each.param.key);
        if (points.size() != each.points.size()) {
            point_.reset();
            drag_.reset();
        }
        each.points = points;
    }
    update();
}

void CurveEditor::setHistogram(const Histogram& histogram) {
    histogram_ = histogram;
    update();
}

bool CurveEditor::bringUp(std::string_view key) {
    const auto found = std::ranges::find(channels_, key, [](const Channel& each) { return each.param.key; });
    if (found != channels_.end())
        buttons_->button(static_cast<int>(found - channels_.begin()))->click();
    return found != channels_.end();
}

CurveEditor::Channel& CurveEditor::channel() {
    return channels_[buttons_->checkedId()];
}

QRectF CurveEditor::plot() const {
    constexpr double inset = pointRadius + 1.5;
    return QRectF(rect()).adjusted(inset, channelRowHeight + inset, -inset, -inset - 4);
}

QPointF CurveEditor::pointAt(double x, double y) const {
    return {plot().left() + x * plot().width(), plot().bottom() - y * plot().height()};
}

std::optional<int> CurveEditor::pointNear(QPointF position) {
    std::optional<int> nearest;
    double reach = 10;
    const NumberRows& points = channel().points;
    for (int i = 0; i < std::ssize(points); ++i) {
        const double distance = QLineF(position, pointAt(points[i][0], points[i][1])).length();
        if (distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

std::optional<int> CurveEditor::addPoint(QPointF position) {
    NumberRows& points = channel().points;
    const double x = thousandths((position.x() - plot().left()) / plot().width());
    const auto crowds = [x](const Numbers& point) {
        return std::abs(point[0] - x) < leastPointGap;
    };
    if (!plot().contains(position) || points.size() >= Curve::maxPoints ||
        std::ranges::any_of(points, crowds))
        return std::nullopt;
    // A click close to the curve pins it where it is.
    const double onCurve = std::clamp(Spline(points)(x), 0.0, 1.0);
    const double clicked = (plot().bottom() - position.y()) / plot().height();
    const double y = thousandths(std::abs(clicked - onCurve) < 0.04 ? onCurve : clicked);
    const auto index = std::ranges::count_if(points, [x](const Numbers& point) { return point[0] < x; });
    points.insert(points.begin() + index, {x, y});
    announce();
    return static_cast<int>(index);
}

void CurveEditor::removePoint(QPointF position) {
    NumberRows& points = channel().points;
    const std::optional<int> index = pointNear(position);
    if (!index)
        return;
    if (points.size() > 2)
        points.erase(points.begin() + *index);
    else
        points = std::get<NumberRows>(initialOf(channel().param));
    point_.reset();
    drag_.reset();
    announce();
    Q_EMIT finished();
}

void CurveEditor::announce() {
    update();
    Q_EMIT changed({{std::string(channel().param.key), channel().points}});
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        removePoint(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    point_ = pointNear(event->position());
    if (!point_)
        point_ = addPoint(event->position());
    if (point_) {
        const Numbers& point = channel().points[*point_];
        drag_ = Drag{.mouse = event->position(), .point = {point[0], point[1]}};
    }
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        // The keys keep their point when the mouse leaves it.
        const std::optional<int> near = pointNear(event->position());
        if ((near || !hasFocus()) && std::exchange(point_, near) != near)
            update();
        return;
    }
    const double gearing = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    const QPointF move = (event->position() - drag_->mouse) * gearing;
    drag_->point += QPointF(move.x() / plot().width(), -move.y() / plot().height());
    drag_->mouse = event->position();
    drag_->moved = true;
    movePoint(drag_->point);
}

void CurveEditor::movePoint(QPointF to) {
    NumberRows& points = channel().points;
    const int i = *point_;
    const double least = i > 0 ? points[i - 1][0] + leastPointGap : 0;
    const double most = i + 1 < std::ssize(points) ? points[i + 1][0] - leastPointGap : 1;
    if (least <= most)
        points[i][0] = thousandths(std::clamp(to.x(), least, most));
    points[i][1] = thousandths(std::clamp(to.y(), 0.0, 1.0));
    announce();
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == Qt::LeftButton)
        endDrag(std::exchange(drag_, std::nullopt)->moved);
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    removePoint(event->position());
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const NumberRows& points = channel().points;
    const int count = static_cast<int>(points.size());
    const int chosen = point_.value_or(0);
    const QPointF point(points[chosen][0], points[chosen][1]);
    const int key = event->key();
    if (key == Qt::Key_Space || (arrows.contains(key) && !point_)) {
        point_ = point_ ? (chosen + 1) % count : 0;
    } else if (arrows.contains(key)) {
        movePoint(point + arrows.at(key) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.04 : 0.004));
        Q_EMIT paused();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const double x = std::midpoint(point.x(), points[chosen + 1 < count ? chosen + 1 : chosen - 1][0]);
        point_ = addPoint(pointAt(x, std::clamp(Spline(points)(x), 0.001, 0.999))).value_or(chosen);
        Q_EMIT paused();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (point_)
            removePoint(pointAt(point.x(), point.y()));
    } else {
        Control::keyPressEvent(event);
    }
    update();
}

void CurveEditor::leaveEvent(QEvent*) {
    if (!drag_ && !hasFocus())
        point_.reset();
    update();
}

void CurveEditor::focusOutEvent(QFocusEvent* event) {
    leaveEvent(event);
}

void CurveEditor::paintBackground(QPainter& painter) const {
    painter.fillRect(plot(), theme::well);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // A red, green or blue curve lies over that channel alone, and a grey one over all three.
    QColor color(channels_[buttons_->checkedId()].param.color);
    const std::array shares{color.red(), color.green(), color.blue()};
    color.setAlpha(color.saturation() == 0 ? 18 : 60);
    painter.setBrush(color);
    const auto outlines = histogramOutlines(histogram_, plot().adjusted(0, 30, 0, 0));
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        if (shares[i] == std::ranges::max(shares))
            painter.drawPolygon(outlines[i]);
    }
    painter.setPen(QColor(255, 255, 255, 20));
    for (const double quarter : {0.25, 0.5, 0.75}) {
        painter.drawLine(pointAt(quarter, 0), pointAt(quarter, 1));
        painter.drawLine(pointAt(0, quarter), pointAt(1, quarter));
    }
    painter.drawLine(pointAt(0, 0), pointAt(1, 1));
    if (hasFocus()) {
        painter.setPen(theme::accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(plot());
    }
}

void CurveEditor::paintCurve(QPainter& painter, const Channel& curve, bool chosen) const {
    constexpr int samples = 128;
    const Spline spline(curve.points);
    QPolygonF line;
    for (int i = 0; i <= samples; ++i) {
        const double x = static_cast<double>(i) / samples;
        line << pointAt(x, spline(x));
    }
    QColor color = QColor(curve.param.color).darker(active_ ? 100 : 140);
    color.setAlpha(chosen ? 255 : 110);
    painter.setPen(QPen(color, chosen ? 1.5 : 1));
    painter.drawPolyline(line);
    for (int i = 0; chosen && i < std::ssize(curve.points); ++i) {
        painter.setBrush(i == point_ ? color : theme::well);
        painter.drawEllipse(pointAt(curve.points[i][0], curve.points[i][1]), pointRadius, pointRadius);
    }
}

void CurveEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintBackground(painter);
    for (const Channel& other : channels_) {
        if (&other != &channel() && Value(other.points) != initialOf(other.param))
            paintCurve(painter, other, false);
    }
    paintCurve(painter, channel(), true);
    if (point_) {
        const Numbers& point = channel().points[*point_];
        painter.setFont(theme::smallFont());
        painter.setPen(theme::dim);
        painter.drawText(plot().adjusted(8, 6, 0, 0),
                         QString("%1 → %2").arg(qRound(point[0] * 255)).arg(qRound(point[1] * 255)));
    }
}

} // namespace calotype::gui
