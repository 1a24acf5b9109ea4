#include "app/gui/panels/module_list.h"

#include "app/gui/editor/editor.h"
#include "app/gui/panels/module_panel.h"
#include "app/gui/panels/module_section.h"
#include "app/gui/style/theme.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/keyboard_tour.h"
#include "app/gui/widgets/scrolling.h"

#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QSettings>
#include <QVBoxLayout>

#include <algorithm>

namespace calotype::gui {

ModuleList::ModuleList(Editor& editor, QWidget* parent) : QScrollArea(parent), editor_(editor) {
    QVBoxLayout* layout = scrollingColumn(*this);
    addSections();
    addHeadersButton();
    nothingFound_ = new QLabel(tr("No tool goes by that name."), widget());
    nothingFound_->setObjectName("nothingFound");
    nothingFound_->setProperty("dim", true);
    nothingFound_->setMargin(theme::gutter);
    nothingFound_->hide();
    layout->addWidget(nothingFound_);
    layout->addStretch();

    // Defaults differ from photo to photo.
    connect(&editor, &Editor::photoChanged, this, [this] {
        discardPanels([](const auto&) { return true; });
        timing_ = {};
        overview_.reset();
        filling_.start();
    });
    connect(&filling_, &QTimer::timeout, this,
            [this] { showEditUntil(QDeadlineTimer(4, Qt::PreciseTimer)); });
    connect(&editor, &Editor::editChanged, this, &ModuleList::showEdit);
    connect(&editor, &Editor::toolChanged, this, &ModuleList::showTool);
}

void ModuleList::addSections() {
    const auto add = [this](const QString& title, const char* key) {
        auto& column = *qobject_cast<QBoxLayout*>(widget()->layout());
        return fromTheTop_.emplace_back(new ModuleSection(title, key, fromTheTop_.empty(), column));
    };
    everyday_ = add(tr("Basic"), "basic");
    sections_[Section::Light] = add(tr("Curves and tone"), "light");
    sections_[Section::Color] = add(tr("Colour"), "color");
    sections_[Section::Detail] = add(tr("Detail"), "detail");
    sections_[Section::Optics] = add(tr("Optics"), "optics");
    sections_[Section::Geometry] = add(tr("Geometry"), "geometry");
    sections_[Section::Effects] = add(tr("Effects"), "effects");
    sections_[Section::Filters] = add(tr("Filters"), "filters");
    sections_[Section::Raw] = add(tr("Camera"), "raw");
    sections_[Section::Output] = add(tr("Output"), "output");
    for (const ModuleSection* section : fromTheTop_)
        connect(&editor_.assets(), &AssetWatch::changed, section, &ModuleSection::summarise);
}

void ModuleList::addHeadersButton() {
    everydayHeaders_ =
        smallButton("headers", tr("Show each module's name, switch and buttons"), &everyday_->header());
    everydayHeaders_->setCheckable(true);
    everydayHeaders_->setChecked(QSettings().value("open/everydayHeaders").toBool());
    everyday_->header().addButton(everydayHeaders_);
    connect(everydayHeaders_, &QAbstractButton::toggled, this, [this](bool shown) {
        QSettings().setValue("open/everydayHeaders", shown);
        for (ModulePanel* panel : everyday_->panels())
            panel->setBare(!shown);
    });
}

void ModuleList::addEverydayAction(QAction* action, Qt::ToolButtonStyle style) {
    everyday_->header().prependButton(actionButton(action, style, &everyday_->header()));
}

void ModuleList::addToolAction(Section section, QAction* action) {
    auto* button =
        triggering(new QPushButton(action->icon(), withoutMnemonic(action->text()), widget()), action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFlat(true);
    button->hide();
    qobject_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, button);
    connect(button, &QPushButton::clicked, this, &ModuleList::searchDismissed);
    toolButtons_[section] = button;
}

ModuleSection& ModuleList::sectionOf(const Instance& instance) const {
    const Module& module = *editor_.registry().find(instance.id);
    return module.isEveryday && instance.name == instance.id ? *everyday_ : *sections_.at(module.section);
}

QString ModuleList::sectionTitle(const Instance& instance) const {
    return sectionOf(instance).header().text();
}

std::vector<const Instance*> ModuleList::listedInstances() const {
    std::vector<const Instance*> listed;
    for (const Instance& instance : editor_.document()->edit().instances) {
        const Module* module = editor_.registry().find(instance.id);
        if (module != nullptr && sections_.contains(module->section) &&
            editor_.defaultLook().find(instance.id) != nullptr)
            listed.push_back(&instance);
    }
    std::ranges::stable_sort(
        listed, {}, [this](const Instance* instance) { return editor_.registry().find(instance->id)->rank; });
    return listed;
}

void ModuleList::discardPanels(const std::function<bool(const std::string&)>& unwanted) {
    std::erase_if(panels_, [&](const auto& entry) {
        if (!unwanted(entry.first))
            return false;
        entry.second->discard();
        return true;
    });
}

ModulePanel* ModuleList::addPanel(const Instance& instance, ModuleSection& section, int row) {
    auto* panel =
        new ModulePanel(editor_, *editor_.registry().find(instance.id), instance.name, section.body());
    panel->setBare(&section == everyday_ && !everydayHeaders_->isChecked());
    if (&section == everyday_ || row == 0)
        panel->openAtFirst();
    section.insert(row, panel);
    // A copy that the user has just asked for. Those that a preset brings stay out of the way.
    if (const HistoryStep& step = editor_.document()->history().current();
        isComplete() && step.action == Action::Duplicate && step.instance == instance.name) {
        section.header().setChecked(true);
        scrollIntoView(panel, panel);
    }
    return panel;
}

void ModuleList::showEdit() {
    showEditUntil(isComplete() || !query_.isEmpty() ? QDeadlineTimer(QDeadlineTimer::Forever)
                                                    : QDeadlineTimer());
}

void ModuleList::complete() {
    if (!isComplete())
        showEditUntil(QDeadlineTimer::Forever);
}

void ModuleList::showEditUntil(QDeadlineTimer deadline) {
    const Edit& edit = editor_.document()->edit();
    discardPanels([&](const std::string& name) { return !edit.find(name); });
    bool added = !isComplete();
    bool lacksSome = false;
    std::map<const ModuleSection*, int> rows;
    for (const Instance* instance : listedInstances()) {
        ModuleSection& section = sectionOf(*instance);
        if (!panels_.contains(instance->name)) {
            if (!section.header().isChecked() && deadline.hasExpired()) {
                lacksSome = true;
                continue;
            }
            panels_[instance->name] = addPanel(*instance, section, rows[&section]);
            added = true;
        }
        ++rows[&section];
        panels_[instance->name]->display(*instance);
    }
    if (lacksSome)
        return;
    if (!isComplete()) {
        filling_.stop();
        showTiming(std::exchange(timing_, {}));
        if (const std::optional<Overview> overview = std::exchange(overview_, std::nullopt))
            setHistograms(*overview);
    }
    for (ModuleSection* section : fromTheTop_)
        section->summarise();
    if (added)
        showFound();
}

void ModuleList::showTool() {
    complete();
    const Tool& tool = editor_.tool();
    for (const auto& [name, panel] : panels_)
        panel->showTool(tool);
    if (!tool.crops()) {
        // Another tool was chosen from what is in sight now, which must then stay.
        if (scrollBeforeCrop_ && tool.kind == Tool::Kind::None)
            verticalScrollBar()->setValue(*scrollBeforeCrop_);
        scrollBeforeCrop_.reset();
        return;
    }
    scrollBeforeCrop_ = scrollBeforeCrop_.value_or(verticalScrollBar()->value());
    // The tool's ratio and angle are in its panel.
    ModulePanel* panel = panels_.at(tool.instance);
    if (panel->isHidden()) {
        Q_EMIT searchDismissed();
        panel->showTool(tool);
    }
    sectionOf(*editor_.document()->edit().find(tool.instance)).header().setChecked(true);
    scrollIntoView(panel, panel);
}

void ModuleList::search(const QString& query) {
    complete();
    query_ = query.trimmed();
    showFound();
    verticalScrollBar()->setValue(0);
}

void ModuleList::showFound() {
    std::vector<const Module*> modules;
    for (const Module* module : editor_.registry()) {
        if (panels_.contains(std::string(module->id)) || toolButtons_.contains(module->section))
            modules.push_back(module);
    }
    const SearchResult found = query_.isEmpty() ? SearchResult() : searchModules(modules, query_);
    for (ModuleSection* section : fromTheTop_)
        section->showFound(query_.isEmpty() ? nullptr : &found);
    for (const auto& tool : toolButtons_)
        tool.second->setVisible(
            std::ranges::any_of(found, [&](const auto& each) { return each.first->section == tool.first; }));
    nothingFound_->setVisible(!query_.isEmpty() && found.empty());
}

/// From the top, without the small buttons.
std::vector<QWidget*> ModuleList::keyboardStops() const {
    std::vector<QWidget*> stops = controlsInSight(*widget());
    std::erase_if(stops, [](QWidget* stop) {
        return qobject_cast<FoldHeader*>(stop) == nullptr && (stop->focusPolicy() & Qt::TabFocus) == 0;
    });
    return stops;
}

void ModuleList::focusFound() {
    const std::vector<QWidget*> stops = keyboardStops();
    const auto isFound = [](const QWidget* stop) {
        return stop->property(ModulePanel::foundProperty).toBool();
    };
    const auto rank = [&](QWidget* each) {
        const bool isNamed = each->accessibleName().compare(query_, Qt::CaseInsensitive) == 0;
        return std::tuple(qobject_cast<FoldHeader*>(each) != nullptr && !isFound(each), !isNamed,
                          !isFound(each));
    };
    const auto stop = std::ranges::min_element(stops, {}, rank);
    if (stop == stops.end() || std::get<0>(rank(*stop)))
        return;
    focusFromSearch(**stop);
    scrollIntoView(*stop, *stop);
}

void ModuleList::moveFocus(int direction) {
    const std::vector<QWidget*> stops = keyboardStops();
    if (stops.empty())
        return;
    const auto now = std::ranges::find_if(stops, &QWidget::hasFocus);
    const std::ptrdiff_t next = now == stops.end() ? 0 : now - stops.begin() + direction;
    QWidget* stop = stops[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(stops) - 1)];
    stop->setFocus(Qt::TabFocusReason);
    scrollIntoView(stop, stop);
}

void ModuleList::goTo(const std::string& instance, std::string_view key) {
    Q_EMIT searchDismissed();
    complete();
    if (const auto panel = panels_.find(instance); panel != panels_.end()) {
        sectionOf(*editor_.document()->edit().find(instance)).header().setChecked(true);
        panel->second->focusOn(key);
    }
}

/// Esc comes here from a control that was found.
void ModuleList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !query_.isEmpty())
        Q_EMIT searchDismissed();
    else
        QScrollArea::keyPressEvent(event);
}

void ModuleList::showTiming(const Timing& timing) {
    if (!isComplete())
        timing_ = timing;
    for (const ModuleTime& time : timing.modules) {
        if (const auto panel = panels_.find(time.name); panel != panels_.end())
            panel->second->showTime(time);
    }
}

void ModuleList::setHistograms(const Overview& overview) {
    if (!isComplete())
        overview_ = overview;
    setHistogram(overview.histogram);
    for (const auto& [name, histogram] : overview.curveInputs) {
        if (const auto panel = panels_.find(name); panel != panels_.end())
            panel->second->setHistogram(histogram);
    }
}

void ModuleList::setHistogram(const Histogram& histogram) {
    for (const auto& [name, panel] : panels_)
        panel->setHistogram(histogram);
}

} // namespace calotype::gui
