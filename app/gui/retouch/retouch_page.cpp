#include "app/gui/retouch/retouch_page.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/controls/control_group.h"
#include "app/gui/editor/editor.h"
#include "app/gui/style/theme.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/window/actions.h"

#include <QHBoxLayout>

namespace calotype::gui {

namespace {

RecordFormat dustFormat() {
    return {.params = {Bool{.key = "dust",
                            .title = QT_TRANSLATE_NOOP("Engine", "Show dust"),
                            .help = QT_TRANSLATE_NOOP(
                                "Engine", "Hides the picture, and makes small, faint shadows stand out.")},
                       Float{.key = "sensitivity",
                             .title = QT_TRANSLATE_NOOP("Engine", "Sensitivity"),
                             .help = QT_TRANSLATE_NOOP("Engine",
                                                       "Raise it until faint dust shows, but not the noise."),
                             .initial = 50,
                             .slider = {0, 100},
                             .decimals = 0}}};
}

} // namespace

RetouchPage::RetouchPage(Editor& editor, Canvas& canvas, const Actions& actions, QWidget* parent)
    : ToolPage(editor, Section::Retouching, Tool::Kind::Retouch, actions.retouch, parent),
      canvas_(canvas),
      spots_(editor, moduleId()),
      tool_(spots_, canvas),
      switch_(new Switch(&header())),
      settings_(new ControlGroup(spots_.tip().params(), widget())),
      dustControls_(new ControlGroup(dustFormat().params, widget())),
      dust_(dustFormat().settingsOf({})) {
    header().prependButton(switch_);
    connect(switch_, &Switch::clicked, this, [this](bool on) {
        this->editor().change([&](Document& document) { return document.setEnabled(moduleId(), on); });
    });

    settings_->layout()->setContentsMargins(theme::gutter + 13, 8, theme::gutter, 6);
    add(settings_);
    commitWith(settings_);
    connect(settings_, &Control::changed, &spots_, &SpotEditor::previewSettings);
    addButtons();
    add(dustControls_);
    connect(dustControls_, &Control::changed, this, [this](const Values& changed) {
        dust_.set("dust", true);
        dust_.merge(changed);
        refresh();
    });
    connectActions(actions);

    connect(&editor, &Editor::toolChanged, this, [this] {
        dust_.set("dust", false);
        if (isInUse())
            canvas_.setTool(&tool_);
        refresh();
    });
    connect(&spots_, &SpotEditor::changed, this, &RetouchPage::refresh);
}

void RetouchPage::addButtons() {
    auto* bar = new QWidget(widget());
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(theme::gutter + 13, 2, theme::gutter, 14);
    row->setSpacing(4);
    const auto addButton = [&](const char* name, const QString& text, const QString& tip,
                               void (SpotEditor::*action)()) {
        auto* button = new QPushButton(text, bar);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        button->setStyleSheet("padding-left: 6px; padding-right: 6px");
        connect(button, &QPushButton::clicked, &spots_, action);
        row->addWidget(button);
        return button;
    };
    forSelected_ = {addButton("findSource", tr("Find source"),
                              tr("Propose a source for the spot as it is now"), &SpotEditor::proposeSource),
                    addButton("deleteSpot", tr("Delete"), tr("Delete the selected spot  (Del)"),
                              &SpotEditor::removeSelected)};
    removeAll_ = addButton("deleteSpots", tr("Delete all"), tr("Delete every spot"), &SpotEditor::removeAll);
    add(bar);
}

void RetouchPage::connectActions(const Actions& actions) {
    const auto step = [this](QAction* action, void (BrushTip::*change)(int), int steps) {
        whileInUse(action, [=, this] {
            spots_.tip().set(spots_.settings());
            (spots_.tip().*change)(steps);
            spots_.previewSettings(spots_.tip().values());
            editor().pause();
        });
    };
    step(actions.largerBrush, &BrushTip::grow, 1);
    step(actions.smallerBrush, &BrushTip::grow, -1);
    step(actions.softerBrush, &BrushTip::soften, 1);
    step(actions.harderBrush, &BrushTip::soften, -1);
    whileInUse(actions.deleteSelected, [this] { spots_.removeSelected(); });
}

void RetouchPage::refresh() {
    if (!isInUse())
        return;
    const auto count = static_cast<int>(spots_.spots().size());
    header().setNote(count > 0 ? QString::number(count) : QString());
    switch_->setVisible(count > 0);
    switch_->setChecked(editor().document()->edit().find(moduleId())->enabled);
    settings_->display(spots_.settings(), true);
    for (QAbstractButton* button : forSelected_)
        button->setEnabled(spots_.selected() >= 0);
    removeAll_->setEnabled(count > 0);
    dustControls_->display(dust_, true);

    const double gain = Sight().dustGain * std::exp2(dust_.number("sensitivity") / 20 - 2.5);
    editor().setSight(dust_.flag("dust") ? Sight{.kind = Sight::Kind::Dust, .dustGain = gain} : Sight());
    editor().setHint(spots_.selected() < 0
                         ? tr("Click a spot, or paint over a longer blemish. The wheel sets the size.")
                         : tr("Drag the spot, its edge or its source. Ctrl-click starts one on top of it."));
    canvas_.update();
}

} // namespace calotype::gui
