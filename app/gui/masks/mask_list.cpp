#include "app/gui/masks/mask_list.h"

#include "app/gui/editor/editor.h"
#include "app/gui/masks/list_row.h"
#include "app/gui/masks/mask_clipboard.h"
#include "app/gui/masks/mask_editor.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/tight_column.h"
#include "engine/core/hash.h"
#include "engine/document/names.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>

namespace calotype::gui {

namespace {

const std::vector<Option>& waysToCombine() {
    const std::vector<Param>& params = shapeTypes().front().format.params;
    return std::get<Choice>(*std::ranges::find(params, "combine", keyOf)).options;
}

} // namespace

QIcon iconOfShape(const ShapeType& type) {
    return theme::icon(("shape-" + std::string(type.key)).c_str());
}

MaskList::MaskList(MaskEditor& masks, Canvas& canvas, QWidget* parent)
    : QWidget(parent), masks_(masks), thumbnails_(masks, canvas), column_(tightColumn(this)) {
    connect(&thumbnails_, &MaskThumbnails::changed, this, &MaskList::showThumbnails);
}

/// All that the rows show, but for the thumbnails.
std::uint64_t MaskList::outline() const {
    Hash hash;
    for (const Instance* instance : masks_.masks())
        hash.add(instance->name).add(instance->enabled).add(instance == masks_.selected());
    for (const Record& shape : masks_.shapes()) {
        const ShapeType& type = *shapeTypeOf(*shape);
        hash.add(type.key).add(type.format.choice(*shape, "combine")).add(type.format.flag(*shape, "invert"));
    }
    return hash.add(masks_.shapeIndex()).value();
}

void MaskList::refresh() {
    thumbnails_.refreshSoon();
    if (std::exchange(shownOutline_, outline()) == outline())
        return;
    // Later, since one of their buttons may have asked for this.
    for (QWidget* row : std::exchange(rows_, {})) {
        row->hide();
        row->setObjectName({});
        row->deleteLater();
    }
    maskRows_.clear();
    Q_EMIT hovered({});
    for (const Instance* instance : masks_.masks()) {
        addMask(*instance);
        if (instance != masks_.selected() || flawOfMask(instance->mask))
            continue;
        for (int index = 0; const Record& shape : masks_.shapes())
            addShape(index++, *shapeTypeOf(*shape), shapeTypeOf(*shape)->format.settingsOf(*shape));
        addShapeButtons();
    }
    showThumbnails();
}

void MaskList::addRow(QWidget* row) {
    column_->addWidget(rows_.emplace_back(row));
    row->show();
}

void MaskList::addMask(const Instance& instance) {
    const std::string name = instance.name;
    Editor& editor = masks_.editor();
    auto* row =
        new ListRow(toQt(instanceTitle(editor.registry(), instance.id, name)), ListRow::Rank::Mask, this);
    row->setObjectName("mask-" + toQt(name));
    row->setChecked(&instance == masks_.selected());
    connect(row, &ListRow::clicked, this, [this, name] {
        if (masks_.selected() == nullptr || masks_.selected()->name != name || masks_.isWaiting())
            masks_.select(name);
    });
    connect(row, &ListRow::doubleClicked, this, [this, name] { askForName(name); });
    connect(row, &ListRow::hovered, this, [this, name](bool over) { Q_EMIT hovered(over ? name : ""); });

    row->setToolTip(tr("Click to change what this mask does, and where"));
    QToolButton* more = smallButton("more", tr("Rename, duplicate, copy or delete"), row);
    const auto showMenu = [this, name, more] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu, name);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    };
    connect(more, &QToolButton::clicked, this, showMenu);
    row->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(row, &QWidget::customContextMenuRequested, this, showMenu);
    row->addButton(more);

    auto* onOff = new Switch(row);
    onOff->setChecked(instance.enabled);
    connect(onOff, &Switch::clicked, this, [&editor, name](bool on) {
        editor.change([&](Document& document) { return document.setEnabled(name, on); });
    });
    row->addButton(onOff);
    addRow(maskRows_[name] = row);
}

void MaskList::fillMenu(QMenu& menu, const std::string& name) {
    Editor& editor = masks_.editor();
    const Instance instance = *editor.document()->edit().find(name);
    menu.addAction(tr("&Rename…"), this, [this, name] { askForName(name); })->setEnabled(name != instance.id);
    menu.addAction(tr("D&uplicate"), this, [this, instance] { masks_.addCopies({instance}); });
    menu.addAction(tr("Duplicate and &invert"), this,
                   [this, instance] {
                       Instance opposite = instance;
                       opposite.values = masks_.editor().defaultLook().find(instance.id)->values;
                       opposite.mask.set("invert", !maskFormat().flag(instance.mask, "invert"));
                       masks_.addCopies({opposite});
                   })
        ->setEnabled(!flawOfMask(instance.mask));
    menu.addAction(tr("&Copy"), this, [instance] { copyMasks({&instance}); });
    menu.addAction(tr("Copy &all masks"), this, [this] { copyMasks(masks_.masks()); });
    menu.addSeparator();
    const bool isLocal = editor.registry().find(instance.id)->section == Section::Masks;
    menu.addAction(isLocal ? tr("&Delete") : tr("&Delete its mask"), this,
                   [this, name] { masks_.remove(name); });
}

void MaskList::askForName(const std::string& name) {
    if (masks_.editor().registry().find(name))
        return;
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the mask"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(toQt(name));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, name](const QString& text) { masks_.rename(name, text.trimmed().toStdString()); });
    dialog->open();
}

void MaskList::addShape(int index, const ShapeType& type, const Values& settings) {
    auto* row = new ListRow(tableText(type.title), ListRow::Rank::Shape, this);
    row->setObjectName(QString("shape-%1").arg(index));
    row->setIcon(iconOfShape(type));
    row->setToolTip(plainTip(tableText(type.help)));
    row->setChecked(index == masks_.shapeIndex());
    connect(row, &ListRow::clicked, this, [this, index] { masks_.select(masks_.selected()->name, index); });

    if (index > 0 || settings.choice("combine") != "add") {
        QToolButton* combine = menuButton(row);
        combine->setObjectName("combine");
        combine->setFont(theme::smallFont());
        combine->setToolTip(tr("What this shape does to those above it"));
        for (const Option& way : waysToCombine()) {
            if (way.key == settings.choice("combine"))
                combine->setText(tableText(way.title));
            combine->menu()->addAction(tableText(way.title), this, [this, index, key = std::string(way.key)] {
                masks_.setShape(index, {{"combine", key}});
            });
        }
        row->addButton(combine);
    }
    QToolButton* invert = smallButton("invert", tr("Invert this shape"), row);
    invert->setCheckable(true);
    invert->setChecked(settings.flag("invert"));
    connect(invert, &QToolButton::clicked, this,
            [this, index](bool on) { masks_.setShape(index, {{"invert", on}}); });
    row->addButton(invert);
    QToolButton* remove = smallButton("close", tr("Delete this shape  (Del)"), row);
    connect(remove, &QToolButton::clicked, this, [this, index] { masks_.removeShape(index); });
    row->addButton(remove);
    addRow(row);
}

void MaskList::addShapeButtons() {
    auto* bar = new QWidget(this);
    bar->setObjectName("moreShapes");
    bar->setToolTip(
        tr("Draw another shape, which widens the mask, is cut out of it, or narrows it to where both are"));
    auto* buttons = new QHBoxLayout(bar);
    buttons->setContentsMargins(theme::gutter + 9, 2, 0, 4);
    buttons->setSpacing(2);
    for (const Option& way : waysToCombine()) {
        QToolButton* button = menuButton(bar);
        button->setObjectName(toQt(way.key));
        button->setText(tableText(way.title));
        for (const ShapeType& type : shapeTypes())
            button->menu()
                ->addAction(
                    iconOfShape(type), tableText(type.title), this,
                    [this, kind = type.kind, key = std::string(way.key)] { masks_.startShape(kind, key); })
                ->setObjectName(toQt(type.key));
        buttons->addWidget(button);
    }
    buttons->addStretch();
    addRow(bar);
}

void MaskList::showThumbnails() {
    for (const auto& [name, row] : maskRows_)
        row->setThumbnail(thumbnails_.of(name));
}

} // namespace calotype::gui
