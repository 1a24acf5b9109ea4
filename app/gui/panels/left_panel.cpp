#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/panels/history_list.h"
#include "app/gui/panels/info_panel.h"
#include "app/gui/panels/navigator.h"
#include "app/gui/panels/side_panels.h"
#include "app/gui/presets/preset_panel.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/tight_column.h"

#include <QAction>
#include <QBoxLayout>

namespace calotype::gui {

LeftPanel::LeftPanel(Editor& editor, Canvas& canvas, const Actions& actions, QWidget* parent)
    : QWidget(parent), presets_(new PresetPanel(editor, this)) {
    setMinimumWidth(180);
    setMaximumWidth(480);
    auto* navigator = new Navigator(canvas, this);
    auto* historyHeader = new FoldHeader(tr("History"), FoldHeader::Rank::Section, this);
    historyHeader->addButton(actionButton(actions.undo, Qt::ToolButtonIconOnly, historyHeader));
    historyHeader->addButton(actionButton(actions.redo, Qt::ToolButtonIconOnly, historyHeader));
    auto* info = new InfoPanel(this);
    auto* infoHeader = new FoldHeader(tr("Photo"), FoldHeader::Rank::Section, this);
    infoHeader->fold(info, "section-info", true);
    auto* bar = new BottomBar(this);
    bar->row().addWidget(triggering(new QPushButton(tr("Open…"), bar), actions.open));

    QVBoxLayout* column = tightColumn(this);
    column->addWidget(navigator);
    column->addWidget(presets_, 1);
    column->addWidget(historyHeader);
    column->addWidget(new HistoryList(editor, this), 1);
    column->addWidget(infoHeader);
    column->addWidget(info);
    column->addWidget(bar);

    connect(&editor, &Editor::photoChanged, this, [&editor, navigator, info] {
        navigator->setPicture({});
        info->display(*editor.document()->photo());
    });
    connect(&canvas.preview(), &Preview::overviewArrived, navigator,
            [navigator, &canvas](const Overview& overview) {
                // The crop tool's canvas has corners that hold no picture.
                if (!canvas.request().uncropped)
                    navigator->setPicture(imageOver(overview.pixels));
            });
}

void LeftPanel::setUsable(bool usable) {
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->setEnabled(usable || part->objectName() == "bar");
}

} // namespace calotype::gui
