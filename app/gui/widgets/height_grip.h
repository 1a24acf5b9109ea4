#pragma once

#include <QWidget>

namespace calotype::gui {

/// A strip along an edge of `target` by which the user sets its height. Give the target `stretch` in its
/// layout: it then takes that height where there is room, and never forces the window to grow.
class HeightGrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int stretch = 1000;

    HeightGrip(Qt::Edge edge, QWidget* target);

    /// Takes the height from this setting, and keeps it there. A double click goes back to `initial`.
    void remember(const QString& setting, int initial);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setTargetHeight(int height);
    void store() const;

    QWidget& target_;
    int downwards_; ///< What a move down by one pixel adds to the height.
    QString setting_;
    int initial_ = 0;
    int heightAtPress_ = 0;
    double pressedAt_ = 0;
};

} // namespace calotype::gui
