#include "app/gui/compare/compare_pane.h"

#include "app/gui/compare/heat_legend.h"
#include "app/gui/compare/pixel_card.h"

// All but the painting, which is in pane_painting.cpp.

namespace calotype::gui {

ComparePane::ComparePane(const CompareActions& actions, QWidget* parent)
    : PictureView(parent),
      divider_(*this),
      legend_(new HeatLegend(actions, this)),
      card_(new PixelCard(this)) {
    setAccessibleName(tr("The two pictures"));
    setTool(&divider_);
    flicker_.setInterval(std::chrono::milliseconds(500));
    connect(&flicker_, &QTimer::timeout, this, [this] {
        flickerSide_ = 1 - flickerSide_;
        update();
    });
    connect(this, &PictureView::hovered, this, [this](std::optional<QPointF> fraction) {
        hovered_ = fraction;
        showPixel();
    });
}

QSize ComparePane::stageSize() const {
    constexpr int gap = 2;
    const QSize whole = PictureView::stageSize();
    return mode_ == CompareMode::SideBySide ? QSize((whole.width() - gap) / 2, whole.height()) : whole;
}

int ComparePane::secondStageStart() const {
    return PictureView::stageSize().width() - stageSize().width();
}

QPointF ComparePane::onStage(QPointF position) const {
    const double start = secondStageStart() / devicePixelRatio();
    return position.x() >= start ? position - QPointF(start, 0) : position;
}

CompareJob ComparePane::jobFor(std::shared_ptr<const Pairing> pairing, const Geometry& geometry) const {
    const Placement wanted = placementOf(view(), geometry);
    Geometry scaled = geometry;
    if (wanted.fitInside)
        scaled.shrinkToFit(*wanted.fitInside);
    return {std::move(pairing), geometry, wanted.fitInside, scaled.resultSize(), wanted.visible};
}

void ComparePane::setPictures(const Compared& compared) {
    if (!pictures_ || pictures_->job.pairing != compared.job.pairing) {
        backdrop_.reset();
        marked_.reset();
    }
    pictures_ = compared;
    if (compared.job.visible == Rect::of(compared.job.scaled))
        backdrop_ = {
            .job = compared.job, .sides = compared.sides, .heat = compared.heat, .gain = compared.gain};
    setShownGeometry(compared.job.geometry);
    legend_->display(compared.gain, compared.job.pairing->ofDevices);
    legend_->setVisible(mode_ == CompareMode::Heat);
    recolor();
    showPixel();
    update();
}

void ComparePane::clear() {
    pictures_.reset();
    backdrop_.reset();
    marked_.reset();
    hovered_.reset();
    setShownGeometry(std::nullopt);
    legend_->hide();
    card_->hide();
    update();
}

void ComparePane::setStatus(const QString& status) {
    if (std::exchange(status_, status) == status)
        return;
    setAccessibleDescription(status);
    showPixel();
    update();
}

void ComparePane::setMode(CompareMode mode) {
    const QSize before = stageSize();
    mode_ = mode;
    if (mode == CompareMode::Flicker)
        flicker_.start();
    else
        flicker_.stop();
    setTool(mode == CompareMode::Split ? &divider_ : nullptr);
    legend_->setVisible(mode == CompareMode::Heat && pictures_);
    if (stageSize() != before) {
        ask();
        Q_EMIT viewChanged();
    }
}

void ComparePane::flip() {
    flicker_.stop();
    flickerSide_ = 1 - flickerSide_;
    update();
}

void ComparePane::setGain(double gain) {
    gain_ = gain;
    recolor();
}

void ComparePane::recolor() {
    if (!pictures_ || pictures_->gain == gain_)
        return;
    coloring_.runInstead([this, recolored = *pictures_, gain = gain_]() mutable {
        try {
            recolored.colorErrors(gain);
        } catch (const std::bad_alloc&) {
            return; // The map and its legend keep the gain that they have.
        }
        post(this, [this, recolored] {
            if (pictures_ && pictures_->errors.row(0) == recolored.errors.row(0))
                setPictures(recolored);
        });
    });
}

void ComparePane::jumpTo(QPoint pixel) {
    const Size size = shownGeometry()->resultSize();
    marked_ = pixel;
    hovered_.reset();
    setView({zoomSteps.back(), {(pixel.x() + 0.5) / size.width, (pixel.y() + 0.5) / size.height}});
    showPixel();
    update();
}

void ComparePane::showPixel() {
    if (!pictures_ || !pictures_->worst || !status_.isEmpty() || (!hovered_ && !marked_)) {
        card_->hide();
        return;
    }
    placeCards();
    const CompareJob& job = pictures_->job;
    const Size full = job.geometry.resultSize();
    const QPointF at =
        hovered_ ? *hovered_ : QPointF((marked_->x() + 0.5) / full.width, (marked_->y() + 0.5) / full.height);
    // The mouse is often at the very corner of a pixel, which rounding must not push into the one before.
    const auto pixelAt = [](double fraction, int length) {
        return static_cast<int>(fraction * length + 1e-6);
    };
    const int x = pixelAt(at.x(), job.scaled.width) - job.visible.x;
    const int y = pixelAt(at.y(), job.scaled.height) - job.visible.y;
    if (x >= 0 && y >= 0 && x < job.visible.width && y < job.visible.height)
        card_->display((*pictures_->worst)[static_cast<std::size_t>(y) * job.visible.width + x],
                       job.scaled != full);
    else
        card_->hide();
}

void ComparePane::placeCards() {
    constexpr int margin = 10;
    legend_->move(width() - legend_->width() - margin, height() - legend_->height() - margin);
    QRect place({margin, height() - card_->height() - margin}, card_->size());
    // It must not hide the pixel that it tells of, nor the legend.
    const bool underMouse = hovered_ && place.contains(mapFromGlobal(QCursor::pos()));
    if (underMouse || (legend_->isVisible() && place.intersects(legend_->geometry())))
        place.translate(0, -place.height() - margin);
    card_->move(place.topLeft());
}

void ComparePane::resizeEvent(QResizeEvent* event) {
    placeCards();
    PictureView::resizeEvent(event);
}

void ComparePane::keyPressEvent(QKeyEvent* event) {
    if (tool() != nullptr && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        divider_.moveBy((event->key() == Qt::Key_Left ? -1 : 1) * width() / 40.0);
    else
        PictureView::keyPressEvent(event);
}

} // namespace calotype::gui
