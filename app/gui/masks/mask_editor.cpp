#include "app/gui/masks/mask_editor.h"

#include "app/gui/editor/editor.h"

#include <QApplication>
#include <QLineEdit>

namespace calotype::gui {

namespace {

std::vector<Param> brushParams() {
    std::vector<Param> params = strokeFormat().params;
    params.emplace_back(
        Bool{.key = "within",
             .title = QT_TRANSLATE_NOOP("Engine", "Keep within edges"),
             .help = QT_TRANSLATE_NOOP("Engine",
                                       "Paints only what is like the colours under the brush's middle.")});
    return params;
}

std::string freeMaskName(const Registry& registry, const Edit& edit, const std::string& stem, int number) {
    for (;; ++number) {
        const std::string name = fmt::format("{} {}", stem, number);
        if (edit.find(name) == nullptr && registry.find(name) == nullptr)
            return name;
    }
}

} // namespace

MaskEditor::MaskEditor(Editor& editor, std::string moduleId)
    : editor_(editor), moduleId_(std::move(moduleId)), brush_(brushParams(), 6) {
    connect(&editor, &Editor::photoChanged, this, [this] { select({}); });
    connect(&editor, &Editor::editChanged, this, &MaskEditor::changed);
}

const Edit& MaskEditor::edit() const {
    static const Edit none;
    return editor_.document() ? editor_.document()->edit() : none;
}

std::vector<const Instance*> MaskEditor::masks() const {
    std::vector<const Instance*> masks;
    for (const Instance& instance : edit().instances) {
        const Module* module = editor_.registry().find(instance.id);
        const bool isLocal = instance.id == moduleId_ && (instance.enabled || instance.name != instance.id);
        if (module != nullptr && (isLocal || hasMask(*module, instance) || instance.name == selected_))
            masks.push_back(&instance);
    }
    return masks;
}

const Instance* MaskEditor::selected() const {
    return edit().find(selected_);
}

/// A value that is being typed is meant for the shape that was in hand.
void MaskEditor::endGesture() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        field->clearFocus();
    editor_.commit();
}

void MaskEditor::select(std::string name, std::optional<int> shape) {
    endGesture();
    selected_ = std::move(name);
    const bool endsInRange = !shapes().empty() && shapeTypeOf(*shapes().back())->isRange();
    shape_ = shape.value_or(endsInRange ? -1 : static_cast<int>(mostShapes));
    waiting_.reset();
    announceSelection();
}

void MaskEditor::announceSelection() {
    Q_EMIT selectionChanged();
    Q_EMIT changed();
}

const Records& MaskEditor::shapes() const {
    static const Records none;
    const Instance* instance = selected();
    return instance != nullptr && !flawOfMask(instance->mask) ? instance->mask.records("shapes") : none;
}

int MaskEditor::shapeIndex() const {
    // An undo may have taken it away.
    return waiting_ ? -1 : std::min(shape_, static_cast<int>(shapes().size()) - 1);
}

const Record* MaskEditor::shape() const {
    const int index = shapeIndex();
    return index < 0 ? nullptr : &shapes()[index];
}

const ShapeType* MaskEditor::shapeType() const {
    if (waiting_)
        return &calotype::shapeType(waiting_->kind);
    const Record* current = shape();
    return current ? shapeTypeOf(**current) : nullptr;
}

void MaskEditor::startMask(ShapeKind kind) {
    endGesture();
    // A module that was brought here to be masked takes it.
    if (selected() != nullptr && hasShapes(*selected()))
        selected_.clear();
    wait({kind, "add"});
}

void MaskEditor::startShape(ShapeKind kind, const std::string& combine) {
    endGesture();
    wait({kind, combine});
}

void MaskEditor::wait(Waiting waiting) {
    waiting_ = std::move(waiting);
    if (waiting_->kind == ShapeKind::Brush)
        brush_.set({{"erase", false}});
    announceSelection();
    // It needs no drawing.
    if (waiting_->kind == ShapeKind::Luminance) {
        previewShape({});
        editor_.commit();
    }
}

void MaskEditor::stopWaiting() {
    const std::vector<const Instance*> all = masks();
    select(selected() != nullptr || all.empty() ? selected_ : all.back()->name);
}

void MaskEditor::previewShape(const Values& changed) {
    Records all = shapes();
    if (const std::optional<Waiting> waiting = std::exchange(waiting_, std::nullopt)) {
        Values shape{{"type", std::string(calotype::shapeType(waiting->kind).key)}};
        if (waiting->combine != "add")
            shape.set("combine", waiting->combine);
        shape.merge(changed);
        shape_ = static_cast<int>(all.size());
        all.emplace_back(std::move(shape));
        if (!selected()) {
            Instance instance = *editor_.defaultLook().find(moduleId_);
            const std::string title = message(editor_.registry().find(moduleId_)->title);
            selected_ = instance.name = freeMaskName(editor_.registry(), edit(), title, 1);
            instance.enabled = true;
            // Pixels on an edge mix two colours, and would be left as a fringe.
            if (waiting->kind == ShapeKind::Color)
                instance.mask.set("refine", 40.0);
            instance.mask.set("shapes", std::move(all));
            editor_.previewMask(instance);
            return;
        }
    } else if (const int index = shapeIndex(); index >= 0) {
        all[index] = all[index].with(changed);
    } else {
        return;
    }
    previewMask({{"shapes", std::move(all)}});
}

void MaskEditor::previewMask(const Values& changed) {
    if (!selected())
        return;
    Instance instance = *selected();
    instance.enabled = true;
    instance.mask.merge(changed);
    editor_.previewMask(instance);
}

void MaskEditor::setShape(int index, const Values& changed) {
    select(selected_, index);
    previewShape(changed);
    editor_.commit();
}

void MaskEditor::removeShape(int index) {
    Records all = shapes();
    if (all.size() <= 1) {
        remove(selected_);
        return;
    }
    select(selected_);
    all.erase(all.begin() + index);
    previewMask({{"shapes", std::move(all)}});
    editor_.commit();
}

void MaskEditor::remove(const std::string& name) {
    editor_.change([&, name](Document& document) {
        Edit next = document.edit();
        Instance* instance = next.find(name);
        if (!instance)
            return false;
        if (instance->id == moduleId_ && name != moduleId_)
            return document.remove(name);
        instance->mask = {};
        if (instance->id == moduleId_)
            *instance = *editor_.defaultLook().find(moduleId_);
        return document.apply(next);
    });
    selected_.clear();
    stopWaiting();
}

void MaskEditor::rename(const std::string& name, const std::string& newName) {
    bool renamed = false;
    editor_.change([&](Document& document) { return renamed = document.rename(name, newName); });
    if (renamed)
        select(newName);
}

void MaskEditor::addCopies(std::vector<Instance> instances) {
    editor_.commit();
    Edit next = edit();
    for (Instance& instance : instances) {
        if (next.find(instance.name))
            instance.name = freeMaskName(editor_.registry(), next, instance.name, 2);
        next.instances.push_back(instance);
    }
    editor_.change([&](Document& document) { return document.apply(next); });
    if (!instances.empty())
        select(instances.back().name);
}

} // namespace calotype::gui
