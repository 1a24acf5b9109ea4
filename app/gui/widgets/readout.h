#pragma once

#include <QWidget>

namespace calotype::gui {

/// One line of small plain text, or two if it is given the height. Unlike a QLabel's, a new text never moves
/// the layout, so it can change with every frame.
class Readout : public QWidget {
    Q_OBJECT

public:
    Readout(Qt::Alignment alignment, QWidget* parent);

    const QString& text() const { return text_; }
    void setText(const QString& text);
    void setColor(QColor color) { color_ = color; }
    QSize sizeHint() const override;

protected:
    /// Text that does not fit is its own tooltip.
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment alignment_;
    QColor color_;
    QString text_;
};

} // namespace calotype::gui
