#include "app/gui/tools/guides_tool.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/canvas/caption.h"
#include "app/gui/editor/crop_values.h"
#include "app/gui/editor/editor.h"
#include "engine/geometry/keystone.h"

#include <cmath>

namespace calotype::gui {

namespace {

constexpr double guideReach = 9;
/// A shorter line tells no direction.
constexpr double shortestGuide = 12;

std::string guidesKeyOf(const Module& module) {
    return std::string(keyOf(*std::ranges::find_if(
        module.params, [](const Param& param) { return std::holds_alternative<Guides>(param); })));
}

QLineF partWithin(const QLineF& line, const QRectF& area) {
    double first = 0;
    double last = 1;
    for (const auto& [room, speed] : {std::pair(line.x1() - area.left(), -line.dx()),
                                      {area.right() - line.x1(), line.dx()},
                                      {line.y1() - area.top(), -line.dy()},
                                      {area.bottom() - line.y1(), line.dy()}}) {
        if (speed > 0)
            last = std::min(last, room / speed);
        else if (speed < 0)
            first = std::max(first, room / speed);
        else if (room < 0)
            return {};
    }
    return first < last ? QLineF(line.pointAt(first), line.pointAt(last)) : QLineF();
}

QPointF keptWithin(QPointF point, const QRectF& area) {
    return {std::clamp(point.x(), area.left(), area.right()),
            std::clamp(point.y(), area.top(), area.bottom())};
}

bool isOnLine(QPointF point, const QLineF& line) {
    if (line.isNull())
        return false;
    const double along =
        QPointF::dotProduct(point - line.p1(), line.p2() - line.p1()) / std::pow(line.length(), 2);
    return QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length() < guideReach;
}

void paintGuide(QPainter& painter, const QLineF& line) {
    const QPointF step = (line.p2() - line.p1()) / line.length();
    constexpr double ring = 5;
    // Carried on, a guide is easier to lay along an edge. Its rings leave that edge in sight.
    painter.setPen(QPen(QColor(255, 255, 255, 90), 1, Qt::DashLine));
    painter.drawLine(line.p1() - step * ring, line.p1() - step * 4000);
    painter.drawLine(line.p2() + step * ring, line.p2() + step * 4000);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3.5), QPen(theme::accent, 1.5)}) {
        painter.setPen(pen);
        painter.drawLine(line.p1() + step * ring, line.p2() - step * ring);
        painter.drawEllipse(line.p1(), ring, ring);
        painter.drawEllipse(line.p2(), ring, ring);
    }
}

} // namespace

GuidesTool::GuidesTool(Editor& editor, Canvas& canvas, std::string instance)
    : editor_(editor),
      canvas_(canvas),
      instance_(std::move(instance)),
      key_(guidesKeyOf(*editor.registry().find(edit().find(instance_)->id))),
      start_(edit()) {}

const Edit& GuidesTool::edit() const {
    return editor_.document()->edit();
}

const Numbers& GuidesTool::stored() const {
    return edit().find(instance_)->values.numbers(key_);
}

QPointF GuidesTool::onSensor(QPointF position) const {
    const Geometry& shown = *canvas_.shownGeometry();
    const QPointF onCanvas = canvas_.widgetFromCanvas().inverted().map(position);
    const Point at = shown.toSensor({onCanvas.x(), onCanvas.y()});
    const auto fraction = [](double place, int length) {
        return std::clamp(std::round(place / length * 1e6) / 1e6 + 0.0, 0.0, 1.0);
    };
    return {fraction(at.x, shown.sensor().width), fraction(at.y, shown.sensor().height)};
}

std::vector<QLineF> GuidesTool::lines() const {
    // A correction may push a guide's end out of the picture. It is then held where it leaves.
    std::vector<QLineF> all;
    for (const auto& [from, to] : guidesOnCanvas(stored(), *canvas_.shownGeometry()))
        all.push_back(partWithin(canvas_.widgetFromCanvas().map(QLineF(from.x, from.y, to.x, to.y)),
                                 canvas_.pictureRect()));
    return all;
}

bool GuidesTool::areIgnored(const Edit& edit) const {
    RenderRequest request{.photo = editor_.document()->photo(), .edit = edit};
    const PositionMap guided = geometryOf(editor_.registry(), request).sensorFromCanvas();
    request.edit.find(instance_)->values.set(key_, Numbers());
    return guided == geometryOf(editor_.registry(), request).sensorFromCanvas();
}

QString GuidesTool::advice() const {
    const std::size_t count = stored().size() / 4;
    if (count == 1)
        return tr("Draw a second guide, far from the first");
    if (count > 1 && edit().find(instance_)->enabled && areIgnored(edit()))
        return tr("These guides change nothing: they may be too steep, or cross");
    return {};
}

void GuidesTool::paint(QPainter& painter) const {
    std::vector<QLineF> all = lines();
    if (drag_) {
        all.resize(std::max(all.size(), drag_->guide + 1));
        all[drag_->guide] = drag_->line;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QString words = advice(); !words.isEmpty())
        paintCaption(painter, canvas_.rect(), Qt::AlignHCenter | Qt::AlignBottom, words);
    painter.setClipRect(canvas_.pictureRect().adjusted(-7, -7, 7, 7), Qt::IntersectClip);
    painter.setBrush(Qt::NoBrush);
    for (const QLineF& line : all) {
        if (!line.isNull())
            paintGuide(painter, line);
    }
    painter.restore();
}

std::optional<GuidesTool::Drag> GuidesTool::dragFrom(QPointF position) const {
    const std::vector<QLineF> all = lines();
    for (std::size_t guide = 0; guide < all.size(); ++guide) {
        for (const std::size_t end : {0, 1}) {
            const QLineF line = end == 1 ? all[guide] : QLineF(all[guide].p2(), all[guide].p1());
            if (!line.isNull() && QLineF(position, line.p2()).length() < guideReach)
                return Drag{guide, end, line, line.p2() - position};
        }
    }
    if (all.size() >= Guides::most)
        return std::nullopt;
    const QPointF start = keptWithin(position, canvas_.pictureRect());
    return Drag{.guide = all.size(), .line = {start, start}};
}

Qt::CursorShape GuidesTool::cursorAt(QPointF position) const {
    const std::optional<Drag> drag = drag_ ? drag_ : dragFrom(position);
    if (!drag)
        return Qt::ArrowCursor;
    return drag_ || drag->line.isNull() ? Qt::CrossCursor : Qt::SizeAllCursor;
}

void GuidesTool::press(const QMouseEvent& event) {
    pressed_ = event.position();
    drag_ = dragFrom(pressed_);
}

void GuidesTool::drag(const QMouseEvent& event) {
    if (drag_)
        drag_->line.setP2(keptWithin(event.position() + drag_->grab, canvas_.pictureRect()));
    canvas_.update();
}

void GuidesTool::release(const QMouseEvent& event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    canvas_.update();
    Numbers guides = stored();
    // An undo during the drag may have taken guides away.
    if (!drag || event.position() == pressed_ || drag->line.length() < shortestGuide ||
        4 * drag->guide > guides.size())
        return;
    const auto place = [&](std::size_t end, QPointF position) {
        const QPointF at = onSensor(position);
        guides[4 * drag->guide + 2 * end] = at.x();
        guides[4 * drag->guide + 2 * end + 1] = at.y();
    };
    if (4 * drag->guide == guides.size()) {
        guides.resize(guides.size() + 4);
        place(1 - drag->end, drag->line.p1());
    }
    place(drag->end, drag->line.p2());
    store(guides);
}

void GuidesTool::doubleClick() {
    drag_.reset();
    const std::vector<QLineF> all = lines();
    const auto hit =
        std::ranges::find_if(all, [this](const QLineF& line) { return isOnLine(pressed_, line); });
    if (hit == all.end()) {
        editor_.setTool({});
        return;
    }
    Numbers guides = stored();
    const auto first = guides.begin() + 4 * (hit - all.begin());
    guides.erase(first, first + 4);
    store(guides);
}

void GuidesTool::store(const Numbers& guides) {
    Edit next = edit();
    next.find(instance_)->enabled = true;
    next.find(instance_)->values.set(key_, guides);
    // Guides level the picture, and an earlier straightening would tilt it again.
    const bool levels = !areIgnored(next);
    for (const Module* module : editor_.registry()) {
        if (const Box* box = boxOf(*module); box && levels && next.find(module->id))
            next.find(module->id)->values.set(box->angleKey, 0.0);
    }
    editor_.change([&](Document& document) { return document.apply(next); });
}

void GuidesTool::revert() {
    Edit next = edit();
    for (const Instance& before : start_.instances) {
        const Module* module = editor_.registry().find(before.id);
        if (before.name == instance_ || (module && boxOf(*module) && next.find(before.name)))
            *next.find(before.name) = before;
    }
    editor_.change([&](Document& document) { return document.apply(next); });
}

} // namespace calotype::gui
