#pragma once

#include "app/gui/canvas/picture_view.h"
#include "app/gui/compare/compare_actions.h"
#include "app/gui/compare/divider.h"
#include "app/gui/compare/measurer.h"
#include "app/gui/editor/background.h"

#include <QTimer>

namespace calotype::gui {

class HeatLegend;
class PixelCard;

/// Shows two pictures as one view, in any of the modes. Its labels are those of the pictures that it has.
class ComparePane : public PictureView {
    Q_OBJECT

public:
    ComparePane(const CompareActions& actions, QWidget* parent);

    /// What the view needs of the pairing.
    CompareJob jobFor(std::shared_ptr<const Pairing> pairing, const Geometry& geometry) const;
    void setPictures(const Compared& compared);
    /// Null until there are any.
    const Compared* pictures() const { return pictures_ ? &*pictures_ : nullptr; }
    void clear();
    /// Says why the pictures are not the final ones. Empty once they are.
    void setStatus(const QString& status);
    const QString& status() const { return status_; }

    /// Flicker runs by itself, until flip() takes over.
    void setMode(CompareMode mode);
    CompareMode mode() const { return mode_; }
    void flip();
    /// The side that flicker shows now.
    std::size_t flickerSide() const { return flickerSide_; }
    void setGain(double gain);
    /// Zooms in on a pixel of the full-size picture, and marks it until the pairing changes.
    void jumpTo(QPoint pixel);

Q_SIGNALS:
    /// jobFor() may give another job now.
    void wantsOtherPixels();

protected:
    void ask() override { Q_EMIT wantsOtherPixels(); }
    QSize stageSize() const override;
    QPointF onStage(QPointF position) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A part of the widget, and what it shows. Lengths are the screen's own pixels.
    struct Part {
        QRect area;
        int shift = 0;                   ///< Of the picture, to the right.
        std::optional<std::size_t> side; ///< Without one, the heat map.
    };

    int secondStageStart() const;
    std::vector<Part> parts() const;
    void paintPictures(QPainter& painter, QRect area) const;
    void paintMarks(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;
    void recolor();
    void showPixel();
    void placeCards();

    std::optional<Compared> pictures_;
    std::optional<Compared> backdrop_; ///< The whole of the same pairing, for the gaps that a pan opens.
    QString status_;
    CompareMode mode_ = CompareMode::Split;
    Divider divider_;
    std::size_t flickerSide_ = 0;
    QTimer flicker_;
    double gain_ = 1;
    std::optional<QPoint> marked_;
    std::optional<QPointF> hovered_;
    HeatLegend* legend_;
    PixelCard* card_;
    Background coloring_;
};

} // namespace calotype::gui
