#include "app/gui/panels/module_list.h"

#include "app/gui/editor/editor.h"
#include "app/gui/panels/module_panel.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/scrolling.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace calotype::gui {

ModuleList::ModuleList(Editor& editor, QWidget* parent) : QScrollArea(parent), editor_(editor) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would move the sliders under the hand.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { verticalScrollBar()->setEnabled(most > least); });
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget(this));
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    addSection(Section::Light, tr("Light"), "light", true);
    addSection(Section::Color, tr("Colour"), "color", true);
    addSection(Section::Geometry, tr("Geometry"), "geometry", true);
    addSection(Section::Detail, tr("Detail"), "detail", false);
    addSection(Section::Optics, tr("Optics"), "optics", false);
    addSection(Section::Effects, tr("Effects"), "effects", false);
    addSection(Section::Filters, tr("Filters"), "filters", false);
    addSection(Section::Raw, tr("Camera"), "raw", false);
    addSection(Section::Output, tr("Output"), "output", false);
    layout->addStretch();

    // Defaults differ from photo to photo.
    connect(&editor, &Editor::photoChanged, this,
            [this] { discardPanels([](const auto&) { return true; }); });
    connect(&editor, &Editor::editChanged, this, &ModuleList::showEdit);
    connect(&editor, &Editor::toolChanged, this, &ModuleList::showTool);
}

void ModuleList::addSection(Section section, const QString& title, const QString& key, bool openAtFirst) {
    const SectionWidgets widgets{new FoldHeader(title, FoldHeader::Rank::Section, widget()),
                                 new QWidget(widget())};
    auto* layout = new QVBoxLayout(widgets.body);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setSpacing(0);
    widget()->layout()->addWidget(widgets.header);
    widget()->layout()->addWidget(widgets.body);
    widgets.header->fold(widgets.body, "section-" + key, openAtFirst);
    sections_.emplace(section, widgets);
}

void ModuleList::discardPanels(const std::function<bool(const std::string&)>& unwanted) {
    std::erase_if(panels_, [&](const auto& entry) {
        if (!unwanted(entry.first))
            return false;
        // A value that is half typed must not land in the next photo.
        for (Control* control : entry.second->template findChildren<Control*>())
            control->blockSignals(true);
        // Later, since its own button may have asked for this.
        entry.second->hide();
        entry.second->setParent(nullptr);
        entry.second->deleteLater();
        return true;
    });
}

void ModuleList::showEdit() {
    const Edit& edit = editor_.document()->edit();
    discardPanels([&](const std::string& name) { return !edit.find(name); });
    const bool samePhoto = !panels_.empty();
    std::map<Section, int> rows;
    for (const Instance& instance : edit.instances) {
        const Module* module = editor_.registry().find(instance.id);
        if (!module || !editor_.defaultLook().find(instance.id))
            continue;
        const int row = rows[module->section]++;
        ModulePanel*& panel = panels_[instance.name];
        if (!panel) {
            QWidget* body = sections_.at(module->section).body;
            panel = new ModulePanel(editor_, *module, instance.name, body);
            static_cast<QVBoxLayout*>(body->layout())->insertWidget(row, panel);
            if (samePhoto)
                scrollIntoView(panel, panel);
        }
        panel->display(instance);
    }
}

void ModuleList::showTool() {
    const Tool& tool = editor_.tool();
    for (const auto& [name, panel] : panels_)
        panel->showTool(tool);
    if (!tool.crops())
        return;
    // The tool's ratio and angle are in its panel.
    const Instance& instance = *editor_.document()->edit().find(tool.instance);
    sections_.at(editor_.registry().find(instance.id)->section).header->setChecked(true);
    ModulePanel* panel = panels_.at(tool.instance);
    scrollIntoView(panel, panel);
}

void ModuleList::showTiming(const Timing& timing) {
    for (const ModuleTime& time : timing.modules) {
        if (const auto panel = panels_.find(time.name); panel != panels_.end())
            panel->second->showTime(time);
    }
}

void ModuleList::setHistogram(const Histogram& histogram) {
    for (const auto& [name, panel] : panels_)
        panel->setHistogram(histogram);
}

} // namespace calotype::gui
