#include "app/gui/presets/preset_panel.h"

#include "app/gui/editor/editor.h"
#include "app/gui/presets/preset_dialog.h"
#include "app/gui/presets/preset_list.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/fold_header.h"
#include "app/gui/widgets/tight_column.h"

#include <QFileDialog>
#include <QMenu>
#include <QVBoxLayout>

#include <algorithm>

namespace calotype::gui {

PresetPanel::PresetPanel(Editor& editor, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      shelf_(editor),
      header_(new FoldHeader(tr("Presets"), FoldHeader::Rank::Section, this)),
      list_(new PresetList(shelf_, this)) {
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(header_);
    column->addWidget(list_);
    header_->fold(list_, "section-presets", true);
    list_->setMinimumHeight(header_->height());
    const auto takeRoom = [this](bool open) {
        setMaximumHeight(open ? QWIDGETSIZE_MAX : header_->height());
    };
    takeRoom(header_->isChecked());
    connect(header_, &FoldHeader::toggled, this, takeRoom);
    makeActions();

    connect(&editor, &Editor::modulePresetsAsked, this, &PresetPanel::showModuleMenu);
    connect(&editor, &Editor::presetOffered, this,
            [this](const QString& name, const std::vector<Change>& changes) {
                std::vector<PresetPart> offered(changes.size());
                std::ranges::transform(changes, offered.begin(), [](const Change& change) {
                    return PresetPart{.change = change, .changed = true};
                });
                askToSave(name, offered);
            });
    connect(list_, &PresetList::exportAsked, this, [this](const Preset& preset) {
        std::vector<std::filesystem::path> photos;
        if (editor_.document())
            photos.emplace_back(editor_.document()->photo()->path);
        exporter_.ask(this, presetTitle(preset), preset.file.changes, photos);
    });
    connect(&exporter_, &PresetSaver::saved, &editor, &Editor::notice);
    connect(&exporter_, &PresetSaver::failed, &editor, &Editor::problem);
}

PresetPanel::~PresetPanel() {
    // It refers to the shelf, which would go first.
    delete list_;
}

void PresetPanel::makeActions() {
    const auto add = [this](const char* name, const QString& text, const char* key) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(QKeySequence(key));
        action->setIconVisibleInMenu(false);
        action->setEnabled(false);
        connect(&editor_, &Editor::photoChanged, action, [action] { action->setEnabled(true); });
        return action;
    };
    browse_ = add("browsePresets", tr("Try pre&sets"), "Shift+P");
    connect(browse_, &QAction::triggered, this, [this] {
        header_->setChecked(true);
        if (isVisible())
            list_->browse();
    });
    create_ = add("newPreset", tr("&New preset…"), "Ctrl+Shift+N");
    create_->setIcon(theme::icon("add"));
    connect(create_, &QAction::triggered, this, [this] { askToSave({}, parts()); });
    header_->addButton(actionButton(create_, Qt::ToolButtonIconOnly, header_));

    QToolButton* more = iconButton("more", tr("Import or restore presets"), header_);
    header_->addButton(more);
    connect(more, &QToolButton::clicked, this, [this, more] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
}

void PresetPanel::fillMenu(QMenu& menu) {
    menu.addAction(tr("&Import…"), this, &PresetPanel::askToImport);
    QMenu* deleted = menu.addMenu(tr("&Restore"));
    deleted->setDisabled(shelf_.deleted().empty());
    for (const std::string& name : shelf_.deleted())
        deleted->addAction(literalLabel(toQt(name)), this, [this, name] { shelf_.restore(name); });
}

void PresetPanel::showModuleMenu(const std::string& instance, QPoint at) {
    const std::string id = editor_.document()->edit().find(instance)->id;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&editor_, &Editor::photoChanged, menu, &QMenu::close);
    connect(menu, &QMenu::aboutToHide, this, [this] { editor_.setTrial(std::nullopt); });
    for (Preset preset : shelf_.presets()) {
        if (preset.onlyModule() != id)
            continue;
        preset.file.changes.front().name = instance;
        QAction* entry = menu->addAction(literalLabel(presetTitle(preset)), this,
                                         [this, preset] { shelf_.apply(preset); });
        connect(entry, &QAction::hovered, this, [this, preset] { shelf_.tryOn(preset); });
    }
    menu->addSeparator();
    const QAction* save = menu->addAction(tr("&Save as a preset…"), this, [this, instance] {
        std::vector<PresetPart> own = parts();
        std::erase_if(own, [&](const PresetPart& part) { return part.change.name != instance; });
        for (PresetPart& part : own)
            part.change.name = part.change.id;
        askToSave({}, own);
    });
    connect(save, &QAction::hovered, this, [this] { editor_.setTrial(std::nullopt); });
    menu->popup(at);
}

std::vector<PresetPart> PresetPanel::parts() const {
    const Document& document = *editor_.document();
    return presetParts(editor_.registry(), *document.photo(), document.edit(), editor_.defaultLook());
}

void PresetPanel::askToSave(const QString& name, std::vector<PresetPart> parts) {
    editor_.commit();
    auto* dialog = new PresetDialog(shelf_, QString(name).replace('/', '-'), std::move(parts), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PresetPanel::askToImport() {
    auto* dialog = new QFileDialog(this, tr("Import presets"), QDir::homePath(),
                                   tr("Presets (*.json *.xmp);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& files) {
        for (const QString& file : files)
            shelf_.import(toPath(file));
    });
    dialog->open();
}

} // namespace calotype::gui
