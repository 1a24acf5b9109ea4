#pragma once

#include "app/gui/editor/tool.h"
#include "engine/params/values.h"
#include "engine/schedule/scheduler.h"

#include <QWidget>

namespace calotype::gui {

/// Shows and changes some of a module's parameters. It knows their table rows, and nothing else.
class Control : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `active` tells whether the module is switched on. Emits nothing.
    virtual void display(const Values& values, bool active) = 0;
    virtual void setHistogram(const Histogram&) {}
    /// Whether it has that parameter. If so, and it is behind a tab, it comes to the front.
    virtual bool bringUp(std::string_view key) { return objectName().toStdString() == key; }
    /// The canvas tool that is now at work on this module.
    virtual void showTool(Tool::Kind) {}

Q_SIGNALS:
    void changed(const calotype::Values& values);
    /// The gesture is over.
    void finished();
    /// The gesture may go on, with another key press or a second click.
    void paused();
    void toolToggled(calotype::gui::Tool::Kind kind);
    /// By its title in the table.
    void tabShown(const std::string& tab);

protected:
    /// A click that moved nothing may be the first of a double click.
    void endDrag(bool moved) { Q_EMIT moved ? finished() : paused(); }
};

} // namespace calotype::gui
