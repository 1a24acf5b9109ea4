#include "app/gui/tools/crop_tool.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/style/theme.h"

#include <QPainterPath>

#include <cmath>

namespace calotype::gui {

namespace {

constexpr double gripReach = 10;

int gripAlong(double position, double start, double end) {
    // A small frame keeps a middle to be moved by.
    const double inward = std::min(gripReach, (end - start) / 4);
    if (position < start + inward)
        return -1;
    return position > end - inward ? 1 : 0;
}

void paintHandles(QPainter& painter, const QRectF& frame) {
    const double length = std::min({18.0, frame.width() / 4, frame.height() / 4});
    const QRectF outer = frame.adjusted(-1.5, -1.5, 1.5, 1.5);
    const QPointF across(length, 0);
    const QPointF down(0, length);
    painter.setPen(QPen(theme::bright, 3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    for (const int x : {-1, 1}) {
        const QPointF side = outer.center() + QPointF(x * outer.width() / 2, 0);
        const QPointF end = outer.center() + QPointF(0, x * outer.height() / 2);
        painter.drawLine(side - down / 2, side + down / 2);
        painter.drawLine(end - across / 2, end + across / 2);
        for (const int y : {-1, 1}) {
            const QPointF corner = side + QPointF(0, y * outer.height() / 2);
            painter.drawPolyline(QPolygonF({corner - x * across, corner, corner - y * down}));
        }
    }
}

} // namespace

CropTool::CropTool(Editor& editor, Canvas& canvas, const std::string& instance)
    : editor_(editor),
      canvas_(canvas),
      start_(*editor.document()->edit().find(instance)),
      module_(*editor.registry().find(start_.id)),
      box_(*boxOf(module_)) {}

Edit CropTool::withoutCrop(Edit edit) const {
    Instance& instance = *edit.find(start_.name);
    instance.enabled = true;
    for (const std::string_view key : {box_.key, box_.aspectKey})
        instance.values.set(key, initialOf(*module_.param(key)));
    return edit;
}

const Values& CropTool::values() const {
    return editor_.document()->edit().find(start_.name)->values;
}

CropBounds CropTool::bounds() const {
    return {geometryOf(editor_.registry(), canvas_.request()).picture(), values().number(box_.angleKey)};
}

Edges CropTool::crop() const {
    return shownCrop(box_, values(), bounds().picture);
}

Point CropTool::canvasPoint(QPointF position) const {
    const QPointF point = canvas_.widgetFromCanvas().inverted().map(position);
    return {point.x(), point.y()};
}

QRectF CropTool::frame() const {
    // At the angle on the screen, so that the frame and the picture move as one.
    const Geometry& shown = *canvas_.shownGeometry();
    Values seen = values();
    seen.set(box_.angleKey, shown.angle());
    const Edges edges = shownCrop(box_, seen, shown.picture());
    return canvas_.widgetFromCanvas().mapRect(QRectF(edges.left, edges.top, edges.width(), edges.height()));
}

void CropTool::swapOrientation() {
    editor_.set(start_.name, cropValues(box_, bounds().swapped(crop()), bounds().picture));
}

void CropTool::revert() {
    editor_.change([this](Document& document) {
        Edit edit = document.edit();
        *edit.find(start_.name) = start_;
        return document.apply(edit);
    });
}

void CropTool::paintGuides(QPainter& painter) const {
    const QRectF inner = frame();
    const bool levelling = drag_ && drag_->kind == Drag::Kind::Rotate;
    const int parts = levelling ? 9 : 3;
    painter.setPen(QColor(255, 255, 255, 70));
    for (int i = 1; i < parts; ++i) {
        const QPointF at = inner.topLeft() + QPointF(inner.width(), inner.height()) * i / parts;
        painter.drawLine(QLineF(at.x(), inner.top(), at.x(), inner.bottom()));
        painter.drawLine(QLineF(inner.left(), at.y(), inner.right(), at.y()));
    }
    painter.setPen(QColor(255, 255, 255, 200));
    painter.drawRect(inner);
}

void CropTool::paint(QPainter& painter) const {
    const Geometry& shown = *canvas_.shownGeometry();
    QPolygonF corners;
    for (const Point corner : straightenedCorners(shown.picture(), shown.angle()))
        corners << canvas_.widgetFromCanvas().map(QPointF(corner.x, corner.y));
    QPainterPath beyondPicture;
    beyondPicture.addRect(canvas_.rect());
    beyondPicture.addPolygon(corners);
    QPainterPath beyondFrame;
    beyondFrame.addRect(canvas_.pictureRect());
    beyondFrame.addRect(frame());

    painter.save();
    painter.fillPath(beyondFrame, QColor(16, 16, 16, 160));
    painter.setRenderHint(QPainter::Antialiasing, shown.angle() != 0);
    painter.fillPath(beyondPicture, theme::surround);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintGuides(painter);
    paintHandles(painter, frame());
    if (drag_ && drag_->kind == Drag::Kind::Line) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0, 0, 0, 140), 3.5));
        painter.drawLine(drag_->path);
        painter.setPen(QPen(theme::accent, 1.5));
        painter.drawLine(drag_->path);
    }
    painter.restore();
}

CropTool::Drag CropTool::dragFrom(QPointF position) const {
    const QRectF inner = frame();
    Drag drag{.grip = {gripAlong(position.x(), inner.left(), inner.right()),
                       gripAlong(position.y(), inner.top(), inner.bottom())},
              .path = {position, position},
              .pivot = inner.center(),
              .crop = crop(),
              .angle = bounds().angle};
    if (editor_.tool().kind == Tool::Kind::Straighten)
        drag.kind = Drag::Kind::Line;
    else if (!inner.adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(position))
        drag.kind = Drag::Kind::Rotate;
    else if (drag.grip != Grip())
        drag.kind = Drag::Kind::Resize;
    else if (drag.crop.width() >= bounds().picture.width && drag.crop.height() >= bounds().picture.height)
        drag.kind = Drag::Kind::Draw;
    return drag;
}

Qt::CursorShape CropTool::cursorAt(QPointF position) const {
    const Drag drag = drag_ ? *drag_ : dragFrom(position);
    if (drag.kind == Drag::Kind::Move)
        return Qt::SizeAllCursor;
    if (drag.kind == Drag::Kind::Rotate)
        return drag_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    if (drag.kind != Drag::Kind::Resize)
        return Qt::CrossCursor;
    if (drag.grip.x == 0 || drag.grip.y == 0)
        return drag.grip.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return drag.grip.x == drag.grip.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void CropTool::press(const QMouseEvent& event) {
    editor_.commit();
    drag_ = dragFrom(event.position());
    if (event.modifiers().testFlag(Qt::ControlModifier))
        drag_->kind = Drag::Kind::Line;
}

std::optional<double> CropTool::ratio(bool lock) const {
    // Under a preset, the crop has that ratio already.
    if (lock || values().choice(box_.aspectKey) != "free")
        return drag_->crop.width() / drag_->crop.height();
    return std::nullopt;
}

Edges CropTool::drawn(std::optional<double> ratio) const {
    const Point from = canvasPoint(drag_->path.p1());
    return bounds().resized({from.x, from.y, from.x, from.y},
                            {drag_->path.dx() < 0 ? -1 : 1, drag_->path.dy() < 0 ? -1 : 1},
                            canvasPoint(drag_->path.p2()), ratio);
}

Values CropTool::angleValues(double angle) const {
    const Range limit = *limitOf(*module_.param(box_.angleKey));
    return {
        {std::string(box_.angleKey), std::clamp(std::round(angle * 100) / 100 + 0.0, limit.min, limit.max)}};
}

void CropTool::drag(const QMouseEvent& event) {
    drag_->path.setP2(event.position());
    const bool startsAtOnce = drag_->kind == Drag::Kind::Resize || drag_->kind == Drag::Kind::Move;
    drag_->moved = drag_->moved || drag_->path.length() > (startsAtOnce ? 0 : 5);
    if (!drag_->moved)
        return;
    const Edges start = drag_->crop;
    const Point from = canvasPoint(drag_->path.p1());
    const Point to = canvasPoint(drag_->path.p2());
    const Point by{to.x - from.x, to.y - from.y};
    const std::optional<double> shape = ratio(event.modifiers().testFlag(Qt::ShiftModifier));
    const auto show = [this](Edges edges) {
        editor_.preview(start_.name, cropValues(box_, edges, bounds().picture));
    };
    switch (drag_->kind) {
    case Drag::Kind::Resize:
        show(bounds().resized(start, drag_->grip,
                              {(drag_->grip.x < 0 ? start.left : start.right) + by.x,
                               (drag_->grip.y < 0 ? start.top : start.bottom) + by.y},
                              shape));
        break;
    case Drag::Kind::Move:
        show(bounds().moved(start, by));
        break;
    case Drag::Kind::Draw:
        show(drawn(shape));
        break;
    case Drag::Kind::Rotate: {
        const double turn = QLineF(drag_->pivot, drag_->path.p2()).angleTo({drag_->pivot, drag_->path.p1()});
        editor_.preview(start_.name, angleValues(drag_->angle + std::remainder(turn, 360)));
        break;
    }
    case Drag::Kind::Line:
        canvas_.update();
        break;
    }
}

void CropTool::release(const QMouseEvent&) {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    editor_.commit();
    canvas_.update();
    if (drag.kind != Drag::Kind::Line || !drag.moved)
        return;
    const Point from = canvasPoint(drag.path.p1());
    editor_.set(start_.name, angleValues(straighteningAngle(from, canvasPoint(drag.path.p2()), drag.angle)));
    editor_.setTool({Tool::Kind::Crop, start_.name});
}

void CropTool::doubleClick() {
    drag_.reset();
    editor_.setTool({});
}

} // namespace calotype::gui
