#include "app/gui/widgets/scope_view.h"

#include "app/gui/canvas/layers.h"
#include "app/gui/style/theme.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace calotype::gui {

namespace {

/// Green and magenta lie furthest out, at 0.596.
constexpr double wheelChroma = 0.62;
constexpr QColor graticuleLine{255, 255, 255, 30};

std::vector<QImage> scopeTraces(const PixelBuffer& picture, ScopeView::Kind kind, QSize plot, double reach) {
    if (kind == ScopeView::Kind::Vectorscope)
        return {imageOver(drawVectorscope(picture, plot.width(), reach))};
    const auto waveform = [&](Signal signal) {
        return imageOver(drawWaveform(picture, signal, {plot.width(), plot.height()}));
    };
    if (kind == ScopeView::Kind::Waveform)
        return {waveform(Signal::Luma)};
    return {waveform(Signal::Red), waveform(Signal::Green), waveform(Signal::Blue)};
}

} // namespace

ScopeView::ScopeView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ScopeView::setKind(Kind kind) {
    kind_ = kind;
    forgetTraces();
}

void ScopeView::setMagnification(double factor) {
    magnification_ = factor;
    forgetTraces();
}

void ScopeView::setPicture(const PixelBuffer& picture) {
    picture_ = picture;
    stale_ = true;
    if (picture.size().area() == 0)
        forgetTraces();
    else if (isVisible())
        redraw();
}

void ScopeView::forgetTraces() {
    traces_.clear();
    drawn_ = ++asked_;
    stale_ = true;
    update();
}

void ScopeView::redraw() {
    stale_ = false;
    askedRatio_ = devicePixelRatio();
    const QSize plot = plots().front().size();
    if (picture_.size().area() == 0 || plot.isEmpty())
        return;
    background_.runInstead(
        [this, number = ++asked_, picture = picture_, kind = kind_, plot, reach = reach()] {
            post(this, [this, number, traces = scopeTraces(picture, kind, plot, reach)] {
                if (number <= drawn_)
                    return;
                drawn_ = number;
                traces_ = traces;
                update();
            });
        });
}

double ScopeView::reach() const {
    return wheelChroma / magnification_;
}

std::vector<QRect> ScopeView::plots() const {
    const auto scaled = [this](int length) {
        return qRound(length * devicePixelRatio());
    };
    const QSize all = size() * devicePixelRatio();
    if (kind_ == Kind::Vectorscope) {
        // Odd, so that grey has a pixel of its own.
        const int side = (std::min(all.width(), all.height()) - scaled(8)) | 1;
        return {QRect((all.width() - side) / 2, (all.height() - side) / 2, side, side)};
    }
    const QRect area = QRect({}, all).adjusted(scaled(24), scaled(8), -scaled(4), -scaled(8));
    if (kind_ == Kind::Waveform)
        return {area};
    const int gap = scaled(4);
    const int third = (area.width() - 2 * gap) / 3;
    const QRect first(area.topLeft(), QSize(third, area.height()));
    return {first, first.translated(third + gap, 0), first.translated(2 * (third + gap), 0)};
}

QPointF ScopeView::placeOf(CbCr chroma) const {
    const QRectF plot = plots().front();
    return plot.center() + QPointF(chroma.cb, -chroma.cr) * plot.width() / (2 * reach());
}

void ScopeView::paintLevels(QPainter& painter) const {
    const double ratio = devicePixelRatio();
    const std::vector<QRect> all = plots();
    const int step = all.front().height() < 240 * ratio ? 25 : 10;
    painter.setPen(theme::faint);
    for (int percent = 0; percent <= 100; percent += step) {
        const int y = all.front().bottom() - qRound((all.front().height() - 1) * percent / 100.0);
        for (const QRect& plot : all)
            painter.fillRect(plot.x(), y, plot.width(), 1, graticuleLine);
        painter.drawText(QRectF(0, y - 8 * ratio, 20 * ratio, 16 * ratio), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(percent));
    }
}

void ScopeView::paintWheel(QPainter& painter) const {
    const QPointF middle = placeOf({});
    const double radius = plots().front().width() / 2.0;
    const double tick = 3 * devicePixelRatio();
    const auto ray = [&](double degrees, double from, double to) {
        return QLineF(QLineF::fromPolar(from, degrees).p2(), QLineF::fromPolar(to, degrees).p2())
            .translated(middle);
    };
    painter.setPen(QPen(graticuleLine, 1));
    painter.drawEllipse(middle, radius, radius);
    for (int degrees = 0; degrees < 360; degrees += 10)
        painter.drawLine(ray(degrees, degrees % 90 == 0 ? tick : radius - tick, radius));
    painter.setPen(QPen(QColor(236, 184, 150, 130), 1));
    painter.drawLine(ray(skinToneDegrees, tick, radius));
}

void ScopeView::paintTargets(QPainter& painter) const {
    const double ratio = devicePixelRatio();
    const std::array<std::pair<QColor, QString>, 6> colors{{{Qt::red, "R"},
                                                            {Qt::yellow, "Y"},
                                                            {Qt::green, "G"},
                                                            {Qt::cyan, "C"},
                                                            {Qt::blue, "B"},
                                                            {Qt::magenta, "M"}}};
    for (const auto& [color, letter] : colors) {
        const CbCr full = cbCrOf(color.redF(), color.greenF(), color.blueF());
        // Magnified, the boxes stay where they are, and mark the hues.
        const auto at = [&](double level) {
            return placeOf({full.cb * level / magnification_, full.cr * level / magnification_});
        };
        const auto square = [&](QPointF middle, double half) {
            return QRectF(middle - QPointF(half, half) * ratio, QSizeF(half, half) * 2 * ratio);
        };
        painter.setPen(QPen(QColor::fromHsvF(color.hueF(), 0.5F, 0.85F, 0.8F), std::floor(ratio)));
        const QPoint box = square(at(0.75), 4).topLeft().toPoint() - QPoint(1, 1);
        painter.drawRect(QRectF(box + QPointF(0.5, 0.5), square({}, 4).size().toSize()));
        painter.drawEllipse(square(at(1), 2));
        const QLineF outwards(placeOf({}), at(0.75));
        const QPointF beside = QLineF::fromPolar(13 * ratio, outwards.angle() + 90).p2();
        painter.drawText(square(at(0.75) + beside, 8), Qt::AlignCenter, letter);
    }
}

void ScopeView::paintEvent(QPaintEvent*) {
    // Qt 6.4 sends no event when the screen's scale changes.
    if (stale_ || askedRatio_ != devicePixelRatio())
        redraw();
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);

    // From here on in the screen's own pixels, where at 150% the view may start in the middle of one.
    const QTransform toScreen = painter.deviceTransform();
    const QPoint origin = toScreen.map(QPoint());
    painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()) * toScreen.inverted());
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (std::size_t index = 0; index < traces_.size(); ++index)
        painter.drawImage(plots()[index], traces_[index]);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);

    QFont small = font();
    small.setPixelSize(qRound(9 * devicePixelRatio()));
    painter.setFont(small);
    if (kind_ != Kind::Vectorscope) {
        paintLevels(painter);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintWheel(painter);
    paintTargets(painter);
}

void ScopeView::resizeEvent(QResizeEvent*) {
    stale_ = true;
}

void ScopeView::mousePressEvent(QMouseEvent*) {
    Q_EMIT clicked();
}

} // namespace calotype::gui
