#pragma once

#include <QWidget>

class QLabel;

namespace calotype::gui {

struct CompareActions;

/// Floats over the heat map: its gain, and the error in codes that each colour stands for.
class HeatLegend : public QWidget {
    Q_OBJECT

public:
    HeatLegend(const CompareActions& actions, QWidget* parent);

    void display(double gain, bool marksTolerance);
    /// The colours, from no error at its left to 255 / gain codes at its right.
    QRect scaleRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double positionOf(double codes) const;
    void paintTicks(QPainter& painter) const;
    void paintTolerance(QPainter& painter) const;

    QLabel* gainLabel_;
    double gain_ = 1;
    bool marksTolerance_ = false;
};

} // namespace calotype::gui
