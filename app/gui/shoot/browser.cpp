#include "app/gui/shoot/browser.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/shoot/cell_painter.h"
#include "app/gui/shoot/details_panel.h"
#include "app/gui/shoot/filter_bar.h"
#include "app/gui/shoot/pair_view.h"
#include "app/gui/shoot/photo_list.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/tight_column.h"
#include "app/gui/window/actions.h"
#include "app/gui/window/viewer.h"
#include "app/gui/window/workbench.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QSettings>
#include <QStackedLayout>

namespace calotype::gui {

Browser::Browser(Workbench& workbench, QMenu& menu, QWidget& window)
    : workbench_(workbench),
      editor_(workbench.parts.editor),
      window_(window),
      actions_(window, menu),
      thumbnails_(editor_.registry(), editor_.photos()),
      commands_(shoot_, editor_, window),
      loupe_(shoot_, thumbnails_, editor_, workbench.parts.viewer),
      offers_(editor_, workbench.parts.banner),
      gridPage_(makeGridPage()),
      pair_(new PairView(shoot_, editor_, workbench.parts.viewer, &window)),
      strip_(new PhotoList(shoot_, thumbnails_, PhotoList::Shape::Strip, &window)) {
    // They are shown without the side panels, and must not widen the window while those are there.
    for (QWidget* page : std::initializer_list<QWidget*>{gridPage_, pair_})
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    workbench.parts.pages.addWidget(gridPage_);
    workbench.parts.pages.addWidget(pair_);
    workbench.parts.column.addWidget(strip_);
    connectViews();
    connectMarks();
    connectFilters();
    connectCommands();

    connect(&offers_, &Offers::openAsked, this, &Browser::openPhoto);
    connect(&shoot_.scan(), &FolderScan::problem, &editor_, &Editor::problem);
    connect(&workbench, &Workbench::pageChanged, this, &Browser::followPage);
    connect(&editor_, &Editor::openedAlone, this, [this] { enter(Mode::Alone); });
    connect(&editor_, &Editor::photoChanged, this, &Browser::refresh);
    connect(&editor_, &Editor::toolChanged, this, &Browser::refresh);
    connect(&shoot_, &Shoot::changed, this, &Browser::refresh);
    connect(&shoot_, &Shoot::currentChanged, this, &Browser::refresh);
    connect(&shoot_.selection(), &QItemSelectionModel::selectionChanged, this, &Browser::changed);
    connect(&loupe_, &Loupe::stuckChanged, this, &Browser::refresh);
    connect(&commands_, &ShootCommands::copied, this, &Browser::refresh);
    connect(&work(), &ShootWork::changed, this, &Browser::changed);
    refresh();
}

Browser::~Browser() {
    // They refer to the members, and may say something as they go.
    blockSignals(true);
    workbench_.disconnect(this);
    window_.setFocus();
    delete strip_;
    delete pair_;
    delete gridPage_;
}

QWidget* Browser::makeGridPage() {
    auto* page = new QWidget(&window_);
    grid_ = new PhotoList(shoot_, thumbnails_, PhotoList::Shape::Grid, page);
    auto* left = new QWidget(page);
    filters_ = new FilterBar(shoot_, left);
    QVBoxLayout* column = tightColumn(left);
    column->addWidget(filters_);
    column->addWidget(grid_, 1);
    details_ = new DetailsPanel(editor_.registry(), shoot_, commands_, actions_,
                                workbench_.parts.actions.exportPhoto, page);
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(left, 1);
    row->addWidget(details_);
    return page;
}

void Browser::connectViews() {
    const ShootActions& a = actions_;
    const auto on = [this](QAction* action, auto work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(a.grid, [this] { showGrid(); });
    on(a.develop, [this] { enter(Mode::Develop); });
    on(a.pair, [this] { enter(mode_ == Mode::Pair ? beforePair_ : Mode::Pair); });
    on(a.previous, [this] { shoot_.goTo(shoot_.currentRow() - 1); });
    on(a.next, [this] { shoot_.goTo(shoot_.currentRow() + 1); });
    on(a.selectAll, [this] { shoot_.selectAll(); });
    on(a.selectOne, [this] { shoot_.goTo(shoot_.currentRow()); });
    on(a.larger, [this] { grid_->zoom(1); });
    on(a.smaller, [this] { grid_->zoom(-1); });
    for (const auto& [action, key, usual] : {std::tuple(a.filmstrip, "browse/filmstrip", true),
                                             std::tuple(a.autoAdvance, "browse/autoAdvance", false)}) {
        action->setChecked(QSettings().value(key, usual).toBool());
        on(action, [this, name = key](bool checked) {
            QSettings().setValue(name, checked);
            refresh();
        });
    }
    connect(grid_, &PhotoList::chosen, a.develop, &QAction::trigger);
    connect(strip_, &PhotoList::chosen, a.develop, &QAction::trigger);
    connect(filters_, &FilterBar::finished, grid_, qOverload<>(&QWidget::setFocus));
    connect(details_, &DetailsPanel::finished, grid_, qOverload<>(&QWidget::setFocus));
}

void Browser::connectMarks() {
    for (int count = 0; count < std::ssize(actions_.stars); ++count)
        connect(actions_.stars.at(count), &QAction::triggered, this,
                [this, count] { mark({.stars = count}); });
    for (int flag = 0; flag < std::ssize(actions_.flags); ++flag)
        connect(actions_.flags.at(flag), &QAction::triggered, this,
                [this, flag] { mark({.flag = static_cast<Flag>(flag)}); });
    for (int index = 0; index < std::ssize(actions_.labels); ++index) {
        connect(actions_.labels.at(index), &QAction::triggered, this,
                [this, label = static_cast<Label>(index)] {
                    const bool isSet = std::ranges::all_of(
                        toMark(), [&](const ShootItem& item) { return item.marks.label == label; });
                    mark({.label = isSet ? Label::None : label});
                });
    }
    connect(actions_.keywords, &QAction::triggered, this, [this] {
        showGrid();
        details_->startKeywords();
    });
}

void Browser::connectFilters() {
    const auto on = [this](QAction* action, auto change) {
        connect(action, &QAction::triggered, this, [this, change](bool checked) {
            ShootFilter filter = shoot_.filter();
            change(filter, checked);
            shoot_.setFilter(filter);
        });
    };
    using Flags = ShootFilter::Flags;
    on(actions_.showAll, [](ShootFilter& filter, bool) { filter = {}; });
    on(actions_.onlyPicks,
       [](ShootFilter& filter, bool checked) { filter.flags = checked ? Flags::Picks : Flags::Any; });
    on(actions_.hideRejects,
       [](ShootFilter& filter, bool checked) { filter.flags = checked ? Flags::NotRejected : Flags::Any; });
    for (int count = 0; count < std::ssize(actions_.leastStars); ++count)
        on(actions_.leastStars.at(count), [count](ShootFilter& filter, bool) { filter.leastStars = count; });
    connect(actions_.subfolders, &QAction::triggered, this, [this](bool checked) {
        shoot_.setSubfolders(checked ? Subfolders::Included : Subfolders::Skipped);
    });
    connect(actions_.byTime, &QAction::triggered, this, [this](bool checked) {
        shoot_.setOrder(
            {checked ? ShootOrder::By::CaptureTime : ShootOrder::By::Name, shoot_.order().clockOffsets});
    });
    connect(actions_.search, &QAction::triggered, this, [this] {
        showGrid();
        filters_->startSearch();
    });
}

void Browser::connectCommands() {
    const ShootActions& a = actions_;
    const auto on = [this](QAction* action, auto work) {
        connect(action, &QAction::triggered, this, work);
    };
    using Copying = ShootCommands::Copying;
    on(a.copy, [this] { commands_.copySettings(Copying::AsLastTime); });
    on(a.copySome, [this] { commands_.copySettings(Copying::Asking); });
    on(a.sync, [this] { commands_.copySettings(Copying::Syncing); });
    on(a.paste, [this] { commands_.paste(); });
    on(a.stop, [this] { work().cancel(); });
    on(a.takeForeign, [this] { commands_.takeForeignSettings(); });
    on(a.virtualCopy, [this] { commands_.makeCopies(); });
    on(a.trash, [this] { commands_.trash(toMark()); });
    on(a.trashRejects, [this] { commands_.trashRejects(); });
}

void Browser::open(const std::filesystem::path& fileOrFolder) {
    std::error_code failure;
    std::filesystem::path path = std::filesystem::absolute(fileOrFolder, failure).lexically_normal();
    if (!path.has_filename() && path.has_relative_path())
        path = path.parent_path();
    if (std::filesystem::is_directory(path, failure)) {
        workbench_.parts.banner.clearMessages();
        enter(Mode::Grid);
        shoot_.open(path);
    } else if (std::filesystem::is_regular_file(path, failure)) {
        openPhoto({path});
    } else {
        editor_.open(fileOrFolder);
    }
}

void Browser::openPhoto(const PhotoRef& photo) {
    const std::filesystem::path folder = std::filesystem::path(photo.path).parent_path();
    const bool isBelow = shoot_.subfolders() == Subfolders::Included &&
                         photo.path.starts_with((shoot_.folder() / "").native());
    shoot_.open(isBelow ? shoot_.folder() : folder, photo);
    enter(Mode::Develop);
}

void Browser::showGrid() {
    if (mode_ == Mode::Alone) {
        const PhotoRef photo = editor_.document()->photo()->ref();
        std::error_code failure;
        const std::filesystem::path path = std::filesystem::absolute(photo.path, failure).lexically_normal();
        shoot_.open(path.parent_path(), {path, photo.copy});
    }
    enter(Mode::Grid);
}

void Browser::enter(Mode mode) {
    const Mode before = std::exchange(mode_, mode);
    if (mode == before)
        return;
    if (before == Mode::Pair)
        pair_->stop();
    if (mode == Mode::Grid || mode == Mode::Pair)
        editor_.setAside();
    loupe_.setActive(mode == Mode::Develop);
    if (mode == Mode::Pair) {
        beforePair_ = before;
        pair_->start();
    }
    QWidget* page = nullptr;
    if (mode == Mode::Grid || mode == Mode::Pair)
        page = mode == Mode::Grid ? gridPage_ : pair_;
    workbench_.showPage(page);
    refresh();
    if (page == nullptr)
        workbench_.parts.viewer.canvas().setFocus();
    else
        (mode == Mode::Grid ? grid_ : page)->setFocus();
}

void Browser::followPage() {
    const QWidget* page = workbench_.page();
    if ((mode_ == Mode::Grid && page != gridPage_) || (mode_ == Mode::Pair && page != pair_))
        enter(Mode::Develop);
    refresh();
}

bool Browser::isInLab() const {
    const QWidget* page = workbench_.page();
    return page != nullptr && page != gridPage_ && page != pair_;
}

void Browser::refresh() {
    const ShootActions& a = actions_;
    // The lab's views and the crop tool have their own use for some of these keys.
    const bool isFree = !isInLab() && !editor_.tool().crops();
    const bool browses = isFree && mode_ != Mode::Alone;
    const bool hasPhoto = browses && shoot_.currentRow() >= 0;
    QHash<QAction*, bool> special{{a.grid, mode_ != Mode::Alone || editor_.document() != nullptr},
                                  {a.paste, hasPhoto && commands_.canPaste()},
                                  {a.pair, hasPhoto && shoot_.count() > 1},
                                  {a.stop, true}};
    for (QAction* action :
         {a.showAll, a.onlyPicks, a.hideRejects, a.search, a.byTime, a.subfolders, a.filmstrip})
        special[action] = browses;
    for (QAction* action : a.leastStars)
        special[action] = browses;
    for (QAction* action : {a.larger, a.smaller, a.nudgeUp, a.nudgeDown})
        special[action] = hasPhoto && mode_ == Mode::Grid;
    for (QAction* action : a.all)
        action->setEnabled(special.value(action, hasPhoto));
    a.onlyPicks->setChecked(shoot_.filter().flags == ShootFilter::Flags::Picks);
    a.hideRejects->setChecked(shoot_.filter().flags == ShootFilter::Flags::NotRejected);
    a.subfolders->setChecked(shoot_.subfolders() == Subfolders::Included);
    a.byTime->setChecked(shoot_.order().by == ShootOrder::By::CaptureTime);
    strip_->setVisible(allowsFilmstrip_ && a.filmstrip->isChecked() && !isInLab() &&
                       (mode_ == Mode::Develop || mode_ == Mode::Pair));
    hideDevelopActions(!develops());
    Q_EMIT changed();
}

/// Their keys would change a photo that is not to be seen.
void Browser::hideDevelopActions(bool hidden) {
    if (!hidden) {
        for (QAction* action : std::exchange(hiddenActions_, {}))
            action->setVisible(true);
        return;
    }
    const Actions& own = workbench_.parts.actions;
    const QList<QAction*> kept =
        actions_.all + QList{own.open,        own.openFolder, own.exportPhoto, own.quit,
                             own.undo,        own.redo,       own.preferences, own.fullScreen,
                             own.findCommand, own.shortcuts,  own.tourOnward,  own.tourBack};
    for (QAction* action : window_.actions()) {
        if (action->isVisible() && !action->shortcut().isEmpty() && !kept.contains(action)) {
            action->setVisible(false);
            hiddenActions_ << action;
        }
    }
}

void Browser::allowFilmstrip(bool allowed) {
    if (std::exchange(allowsFilmstrip_, allowed) != allowed)
        refresh();
}

/// Outside the grid, a selection is easily forgotten.
std::vector<ShootItem> Browser::toMark() const {
    return mode_ == Mode::Grid ? shoot_.selected() : std::vector{shoot_.at(shoot_.currentRow())};
}

void Browser::mark(const MarksChange& change) {
    const std::vector<ShootItem> photos = toMark();
    const PhotoRef current = shoot_.current();
    commands_.mark(photos, change);
    // A photo that the filter has just hidden has made way already.
    if (actions_.autoAdvance->isChecked() && photos.size() == 1 && shoot_.current() == current)
        shoot_.goTo(shoot_.currentRow() + 1);
}

bool Browser::undoes() const {
    const ShootWork& own = commands_.work();
    return mode_ != Mode::Alone && (develops() ? own.hasLatestToUndo() : !own.undoTitle().isEmpty());
}

bool Browser::redoes() const {
    return mode_ != Mode::Alone && !commands_.work().redoTitle().isEmpty();
}

void Browser::undo() {
    if (!work().hasLatestToUndo()) {
        work().catchUp();
        Q_EMIT editor_.notice(
            tr("Your last change was made in Develop, and is undone there. Ctrl+Z once more undoes “%1”.")
                .arg(work().undoTitle()));
        return;
    }
    if (const std::optional<PhotoRef> photo = work().undo())
        shoot_.goTo(*photo);
}

void Browser::redo() {
    if (const std::optional<PhotoRef> photo = work().redo())
        shoot_.goTo(*photo);
}

bool Browser::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    const int row = shoot_.currentRow();
    const bool extends = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool moves = actions_.next->isEnabled() && editor_.tool().kind == Tool::Kind::None;
    // What a list of presets or steps has no use for was still not meant for the photo.
    const QWidget* focus = QApplication::focusWidget();
    if (qobject_cast<const QListWidget*>(focus) != nullptr &&
        (key == Qt::Key_Delete || key == Qt::Key_Home || key == Qt::Key_End))
        return false;
    if (key == Qt::Key_Escape && mode_ == Mode::Pair)
        enter(beforePair_);
    else if ((key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) &&
             mode_ == Mode::Grid && !grid_->hasFocus())
        grid_->setFocus();
    else if (moves && (key == Qt::Key_Left || key == Qt::Key_Right))
        shoot_.goTo(row + (key == Qt::Key_Right ? 1 : -1), extends);
    else if (moves && (key == Qt::Key_Home || key == Qt::Key_End))
        shoot_.goTo(key == Qt::Key_Home ? 0 : shoot_.count() - 1);
    else if (moves && key == Qt::Key_Delete)
        actions_.trash->trigger();
    else
        return false;
    return true;
}

QString Browser::positionText() const {
    if (mode_ == Mode::Alone || !shoot_.isListed())
        return {};
    QStringList parts{tr("%1 of %2").arg(shoot_.currentRow() + 1).arg(shoot_.count())};
    if (const auto hidden = std::ssize(shoot_.items()) - shoot_.count(); hidden > 0)
        parts << tr("%1 hidden").arg(hidden);
    if (const int selected = shoot_.selectedCount(); selected > 1)
        parts << tr("%1 selected").arg(selected);
    if (shoot_.currentRow() >= 0)
        parts << marksText(shoot_.at(shoot_.currentRow()).marks);
    if (actions_.autoAdvance->isChecked())
        parts << tr("Auto-advance");
    parts.removeAll(QString());
    return parts.join("   ·   ");
}

} // namespace calotype::gui
