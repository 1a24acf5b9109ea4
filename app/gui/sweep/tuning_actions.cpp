#include "app/gui/sweep/tuning_actions.h"

#include "app/gui/editor/editor.h"
#include "app/gui/panels/module_panel.h"
#include "app/gui/sweep/sweep_view.h"
#include "app/gui/widgets/window_action.h"
#include "app/gui/window/workbench.h"
#include "engine/lab/sweep_axis.h"

#include <QMenu>

namespace calotype::gui {

namespace {

struct TuningTarget {
    std::string instance;
    std::string key;
};

TuningTarget tuningTarget(const Editor& editor, const QWidget& window) {
    std::string wanted = editor.focus();
    std::string key;
    for (const QWidget* widget = window.focusWidget(); widget; widget = widget->parentWidget()) {
        if (qobject_cast<const Control*>(widget) && key.empty())
            key = widget->objectName().toStdString();
        else if (qobject_cast<const ModulePanel*>(widget))
            wanted = widget->objectName().toStdString();
    }
    const Edit& edit = editor.document()->edit();
    for (const Instance& instance : edit.instances) {
        const Module* module = editor.registry().find(instance.id);
        // With nothing to go by, it is the first of the modules for light.
        if (!module || (edit.find(wanted) ? instance.name != wanted : module->section != Section::Light))
            continue;
        if (const Param* focused = module->param(key); focused && isSweepable(*focused))
            return {instance.name, key};
        const auto first = std::ranges::find_if(module->params, isSweepable);
        return {instance.name, first != module->params.end() ? std::string(keyOf(*first)) : ""};
    }
    return {};
}

} // namespace

void addTuningActions(Workbench& workbench, QWidget& window) {
    Editor& editor = workbench.parts.editor;
    const auto add = [&](const char* name, const QString& text, const char* key) {
        QAction* action = addWindowAction(window, name, text, key);
        action->setEnabled(false);
        QObject::connect(&editor, &Editor::photoChanged, action, [action] { action->setEnabled(true); });
        workbench.parts.menu.addAction(action);
        return action;
    };
    QAction* sweep = add("sweep", SweepView::tr("&Sweep the slider"), "S");
    QObject::connect(sweep, &QAction::triggered, &editor, [&editor, &window] {
        const TuningTarget target = tuningTarget(editor, window);
        Q_EMIT editor.sweepAsked(target.instance, target.key, false);
    });
    QAction* alone = add("viewAlone", SweepView::tr("&View the module's output alone"), "V");
    alone->setCheckable(true);
    QObject::connect(alone, &QAction::triggered, &editor, [&editor, &window](bool on) {
        editor.viewAlone(on ? tuningTarget(editor, window).instance : "");
    });
    QObject::connect(&editor, &Editor::aloneChanged, alone, [alone, &editor, &workbench] {
        alone->setChecked(!editor.alone().empty());
        if (alone->isChecked())
            workbench.showPage(nullptr);
    });
}

} // namespace calotype::gui
