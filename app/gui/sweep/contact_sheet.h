#pragma once

#include "engine/lab/sweep.h"

#include <QWidget>

namespace calotype::gui {

/// A sweep's cells, with their labels. The mouse and the arrow keys highlight one.
class ContactSheet : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        QString title;
        bool current = false; ///< It has the values that the sliders have.
        std::optional<SweepCell> result;
    };
    struct Shape {
        int count = 0;
        int columns = 0;             ///< 0 leaves that to the sheet.
        std::optional<Size> picture; ///< Its proportions. Without them, a picture fills its cell.
        bool scored = false;

        bool operator==(const Shape&) const = default;
    };

    explicit ContactSheet(QWidget* parent);

    /// The room that each picture would have, in the screen's own pixels.
    Size roomFor(const Shape& shape) const;
    /// Each of a picture's pixels is drawn `magnification` times as wide.
    void setCells(const Shape& shape, std::vector<Cell> cells, int magnification);
    void setResult(const SweepCell& result);
    void setBest(std::optional<int> best);
    /// In the place of the cells, until there are new ones.
    void showFailure(const QString& text);

    const std::vector<Cell>& cells() const { return cells_; }
    const QString& failure() const { return failure_; }
    std::optional<int> best() const { return best_; }
    int highlighted() const { return highlighted_; }
    void highlight(int index);
    /// With its label, in the widget's coordinates.
    QRect cellRect(int index) const;
    /// In the screen's own pixels. Empty until it has arrived.
    QRect pictureRect(int index) const;

Q_SIGNALS:
    void chosen(int index);
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Arrangement {
        int columns = 1;
        QSize picture;
        int labelHeight = 0;
    };

    Arrangement arrange(const Shape& shape) const;
    std::optional<int> cellAt(QPoint position) const;
    void paintLabel(QPainter& painter, int index) const;
    void paintMarks(QPainter& painter, int index) const;

    Shape shape_;
    Arrangement arrangement_;
    std::vector<Cell> cells_;
    int magnification_ = 1;
    int highlighted_ = 0;
    std::optional<int> best_;
    std::optional<int> pressed_;
    QString failure_;
};

} // namespace calotype::gui
