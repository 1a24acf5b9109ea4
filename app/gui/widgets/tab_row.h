#pragma once

#include <QTabBar>

namespace calotype::gui {

/// Tabs that share the width, each of which may bear a dot. It leaves the wheel to the panel around it.
class TabRow : public QTabBar {
public:
    explicit TabRow(QWidget* parent);

    /// An invalid colour takes the dot away.
    void setMark(int tab, QColor color);
    QColor mark(int tab) const { return tabData(tab).value<QColor>(); }

protected:
    QSize tabSizeHint(int tab) const override;
    QSize minimumTabSizeHint(int tab) const override { return tabSizeHint(tab); }
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace calotype::gui
