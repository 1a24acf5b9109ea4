#include "app/gui/canvas/caption.h"
#include "app/gui/canvas/screen_pixels.h"
#include "app/gui/compare/compare_pane.h"
#include "app/gui/compare/compare_style.h"

namespace calotype::gui {

namespace {

/// Light on dark, so that it shows on any picture.
void paintOutlined(QPainter& painter, Qt::PenStyle style, const std::function<void()>& draw) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(captionPlate, 3.5));
    draw();
    painter.setPen(QPen(theme::bright, 1.5, style));
    draw();
}

/// It leaves the pixel itself free.
void paintPixelMarker(QPainter& painter, QRectF pixel) {
    const double radius = pixel.width() * 0.75 + 7;
    paintOutlined(painter, Qt::SolidLine, [&] {
        painter.drawEllipse(pixel.center(), radius, radius);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(pixel.center() + way * radius, pixel.center() + way * (radius + 9));
    });
}

} // namespace

std::vector<ComparePane::Part> ComparePane::parts() const {
    const QRect stage({}, stageSize());
    switch (mode_) {
    case CompareMode::Split: {
        const int line = qRound(divider_.position() * devicePixelRatio());
        return {{.area = stage.adjusted(0, 0, line - stage.width(), 0), .side = 0},
                {.area = stage.adjusted(line, 0, 0, 0), .side = 1}};
    }
    case CompareMode::SideBySide:
        return {{.area = stage, .side = 0},
                {.area = stage.translated(secondStageStart(), 0), .shift = secondStageStart(), .side = 1}};
    case CompareMode::Flicker:
        return {{.area = stage, .side = flickerSide_}};
    case CompareMode::Heat:
        break;
    }
    return {{.area = stage}};
}

void ComparePane::paintPictures(QPainter& painter, QRect area) const {
    const QRect picture = placement().picture;
    const std::vector<Part> shown = parts();
    paintInScreenPixels(painter, *this, area, [&](QPainter& pixels, const QRegion& region) {
        QRegion blank = region;
        for (const Part& part : shown) {
            QRegion unpainted = region & part.area;
            blank -= unpainted;
            for (const std::optional<Compared>* source : {&pictures_, &backdrop_}) {
                if (*source && (part.side || (*source)->gain == pictures_->gain))
                    (part.side ? (*source)->sides.at(*part.side) : (*source)->heat)
                        .paint(pixels, picture.translated(part.shift, 0), unpainted);
            }
            blank += unpainted;
        }
        for (const QRect& rect : blank)
            pixels.fillRect(rect, theme::surround);
    });
}

void ComparePane::paintMarks(QPainter& painter) const {
    const Size size = shownGeometry()->resultSize();
    const double scale = 1 / devicePixelRatio();
    for (const Part& part : parts()) {
        const QRectF picture = scaledRect(placement().picture.translated(part.shift, 0), scale);
        const QTransform fromFractions(picture.width(), 0, 0, picture.height(), picture.x(), picture.y());
        painter.save();
        painter.setClipRect(scaledRect(part.area, scale));
        paintOutlined(painter, Qt::DashLine,
                      [&] { painter.drawPolyline(fromFractions.map(pictures_->job.pairing->frameOfA)); });
        if (marked_)
            paintPixelMarker(painter,
                             (QTransform::fromScale(1.0 / size.width, 1.0 / size.height) * fromFractions)
                                 .mapRect(QRectF(*marked_, QSizeF(1, 1))));
        painter.restore();
    }
}

void ComparePane::paintLabels(QPainter& painter) const {
    constexpr int roomForStatus = 170;
    constexpr int narrowest = 600;
    const QRectF first = pictureRect();
    QRectF area = (first | first.translated(secondStageStart() / devicePixelRatio(), 0)) & rect();
    const double widening = std::max((narrowest - area.width()) / 2, 0.0);
    area = area.adjusted(-widening, 0, widening, 0) & rect();
    const double rest = (area.width() + roomForStatus) / 2;
    painter.setFont(theme::strongFont());
    for (std::size_t side = 0; side < 2; ++side) {
        if (mode_ == CompareMode::Flicker && side != flickerSide_)
            continue;
        paintCaption(painter, side == 0 ? area.adjusted(0, 0, -rest, 0) : area.adjusted(rest, 0, 0, 0),
                     Qt::AlignTop | (side == 0 ? Qt::AlignLeft : Qt::AlignRight),
                     sideLetter(side) + "   " + pictures_->job.pairing->sides.at(side).title);
    }
    if (!status_.isEmpty())
        paintCaption(painter, area, Qt::AlignTop | Qt::AlignHCenter, status_, theme::accent);
}

void ComparePane::paintEvent(QPaintEvent* event) {
    followScreenScale();
    QPainter painter(this);
    if (!pictures_) {
        painter.fillRect(rect(), theme::surround);
        painter.setPen(theme::dim);
        painter.drawText(rect(), Qt::AlignCenter, status_);
        return;
    }
    paintPictures(painter, event->rect());
    if (tool())
        tool()->paint(painter);
    paintMarks(painter);
    paintLabels(painter);
}

} // namespace calotype::gui
