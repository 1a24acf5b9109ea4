#pragma once

#include "app/gui/compare/pool.h"

#include <QWidget>

namespace calotype::gui {

/// Floats over the picture, with one pixel's sRGB codes on both sides and their difference.
class PixelCard : public QWidget {
    Q_OBJECT

public:
    explicit PixelCard(QWidget* parent);

    /// `pooled` if it is the worst of several under the mouse.
    void display(const PixelPair& pixel, bool pooled);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString title;
        std::array<QString, 3> values;
    };

    QString place_;
    std::array<Row, 3> rows_;
    std::array<QColor, 2> colors_;
};

} // namespace calotype::gui
