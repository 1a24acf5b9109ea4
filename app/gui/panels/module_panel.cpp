#include "app/gui/panels/module_panel.h"

#include "app/gui/controls/make_controls.h"
#include "app/gui/editor/crop_values.h"
#include "app/gui/editor/editor.h"
#include "app/gui/panels/asset_problem_label.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/keyboard_tour.h"
#include "app/gui/widgets/scrolling.h"
#include "app/gui/widgets/tight_column.h"
#include "engine/document/names.h"
#include "engine/lab/sweep_axis.h"

#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QVBoxLayout>

#include <ranges>
#include <set>

namespace calotype::gui {

ModulePanel::ModulePanel(Editor& editor, const Module& module, const std::string& instance, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      module_(module),
      name_(instance),
      initial_(*editor.defaultLook().find(module.id)),
      header_(new FoldHeader(toQt(instanceTitle(editor.registry(), module.id, instance)),
                             FoldHeader::Rank::Module, this)) {
    setObjectName(toQt(name_));
    editor_.setShownTab(name_, {});
    header_->setToolTip(plainTip(tableText(module.help)));
    QVBoxLayout* layout = tightColumn(this);
    layout->addWidget(header_);
    addButtons();
    showRareButtons(false);
    header_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header_, &QWidget::customContextMenuRequested, this, &ModulePanel::showMenu);
    if (module.params.empty())
        return;

    if (std::ranges::any_of(module.params,
                            [](const Param& param) { return std::holds_alternative<Asset>(param); }))
        layout->addWidget(assetProblemLabel(editor.assets(), name_, this));
    auto* body = new QWidget(this);
    layout->addWidget(body);
    addControls(body);
    // Bulky controls that do nothing yet would push their neighbours out of sight.
    const bool bulky = controls_.size() > 3 || body->sizeHint().height() > screen()->size().height() / 4;
    header_->fold(body, toQt(name_), initial_.enabled || !bulky);
}

QString ModulePanel::title() const {
    return header_->text();
}

bool ModulePanel::isChanged() const {
    if (!shown_)
        return false;
    if (name_ != module_.id || !shown_->mask.empty())
        return shown_->enabled;
    return shown_->enabled != initial_.enabled || (shown_->enabled && shown_->values != initial_.values);
}

bool ModulePanel::isInUse() const {
    if (module_.presence == Presence::Required)
        return isChanged();
    return shown_ && shown_->enabled && replacement_ == nullptr;
}

bool ModulePanel::lacksFile() const {
    return !editor_.assets().problemOf(name_).isEmpty();
}

void ModulePanel::discard() {
    // A value that is half typed must not land in the next photo.
    for (Control* control : findChildren<Control*>())
        control->blockSignals(true);
    // Later, since its own button may have asked for this.
    hide();
    setParent(nullptr);
    deleteLater();
}

void ModulePanel::setBare(bool bare) {
    bare_ = bare;
    showHeader();
}

void ModulePanel::openAtFirst() {
    header_->openUnlessFolded();
}

void ModulePanel::focusOn(std::string_view key) {
    header_->setChecked(true);
    QWidget* area = this;
    for (Control* control : controls_) {
        if (control->bringUp(key))
            area = control;
    }
    if (auto* named = area->findChild<Control*>(toQt(key)); named != nullptr && !key.empty())
        area = named;
    std::vector<QWidget*> stops = controlsInSight(*area);
    stops.insert(stops.begin(), area);
    const auto stop = std::ranges::find_if(
        stops, [](const QWidget* each) { return (each->focusPolicy() & Qt::TabFocus) != 0; });
    QWidget* target = stop != stops.end() ? *stop : header_;
    focusFromSearch(*target);
    scrollIntoView(area, area);
}

void ModulePanel::showHeader() {
    const bool hidden = bare_ && !searching_;
    header_->setHidden(hidden);
    header_->holdOpen(bare_ || searching_);
    layout()->setContentsMargins(0, hidden ? 4 : 0, 0, 0);
}

void ModulePanel::showFound(const SearchResult* found) {
    searching_ = found != nullptr;
    const bool listed = searching_ && found->contains(&module_);
    showHeader();
    showControls(listed ? found->at(&module_) : std::vector<std::string_view>());
    setVisible(listed || !searching_);
}

/// With no keys, all of them.
void ModulePanel::showControls(const std::vector<std::string_view>& keys) {
    std::set<const Control*> wanted;
    bool all = keys.empty();
    // Backwards, so that the first key's tab is the one that stays up.
    for (const std::string_view key : std::views::reverse(keys)) {
        bool held = false;
        for (Control* control : controls_) {
            if (control->bringUp(key)) {
                wanted.insert(control);
                held = true;
            }
        }
        all = all || !held;
    }
    for (Control* control : controls_)
        control->setVisible(all || wanted.contains(control));
    for (Control* control : findChildren<Control*>())
        control->setProperty(foundProperty, !keys.empty() && control->objectName() == toQt(keys.front()));
}

QAbstractButton* ModulePanel::addButton(const char* icon, const QString& tip,
                                        const std::function<void()>& action) {
    QToolButton* button = smallButton(icon, tip, header_);
    header_->addButton(button);
    connect(button, &QToolButton::clicked, this, action);
    return button;
}

void ModulePanel::addButtons() {
    eye_ = addButton("eye", tr("View this module's output alone  (V)"), [this] { toggleAlone(); });
    eye_->setCheckable(true);
    connect(&editor_, &Editor::aloneChanged, this, [this] { showRareButtons(underMouse()); });
    if (!module_.params.empty()) {
        presets_ = addButton("presets", tr("Presets for this module"), [this] {
            Q_EMIT editor_.modulePresetsAsked(name_, presets_->mapToGlobal(presets_->rect().bottomLeft()));
        });
        presets_->setObjectName("modulePresets");
    }
    if (module_.presence == Presence::Repeatable)
        mask_ = addButton("mask", tr("Limit it with a mask, or set its opacity and blend mode"),
                          [this] { Q_EMIT editor_.maskAsked(name_); });
    if (module_.picker.pick) {
        picker_ =
            addButton(module_.picker.givesValues() ? "picker" : "target", tableText(module_.picker.help),
                      [this] { editor_.toggleTool({Tool::Kind::Picker, name_}); });
        picker_->setCheckable(true);
    }
    if (name_ != module_.id) {
        addButton("close", tr("Remove this copy"),
                  [this] { editor_.change([this](Document& document) { return document.remove(name_); }); });
    } else if (module_.presence == Presence::Repeatable) {
        addButton("duplicate", tr("Apply it a second time, with values of its own"), [this] {
            editor_.change([this](Document& document) { return !document.duplicate(name_).empty(); });
        });
    }
    if (!module_.params.empty()) {
        reset_ = addButton("reset", tr("Reset it to how the photo opened"), [this] {
            editor_.change([this](Document& document) { return document.reset(name_); });
        });
    }
    if (module_.presence == Presence::Required)
        return;
    switch_ = new Switch(header_);
    header_->addButton(switch_);
    connect(switch_, &Switch::clicked, this, [this](bool on) {
        editor_.change([&](Document& document) { return document.setEnabled(name_, on); });
    });
}

void ModulePanel::addControls(QWidget* body) {
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(theme::gutter + 13, 0, theme::gutter, 6);
    layout->setSpacing(1);
    controls_ = makeControls(module_, initial_.values, body);
    for (Control* control : controls_) {
        layout->addWidget(control);
        connect(control, &Control::changed, this, &ModulePanel::change);
        connect(control, &Control::finished, &editor_, &Editor::commit);
        connect(control, &Control::paused, &editor_, &Editor::pause);
        connect(control, &Control::tabShown, this,
                [this](const std::string& tab) { editor_.setShownTab(name_, tab); });
        connect(control, &Control::toolToggled, this,
                [this](Tool::Kind kind) { editor_.toggleTool({kind, name_}); });
    }
    for (Control* control : body->findChildren<Control*>())
        offerSweep(*control);
}

void ModulePanel::offerSweep(Control& control) {
    const std::string key = control.objectName().toStdString();
    const Param* param = module_.param(key);
    if (!param || !isSweepable(*param))
        return;
    control.setToolTip(plainTip(tr("%1\nRight-click to sweep it.").arg(tableText(helpOf(*param))).trimmed()));
    control.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&control, &QWidget::customContextMenuRequested, this, [this, key] {
        Q_EMIT editor_.sweepAsked(name_, key,
                                  QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
}

void ModulePanel::showMenu(QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* alone = menu->addAction(tr("View the output &alone"), this, &ModulePanel::toggleAlone);
    alone->setCheckable(true);
    alone->setChecked(editor_.alone() == name_);
    if (presets_)
        menu->addAction(tr("&Presets…"), this,
                        [this, at] { Q_EMIT editor_.modulePresetsAsked(name_, header_->mapToGlobal(at)); });
    if (mask_)
        menu->addAction(tr("&Mask…"), this, [this] { Q_EMIT editor_.maskAsked(name_); });
    menu->addSeparator();
    for (const Param& param : module_.params) {
        if (isSweepable(param))
            menu->addAction(
                tr("Sweep “%1”").arg(tableText(titleOf(param))), this,
                [this, key = std::string(keyOf(param))] { Q_EMIT editor_.sweepAsked(name_, key, false); });
    }
    menu->popup(header_->mapToGlobal(at));
}

void ModulePanel::toggleAlone() {
    editor_.viewAlone(editor_.alone() == name_ ? "" : name_);
}

/// The header is narrow, so these take room only while they are of use.
void ModulePanel::showRareButtons(bool hovered) {
    eye_->setChecked(editor_.alone() == name_);
    eye_->setVisible(eye_->isChecked() || hovered);
    if (presets_)
        presets_->setVisible(hovered);
    if (mask_)
        mask_->setVisible(hovered || (shown_ && !shown_->mask.empty()));
}

void ModulePanel::enterEvent(QEnterEvent*) {
    showRareButtons(true);
}

void ModulePanel::leaveEvent(QEvent*) {
    showRareButtons(false);
}

void ModulePanel::change(const Values& values) {
    const Box* box = boxOf(module_);
    if (!box || !values.find(box->aspectKey)) {
        editor_.preview(name_, values);
        return;
    }
    RenderRequest request{.photo = editor_.document()->photo(), .edit = editor_.document()->edit()};
    request.edit.find(name_)->enabled = true;
    editor_.preview(name_, aspectValues(*box, shown_->values, values.choice(box->aspectKey),
                                        geometryOf(editor_.registry(), request).picture()));
}

void ModulePanel::display(const Instance& instance) {
    const Module* replacement = replacementOf(editor_.registry(), editor_.document()->edit(), module_.id);
    if (shown_ == instance && replacement_ == replacement)
        return;
    const bool active = instance.enabled && replacement == nullptr;
    if (!active || replacement_)
        header_->setNote(instance.enabled && replacement != nullptr
                             ? tr("replaced by %1").arg(tableText(replacement->title))
                             : QString());
    shown_ = instance;
    replacement_ = replacement;
    header_->setDimmed(!active);
    showRareButtons(underMouse());
    if (switch_)
        switch_->setChecked(instance.enabled);
    if (reset_)
        reset_->setEnabled(instance.values != initial_.values || instance.enabled != initial_.enabled);
    // An everyday slider that was never moved is waiting, and should not look switched off.
    const bool untouched = module_.isEveryday && instance == initial_;
    for (Control* control : controls_)
        control->display(instance.values, active || untouched);
}

void ModulePanel::showTool(const Tool& tool) {
    const Tool::Kind kind = tool.instance == name_ ? tool.kind : Tool::Kind::None;
    if (picker_)
        picker_->setChecked(kind == Tool::Kind::Picker);
    for (Control* control : controls_)
        control->showTool(kind);
    if (kind != Tool::Kind::None)
        header_->setChecked(true);
}

void ModulePanel::showTime(const ModuleTime& time) {
    // A module whose result was reused keeps the time of its last run.
    if (time.cached || !shown_ || !shown_->enabled || replacement_)
        return;
    const QString text = time.ms > 0 ? millisecondsText(time.ms) : QString();
    header_->setNote(time.fused && !text.isEmpty() ? "≈ " + text : text);
}

void ModulePanel::setHistogram(const Histogram& histogram) {
    for (Control* control : controls_)
        control->setHistogram(histogram);
}

} // namespace calotype::gui
