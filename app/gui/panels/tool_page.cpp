#include "app/gui/panels/tool_page.h"

#include "app/gui/controls/control.h"
#include "app/gui/editor/editor.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/scrolling.h"

#include <QVBoxLayout>

namespace calotype::gui {

ToolPage::ToolPage(Editor& editor, Section section, Tool::Kind kind, QAction* action, QWidget* parent)
    : QScrollArea(parent),
      editor_(editor),
      tool_{kind},
      column_(scrollingColumn(*this)),
      header_(new FoldHeader(withoutMnemonic(action->text()), FoldHeader::Rank::Section, widget())) {
    const Registry& registry = editor.registry();
    if (const auto module = std::ranges::find(registry, section, &Module::section); module != registry.end())
        tool_.instance = (*module)->id;
    column_->addStretch();
    add(header_);
    QToolButton* close = iconButton("close", tr("Back to the other tools  (Esc)"), header_);
    close->setObjectName("closePage");
    close->setIconSize({14, 14});
    header_->addButton(close);
    connect(close, &QToolButton::clicked, this, [this] { editor_.setTool({}); });

    action->setVisible(!moduleId().empty());
    connect(&editor, &Editor::toolChanged, this, [this, action] { action->setChecked(isInUse()); });
    connect(action, &QAction::triggered, this, [this] { editor_.toggleTool(tool_); });
}

bool ToolPage::isInUse() const {
    return editor_.tool() == tool_;
}

void ToolPage::add(QWidget* part) {
    column_->insertWidget(column_->count() - 1, part);
}

void ToolPage::commitWith(const Control* control) {
    connect(control, &Control::finished, &editor_, &Editor::commit);
    connect(control, &Control::paused, &editor_, &Editor::pause);
}

void ToolPage::start() {
    editor_.setTool(tool_);
}

} // namespace calotype::gui
