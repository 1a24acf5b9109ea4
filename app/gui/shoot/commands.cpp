#include "app/gui/shoot/commands.h"

#include "app/gui/editor/editor.h"
#include "app/gui/shoot/copy_dialog.h"
#include "app/gui/shoot/shoot.h"
#include "app/gui/style/wording.h"
#include "engine/document/setting.h"
#include "engine/document/sidecar.h"
#include "engine/foreign/foreign_edit.h"

#include <QMessageBox>
#include <QPushButton>

#include <set>

namespace calotype::gui {

ShootCommands::ShootCommands(Shoot& shoot, Editor& editor, QWidget& window)
    : shoot_(shoot),
      editor_(editor),
      window_(window),
      deeds_(editor.registry(), editor.photos(), listener()) {
    connect(&editor, &Editor::stepped, &work_, &ShootWork::giveWay);
    connect(&work_, &ShootWork::problem, &editor, &Editor::problem);
    connect(&work_, &ShootWork::notice, &editor, &Editor::notice);
    connect(&work_, &ShootWork::busyChanged, this, [this](ShootWork::Lane lane) {
        if (lane == ShootWork::Lane::Quick)
            shoot_.scan().setPaused(work_.isBusy(lane));
        else if (!work_.isBusy(lane))
            shoot_.scan().again();
    });
}

DeedListener ShootCommands::listener() {
    return {.edited =
                [this](const PhotoRef& photo, const History& history) {
                    post(this, [=, this] { editor_.follow(photo, history); });
                },
            .appeared = [this](const PhotoRef& photo) { post(this, [=, this] { shoot_.goTo(photo); }); },
            .problem =
                [this](const std::string& text) {
                    post(this, [=, this] { Q_EMIT editor_.problem(toQt(text)); });
                }};
}

// The titles of work are nouns, since they follow "Undo:" too.

void ShootCommands::mark(const std::vector<ShootItem>& photos, const MarksChange& change) {
    work_.perform(tr("Marking"), ShootWork::Lane::Quick, photos,
                  [this, change](const ShootItem& item) { return deeds_.mark(item, change); });
    shoot_.anticipate(photos, change);
}

void ShootCommands::edit(const QString& title, std::vector<ShootItem> photos, Deeds::Editing editing) {
    editor_.commit();
    // The one that the user is looking at comes first.
    std::ranges::stable_partition(
        photos, [this](const ShootItem& item) { return item.entry.ref == shoot_.current(); });
    work_.perform(title, ShootWork::Lane::Slow, std::move(photos),
                  [this, editing = std::move(editing)](const ShootItem& item) {
                      editor_.awaitSaves();
                      return deeds_.edit(item.entry.ref, editing);
                  });
}

void ShootCommands::copySettings(Copying how) {
    editor_.commit();
    const PhotoRef source = how == Copying::Syncing ? shoot_.lead() : shoot_.current();
    std::vector<ShootItem> others = shoot_.selected();
    std::erase_if(others, [&](const ShootItem& item) { return item.entry.ref == source; });
    if (how == Copying::Syncing && others.empty()) {
        Q_EMIT editor_.notice(
            tr("Select the photos that should get this one's settings: Ctrl+A, or Shift and an arrow."));
    } else if (editor_.has(source)) {
        copyFrom(*editor_.document(), editor_.defaultLook(), how, others);
    } else {
        loader_.runInstead([=, this] {
            try {
                editor_.awaitSaves();
                const auto photo = editor_.photos().get(source);
                post(this, [=, this, document = openDocument(editor_.registry(), photo).document,
                            look = defaultEdit(editor_.registry(), *photo)] {
                    copyFrom(document, look, how, others);
                });
            } catch (const std::exception& error) {
                post(this, [this, text = toQt(error.what())] { Q_EMIT editor_.problem(text); });
            }
        });
    }
}

void ShootCommands::copyFrom(const Document& document, const Edit& defaultLook, Copying how,
                             std::vector<ShootItem> others) {
    const auto keep = [this, how, defaultLook, photo = document.photo(), edit = document.edit(),
                       others = std::move(others)](const std::vector<std::string>& names, FittedLook look) {
        copied_ = calotype::copySettings(*photo, edit, defaultLook, names);
        look_ = look;
        Q_EMIT copied();
        if (how == Copying::Syncing)
            pasteOver(tr("Syncing"), others);
        else
            Q_EMIT editor_.notice(
                tr("Copied the settings of %1. Ctrl+V pastes them.").arg(titleOf(photo->ref())));
    };
    std::vector<PresetPart> parts =
        copyableParts(editor_.registry(), *document.photo(), document.edit(), defaultLook);
    if (how == Copying::AsLastTime) {
        const CopyChoice last = CopyChoice::load();
        keep(last.namesAmong(parts), last.look);
        return;
    }
    auto* dialog = new CopyDialog(editor_.registry(), std::move(parts),
                                  how == Copying::Syncing ? tr("Sync settings") : tr("Copy settings"),
                                  titleOf(document.photo()->ref()), &window_);
    connect(dialog, &QDialog::accepted, this, [dialog, keep] { keep(dialog->names(), dialog->look()); });
    dialog->open();
}

void ShootCommands::paste() {
    pasteOver(tr("Pasting"), shoot_.selected());
}

void ShootCommands::pasteOver(const QString& title, std::vector<ShootItem> photos) {
    if (!copied_)
        return;
    edit(title, std::move(photos),
         [&registry = editor_.registry(), settings = *copied_, look = look_](const Photo& photo,
                                                                             const Edit& own) {
             return pasteSettings(registry, photo, own, settings, look);
         });
}

void ShootCommands::nudge(const std::string& module, const std::string& key, double amount) {
    const std::string setting = fmt::format("{}.{}+={}", module, key, amount);
    edit(tr("Adjusting"), shoot_.selected(),
         [&registry = editor_.registry(), setting](const Photo& photo, const Edit& own) {
             return applyEditFile(registry, photo, own, {.changes = {parseSetting(registry, own, setting)}});
         });
}

void ShootCommands::takeForeignSettings() {
    edit(tr("Taking over settings"), shoot_.selected(), [this](const Photo& photo, const Edit& own) {
        const std::optional<EditFile> file = foreignEditBeside(editor_.registry(), photo);
        const QString news =
            !file ? tr("it has no XMP with settings from another program that are not in its pixels already")
                  : toQt(file->leftOutText());
        if (!news.isEmpty())
            post(this, [this, text = tr("%1: %2").arg(titleOf(photo.ref()), news)] {
                Q_EMIT editor_.notice(text);
            });
        return file ? applyEditFile(editor_.registry(), photo, own, *file) : own;
    });
}

void ShootCommands::makeCopies() {
    editor_.commit();
    work_.perform(tr("Making virtual copies"), ShootWork::Lane::Slow, shoot_.selected(),
                  [this](const ShootItem& item) {
                      editor_.awaitSaves();
                      return deeds_.copy(item);
                  });
}

void ShootCommands::trashRejects() {
    std::vector<ShootItem> rejects = shoot_.items();
    std::set<std::string> withKeptCopy;
    for (const ShootItem& item : rejects) {
        if (item.marks.flag != Flag::Reject)
            withKeptCopy.insert(item.entry.ref.path);
    }
    // An original would take its copies along.
    std::erase_if(rejects, [&](const ShootItem& item) {
        return item.marks.flag != Flag::Reject ||
               (item.entry.ref.copy.empty() && withKeptCopy.contains(item.entry.ref.path));
    });
    if (rejects.empty())
        Q_EMIT editor_.notice(tr("No photo is rejected, but for any whose virtual copies you have kept."));
    trash(rejects);
}

void ShootCommands::trash(const std::vector<ShootItem>& photos) {
    if (photos.empty())
        return;
    const auto isOriginal = [](const ShootItem& item) {
        return item.entry.ref.copy.empty();
    };
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Move to the trash"),
                                     photos.size() == 1
                                         ? tr("Move %1 to the trash?").arg(titleOf(photos.front().entry.ref))
                                         : tr("Move %1 photos to the trash?").arg(photos.size()),
                                     QMessageBox::Cancel, &window_);
    question->setTextFormat(Qt::PlainText);
    question->setInformativeText(
        std::ranges::any_of(photos, isOriginal)
            ? tr("Edits, virtual copies and a raw's JPEG go along. Ctrl+Z brings all back.")
            : tr("The original stays."));
    QPushButton* go = question->addButton(tr("Move to the trash"), QMessageBox::AcceptRole);
    question->setDefaultButton(go);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(go, &QPushButton::clicked, this, [this, photos] {
        editor_.commit();
        work_.perform(tr("Moving to the trash"), ShootWork::Lane::Quick, photos,
                      [this](const ShootItem& item) {
                          editor_.awaitSaves();
                          return Deeds::trash(item.entry);
                      });
    });
    question->open();
}

} // namespace calotype::gui
