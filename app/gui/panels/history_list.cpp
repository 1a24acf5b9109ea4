#include "app/gui/panels/history_list.h"

#include "app/gui/editor/editor.h"
#include "app/gui/panels/history_rows.h"
#include "app/gui/style/wording.h"
#include "engine/document/names.h"

#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QDateTime>
#include <QLineEdit>
#include <QMenu>

#include <map>

namespace calotype::gui {

namespace {

QListWidgetItem* stepItem(const Registry& registry, const HistoryStep& step) {
    auto* item = new QListWidgetItem(toQt(stepTitle(registry, step)));
    item->setData(HistoryList::idRole, toQt(step.id));
    const QDateTime time = QDateTime::fromString(toQt(step.time), Qt::ISODate).toLocalTime();
    item->setToolTip(
        plainTip((item->text() + '\n' + QLocale().toString(time, QLocale::ShortFormat)).trimmed()));
    return item;
}

std::string unusedSnapshotName(const History& history) {
    const std::vector<Snapshot> snapshots = history.snapshots();
    for (std::size_t number = snapshots.size() + 1;; ++number) {
        std::string name = QCoreApplication::translate("Snapshots", "Snapshot %1").arg(number).toStdString();
        if (std::ranges::count(snapshots, name, &Snapshot::name) == 0)
            return name;
    }
}

} // namespace

HistoryList::HistoryList(Editor& editor, QWidget* parent)
    : QListWidget(parent), editor_(editor), snapshotAction_(new QAction(tr("&New snapshot"), this)) {
    setObjectName("history");
    setAccessibleName(tr("History"));
    setToolTip(tr("Click a step to see the picture as it was then"));
    setItemDelegate(new HistoryRows(this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&editor, &Editor::photoChanged, this, [this] {
        naming_.clear();
        snapshotRows_ = 0;
        clear();
        snapshotAction_->setEnabled(true);
    });
    connect(&editor, &Editor::historyChanged, this, &HistoryList::showHistory);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* clicked) { goTo(clicked->data(idRole).toString()); });
    connect(this, &QListWidget::itemDoubleClicked, this,
            [this](const QListWidgetItem* clicked) { askForName(clicked->data(snapshotRole).toString()); });

    snapshotAction_->setObjectName("snapshot");
    snapshotAction_->setShortcut(QKeySequence("Ctrl+N"));
    snapshotAction_->setEnabled(false);
    connect(snapshotAction_, &QAction::triggered, this, [this] {
        editor_.commit();
        nameStep(toQt(editor_.document()->history().current().id));
    });
}

void HistoryList::showHistory() {
    showSnapshots(editor_.document()->history());
    showSteps(editor_.document()->history());
}

/// Rows stay where they can, since a name may be being typed in one.
void HistoryList::showSnapshots(const History& history) {
    const std::vector<Snapshot> snapshots = history.snapshots();
    for (int row = snapshotRows_ - 1; row >= 0; --row) {
        const std::string id = item(row)->data(snapshotRole).toString().toStdString();
        if (std::ranges::count(snapshots, id, &Snapshot::id) == 0) {
            --snapshotRows_;
            delete item(row);
        }
    }
    for (const Snapshot& snapshot : snapshots) {
        QListWidgetItem* row = snapshotItem(snapshotRole, toQt(snapshot.id));
        if (!row) {
            row = new QListWidgetItem;
            row->setFlags(row->flags() | Qt::ItemIsEditable);
            row->setData(snapshotRole, toQt(snapshot.id));
            row->setData(idRole, toQt(snapshot.step));
            insertItem(0, row);
            ++snapshotRows_;
        }
        row->setText(toQt(snapshot.name));
        const QString step = toQt(stepTitle(editor_.registry(), *history.find(snapshot.step)));
        row->setToolTip(plainTip(row->text() + '\n' + tr("A snapshot of “%1”").arg(step)));
        row->setData(placeRole,
                     static_cast<int>(snapshot.step == history.current().id ? Place::Current : Place::Done));
    }
}

void HistoryList::showSteps(const History& history) {
    const std::vector<HistoryStep>& steps = history.steps();
    // Steps are only ever added.
    while (count() - snapshotRows_ < std::ssize(steps))
        insertItem(snapshotRows_, stepItem(editor_.registry(), steps[count() - snapshotRows_]));

    std::map<const HistoryStep*, Place> places;
    Place place = Place::Done;
    for (const HistoryStep* step : history.activeBranch()) {
        places[step] = step == &history.current() ? Place::Current : place;
        if (step == &history.current())
            place = Place::Undone;
    }
    for (int row = snapshotRows_; row < count(); ++row) {
        const HistoryStep& step = steps[count() - 1 - row];
        const Place found = places.try_emplace(&step, Place::Aside).first->second;
        QListWidgetItem* snapshot = snapshotItem(idRole, toQt(step.id));
        item(row)->setData(placeRole, static_cast<int>(found));
        item(row)->setData(namedRole, snapshot != nullptr);
        // Whoever clicks through the snapshots must not have them scrolled away.
        const bool inSight = snapshot != nullptr && viewport()->rect().intersects(visualItemRect(snapshot));
        if (found == Place::Current && !inSight && state() != EditingState)
            scrollToItem(item(row));
    }
}

QListWidgetItem* HistoryList::snapshotItem(int role, const QString& id) const {
    for (int row = 0; row < snapshotRows_; ++row) {
        if (item(row)->data(role).toString() == id)
            return item(row);
    }
    return nullptr;
}

void HistoryList::goTo(const QString& step) {
    editor_.change([&](Document& document) { return document.jumpTo(step.toStdString()); });
}

void HistoryList::nameStep(const QString& step) {
    if (!snapshotItem(idRole, step)) {
        editor_.change([&](Document& document) {
            document.addSnapshot(step.toStdString(), unusedSnapshotName(document.history()));
            return true;
        });
    }
    if (const QListWidgetItem* row = snapshotItem(idRole, step))
        askForName(row->data(snapshotRole).toString());
}

void HistoryList::askForName(const QString& snapshot) {
    QListWidgetItem* row = snapshotItem(snapshotRole, snapshot);
    if (row == nullptr || !isVisible() || state() == EditingState)
        return;
    naming_ = snapshot;
    scrollToItem(row);
    editItem(row);
}

void HistoryList::commitData(QWidget* editor) {
    const std::string name = qobject_cast<QLineEdit*>(editor)->text().simplified().toStdString();
    if (!name.empty() && snapshotItem(snapshotRole, naming_))
        editor_.change(
            [&](Document& document) { return document.renameSnapshot(naming_.toStdString(), name); });
}

void HistoryList::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint) {
    QListWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
}

void HistoryList::mousePressEvent(QMouseEvent* event) {
    // The list takes no focus, so a name that is being typed would stay open.
    if (QWidget* field = focusWidget(); field != nullptr && state() == EditingState)
        field->clearFocus();
    const QListWidgetItem* clicked = itemAt(event->position().toPoint());
    const bool onMark = clicked != nullptr && row(clicked) >= snapshotRows_ &&
                        event->position().x() >= viewport()->width() - markWidth;
    if (onMark && event->button() == Qt::LeftButton)
        nameStep(clicked->data(idRole).toString());
    else
        QListWidget::mousePressEvent(event);
}

void HistoryList::mouseDoubleClickEvent(QMouseEvent* event) {
    // If the first click has made a snapshot, another row is under the mouse by now.
    if (state() != EditingState)
        QListWidget::mouseDoubleClickEvent(event);
}

void HistoryList::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState || editor_.document() == nullptr)
        return;
    // Undo and new steps move the current step, and not the list's cursor.
    const auto isCurrent = [](const QListWidgetItem* row) {
        return row != nullptr && row->data(placeRole).toInt() == static_cast<int>(Place::Current);
    };
    for (int row = snapshotRows_; row < count() && !isCurrent(currentItem()); ++row) {
        if (isCurrent(item(row)))
            setCurrentRow(row);
    }
    const QListWidgetItem* before = currentItem();
    QListWidget::keyPressEvent(event);
    if (currentItem() != before)
        goTo(currentItem()->data(idRole).toString());
}

void HistoryList::contextMenuEvent(QContextMenuEvent* event) {
    const QListWidgetItem* clicked = itemAt(event->pos());
    if (!clicked)
        return;
    const QString step = clicked->data(idRole).toString();
    const QListWidgetItem* named = row(clicked) < snapshotRows_ ? clicked : snapshotItem(idRole, step);
    const QString snapshot = named ? named->data(snapshotRole).toString() : QString();

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&editor_, &Editor::photoChanged, menu, &QMenu::close);
    menu->addAction(tr("&Compare with current"), this,
                    [this, id = named ? snapshot : step] { Q_EMIT compareRequested(id); });
    menu->addSeparator();
    if (named) {
        menu->addAction(tr("&Rename snapshot"), this, [this, snapshot] { askForName(snapshot); });
        menu->addAction(tr("Re&move snapshot"), this, [this, id = snapshot.toStdString()] {
            editor_.change([&](Document& document) { return document.removeSnapshot(id); });
        });
    } else {
        menu->addAction(tr("Make a &snapshot"), this, [this, step] { nameStep(step); });
    }
    menu->popup(event->globalPos());
}

} // namespace calotype::gui
