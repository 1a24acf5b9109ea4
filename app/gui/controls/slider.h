#pragma once

#include "app/gui/controls/control.h"
#include "engine/params/param.h"

#include <optional>

class QLineEdit;

namespace calotype::gui {

/// A title and a value above a track.
class Slider : public Control {
    Q_OBJECT

public:
    /// A double click returns to `initial`.
    Slider(Float param, double initial, QWidget* parent);

    void display(const Values& values, bool active) override;
    double value() const { return value_; }
    const Float& param() const { return param_; }
    /// As if it had been typed.
    void enter(double value);
    /// Where the handle is at that value.
    QPointF handleAt(double value) const;
    /// A click here starts typing.
    QRect valueArea() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        double x = 0;
        double position = 0;
        bool moved = false;
    };

    QRectF track() const;
    void paintTrack(QPainter& painter) const;
    void change(double value);
    void startTyping();
    bool startsNumber(const QKeyEvent& event) const;
    void stopTyping(bool accept);

    Float param_;
    double initial_;
    double value_;
    bool active_ = true;
    std::optional<Drag> drag_;
    QLineEdit* field_ = nullptr;
    bool wasJustFound_ = false;
    bool cameByKeyboard_ = false;
};

} // namespace calotype::gui
