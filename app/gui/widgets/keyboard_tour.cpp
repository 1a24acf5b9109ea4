#include "app/gui/widgets/keyboard_tour.h"

#include "app/gui/style/theme.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/scrolling.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace calotype::gui {

namespace {

bool isControl(const QWidget& widget) {
    if (const auto* header = qobject_cast<const FoldHeader*>(&widget))
        return header->isCheckable();
    return widget.focusProxy() == nullptr &&
           (widget.focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
            qobject_cast<const QAbstractItemView*>(&widget) != nullptr);
}

/// Qt's own widgets work their parts by themselves.
bool hasOnlyInnerParts(const QWidget& widget) {
    return std::ranges::any_of(std::array{"QAbstractItemView", "QLineEdit", "QTabBar", "QMenuBar"},
                               [&](const char* type) { return widget.inherits(type); });
}

QList<QWidget*> childrenInReadingOrder(const QWidget& parent) {
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return !child->isVisible() || !child->isEnabled() || child->isWindow(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto row = children.begin(); row != children.end();) {
        const int middle = (*row)->geometry().center().y();
        const auto next =
            std::find_if(row + 1, children.end(), [&](const QWidget* child) { return child->y() > middle; });
        std::ranges::stable_sort(row, next, {}, &QWidget::x);
        row = next;
    }
    return children;
}

void gatherControls(const QWidget& parent, std::vector<QWidget*>& controls) {
    for (QWidget* child : childrenInReadingOrder(parent)) {
        if (isControl(*child))
            controls.push_back(child);
        if (!hasOnlyInnerParts(*child))
            gatherControls(*child, controls);
    }
}

/// Lies over a control for as long as that has the keyboard, and takes the tour's keys.
class TourRing : public QWidget {
public:
    explicit TourRing(QWidget& control) : QWidget(&control) {
        setObjectName("tourRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(control.rect());
        control.installEventFilter(this);
        show();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        switch (event->type()) {
        case QEvent::Resize:
            setGeometry(parentWidget()->rect());
            return false;
        case QEvent::FocusOut:
            // A menu or a dialog gives the keyboard back.
            if (window()->focusWidget() != parentWidget())
                leave();
            return false;
        case QEvent::MouseButtonPress:
            leave();
            return false;
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
            return takeKey(*static_cast<QKeyEvent*>(event));
        default:
            return false;
        }
    }

private:
    void leave() {
        parentWidget()->removeEventFilter(this);
        hide();
        deleteLater();
    }

    bool takeKey(QKeyEvent& event) {
        const int key = event.key();
        auto* button = qobject_cast<QAbstractButton*>(parentWidget());
        const bool moves = key == Qt::Key_Tab || key == Qt::Key_Backtab;
        const bool presses =
            button != nullptr && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter);
        if (!moves && !presses && key != Qt::Key_Escape)
            return false;
        event.accept();
        if (event.type() == QEvent::ShortcutOverride)
            return true;
        if (moves) {
            continueTour(*window(), event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        } else if (!presses) {
            leave();
            parentWidget()->clearFocus();
        } else if (auto* tool = qobject_cast<QToolButton*>(button);
                   tool != nullptr && tool->property("hasMenu").toBool()) {
            tool->showMenu();
        } else {
            button->click();
        }
        return true;
    }
};

} // namespace

std::vector<QWidget*> controlsInSight(const QWidget& area) {
    // Where things lie is known only once the layouts have run.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    std::vector<QWidget*> controls;
    gatherControls(area, controls);
    return controls;
}

void focusFromSearch(QWidget& control) {
    control.clearFocus(); // If it has the keyboard from a click, it must still hear of this.
    control.setFocus(Qt::ShortcutFocusReason);
}

void continueTour(QWidget& window, int direction) {
    const std::vector<QWidget*> stops = controlsInSight(window);
    if (stops.empty())
        return;
    const auto now = std::ranges::find(stops, window.focusWidget());
    const std::ptrdiff_t first = direction > 0 ? 0 : -1;
    const std::ptrdiff_t next = now == stops.end() ? first : now - stops.begin() + direction;
    QWidget& stop = *stops[(next + std::ssize(stops)) % std::ssize(stops)];
    if (stop.hasFocus())
        return;
    stop.setFocus(Qt::TabFocusReason);
    new TourRing(stop);
    scrollIntoView(&stop, &stop);
}

} // namespace calotype::gui
