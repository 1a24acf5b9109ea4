#pragma once

#include "app/gui/editor/background.h"
#include "engine/lab/scopes.h"

#include <QWidget>

namespace calotype::gui {

/// A waveform, parade or vectorscope under its graticule. Traces are made in the background, in the
/// screen's own pixels, and only while it shows.
class ScopeView : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Waveform, Parade, Vectorscope };

    explicit ScopeView(QWidget* parent);

    void setKind(Kind kind);
    /// Of the vectorscope.
    void setMagnification(double factor);
    /// In sRGB. An empty one clears the view.
    void setPicture(const PixelBuffer& picture);
    /// Whether the traces are those of the last picture, at the present size.
    bool isCurrent() const { return drawn_ == asked_ && !stale_; }

    /// Where each trace lies, in the screen's pixels from the view's corner.
    std::vector<QRect> plots() const;
    /// Likewise, where a colour lies on the vectorscope.
    QPointF placeOf(CbCr chroma) const;

Q_SIGNALS:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void forgetTraces();
    void redraw();
    double reach() const;
    void paintLevels(QPainter& painter) const;
    void paintWheel(QPainter& painter) const;
    void paintTargets(QPainter& painter) const;

    Kind kind_ = Kind::Waveform;
    double magnification_ = 1;
    PixelBuffer picture_;
    std::vector<QImage> traces_;
    bool stale_ = false;
    double askedRatio_ = 0;
    std::uint64_t asked_ = 0;
    std::uint64_t drawn_ = 0; ///< Traces up to this number come too late.
    Background background_;
};

} // namespace calotype::gui
