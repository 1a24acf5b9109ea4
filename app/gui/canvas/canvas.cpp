#include "app/gui/canvas/canvas.h"

#include "app/gui/canvas/canvas_tool.h"
#include "app/gui/canvas/caption.h"
#include "app/gui/canvas/screen_pixels.h"
#include "app/gui/style/theme.h"

namespace calotype::gui {

Canvas::Canvas(const Registry& registry, QWidget* parent)
    : PictureView(parent), registry_(registry), preview_(registry) {
    setAccessibleName(tr("Picture"));
    connect(&preview_, &Preview::frameArrived, this, &Canvas::receive);
    connect(&preview_, &Preview::overviewArrived, this,
            [this](const Overview& overview) { layers_.setOverview(overview.pixels); });
}

void Canvas::setRequest(RenderRequest request) {
    if (request.photo != request_.photo) {
        layers_.clear();
        setShownGeometry(std::nullopt);
        update();
    }
    request_ = std::move(request);
    ask();
    Q_EMIT requestChanged();
}

void Canvas::setCaption(const QString& caption) {
    if (std::exchange(caption_, caption) == caption)
        return;
    update();
    Q_EMIT requestChanged();
}

void Canvas::ask() {
    if (!request_.photo)
        return;
    request_.fitInside.reset();
    const Placement wanted = placementOf(view(), geometryOf(registry_, request_));
    request_.fitInside = wanted.fitInside;
    request_.region = wanted.visible;
    preview_.show(request_);
}

void Canvas::receive(const Frame& frame, const Subject& subject) {
    received_ = frame.request;
    const bool replacesAll = layers_.add(frame, subject.number);
    const bool moved = setShownGeometry(subject.geometry);
    const QRect picture = placement().picture;
    const QRectF changed = replacesAll ? picture : Layer::target(frame.region, frame.whole, picture);
    if (moved || tool())
        update();
    else
        update(scaledRect(changed, 1 / devicePixelRatio()).toAlignedRect());
}

void Canvas::paintPicture(QPainter& painter, QRect area) {
    const QRect picture = placement().picture;
    paintInScreenPixels(painter, *this, area, [&](QPainter& pixels, const QRegion& part) {
        for (const QRect& blank : shownGeometry() ? layers_.paint(pixels, picture, part) : part)
            pixels.fillRect(blank, theme::surround);
    });
    painted_ = received_;
}

void Canvas::paintEvent(QPaintEvent* event) {
    followScreenScale();
    QPainter painter(this);
    paintPicture(painter, event->rect());
    if (tool())
        tool()->paint(painter);
    if (!caption_.isEmpty() && shownGeometry()) {
        painter.setFont(theme::headingFont());
        paintCaption(painter, pictureRect() & rect(), Qt::AlignLeft | Qt::AlignTop, caption_);
    }
}

} // namespace calotype::gui
