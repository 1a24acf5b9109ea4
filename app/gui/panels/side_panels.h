#pragma once

#include "engine/render/timing.h"

#include <QWidget>

#include <optional>

class QAction;
class QStackedLayout;

namespace calotype::gui {

class Canvas;
class Editor;
class ModuleList;
class PixelProbe;
class PresetPanel;
class Readout;
class SearchBox;
class ToolPage;

/// The navigator, the presets, the history and the photo's details.
class LeftPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* open;
        QAction* undo;
        QAction* redo;
    };
    LeftPanel(Editor& editor, Canvas& canvas, const Actions& actions, QWidget* parent);

    PresetPanel& presets() const { return *presets_; }
    /// Without a photo to work on, all is greyed but the button that opens another.
    void setUsable(bool usable);

private:
    PresetPanel* presets_;
};

/// The histogram or a scope, the pixel under the mouse, the search box and the modules.
class RightPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* clipping;
        QAction* resetAll;
        QAction* exportPhoto;
    };
    RightPanel(Editor& editor, Canvas& canvas, const Actions& actions, QWidget* parent);

    ModuleList& modules() const { return *modules_; }
    /// It takes the place of the modules while its tool is in use.
    void addToolPage(ToolPage* page);
    /// Gives the search box the keyboard.
    void startSearch();
    /// Puts away a tool whose page hides the modules.
    void showModules();
    void showTiming(const Timing& timing);

private:
    void connectSearch();
    void probe();
    void showPixel(QColor color);

    Editor& editor_;
    Canvas& canvas_;
    Readout* readout_;
    SearchBox* search_;
    ModuleList* modules_;
    QStackedLayout* pages_ = nullptr;
    PixelProbe* probe_;
    std::optional<QPointF> hovered_;
};

} // namespace calotype::gui
