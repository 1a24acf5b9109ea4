#pragma once

#include <QObject>

class QBoxLayout;
class QMenu;
class QStackedLayout;

namespace calotype::gui {

struct Actions;
class Banner;
class Editor;
class Viewer;

/// What the window lends to the lab's views, each of which adds itself to the menu.
class Workbench : public QObject {
    Q_OBJECT

public:
    struct Parts {
        Editor& editor;
        const Actions& actions;
        Viewer& viewer;
        Banner& banner;
        QMenu& menu;
        QStackedLayout& pages; ///< The viewer is one of them.
        QBoxLayout& column;    ///< The pages, and what lies below them.
    };
    Workbench(const Parts& lent, QObject* parent) : QObject(parent), parts(lent) {}

    /// Puts a view in the viewer's place. Null brings the viewer back.
    void showPage(QWidget* page);
    /// Null for the viewer.
    QWidget* page() const { return page_; }

    const Parts parts;

Q_SIGNALS:
    void pageChanged();

private:
    QWidget* page_ = nullptr;
};

} // namespace calotype::gui
