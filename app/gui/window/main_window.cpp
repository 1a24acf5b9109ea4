#include "app/gui/window/main_window.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/canvas/canvas_tool.h"
#include "app/gui/compare/compare_view.h"
#include "app/gui/devices/device_controller.h"
#include "app/gui/devices/device_menu.h"
#include "app/gui/editor/photo_files.h"
#include "app/gui/export/batch_dialog.h"
#include "app/gui/export/export_dialog.h"
#include "app/gui/help/command_search.h"
#include "app/gui/help/editing_commands.h"
#include "app/gui/help/shortcut_sheet.h"
#include "app/gui/masks/masks_page.h"
#include "app/gui/panels/module_list.h"
#include "app/gui/panels/side_panels.h"
#include "app/gui/presets/preset_panel.h"
#include "app/gui/retouch/retouch_page.h"
#include "app/gui/shoot/browser.h"
#include "app/gui/shoot/recent_folders.h"
#include "app/gui/style/wording.h"
#include "app/gui/sweep/sweep_view.h"
#include "app/gui/timing/timing_panel.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/keyboard_tour.h"
#include "app/gui/widgets/tight_column.h"
#include "app/gui/window/dialogs.h"
#include "app/gui/window/display_profile.h"
#include "app/gui/window/soft_proof_menu.h"
#include "app/gui/window/status_bar.h"
#include "app/gui/window/view_bar.h"
#include "app/gui/window/viewer.h"
#include "app/gui/window/welcome.h"
#include "app/gui/window/workbench.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedLayout>
#include <QWindow>

namespace calotype::gui {

namespace {

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Registry& registry, std::optional<DeviceChoice> device, NewDrivers newDrivers)
    : editor_(registry),
      settings_(device, newDrivers),
      actions_(this),
      splitter_(new QSplitter(this)),
      viewer_(new Viewer(editor_, actions_, this)),
      status_(new StatusBar(editor_, viewer_->canvas(), this)) {
    // First, so that OpenCL starts while the rest is made.
    viewer_->setRenderer(settings_.options());
    setWindowTitle(tr("Calotype"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(splitter_);
    setStatusBar(status_);
    makePanels();
    makeMenus();
    connectDevices();
    connectShoot();
    connectActions();
    connectHelp();
    enableActions();

    connect(&editor_, &Editor::photoChanged, this, &MainWindow::followPhoto);
    connect(&editor_, &Editor::historyChanged, this, &MainWindow::enableActions);
    connect(&editor_, &Editor::editChanged, this, &MainWindow::enableActions);
    connect(&editor_, &Editor::toolChanged, this, &MainWindow::enableActions);
    connect(&editor_, &Editor::openingChanged, this, [this] {
        if (editor_.isOpening())
            banner_->clearMessages();
    });
    connect(&editor_, &Editor::notice, banner_, &Banner::showNotice);
    connect(&editor_, &Editor::problem, banner_, &Banner::showProblem);
    connect(viewer_, &Viewer::problem, banner_, &Banner::showProblem);
    connect(display_, &DisplayProfile::problem, banner_, &Banner::showProblem);
    connect(display_, &DisplayProfile::changed, proof_, &SoftProofMenu::setScreen);
    connect(proof_, &SoftProofMenu::problem, banner_, &Banner::showProblem);
    connect(proof_, &SoftProofMenu::changed, viewer_, &Viewer::setDisplaySpace);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(screen()->availableSize() * 0.85);
        setWindowState(Qt::WindowMaximized);
    }
    splitter_->restoreState(settings.value("window/panels").toByteArray());
}

MainWindow::~MainWindow() {
    // The widgets refer to the editor, the settings and the actions, so they go first.
    editor_.commit();
    editor_.setTool({});
    editor_.disconnect(this);
    workbench_->disconnect(this);
    delete exports_;
    delete browser_;
    delete devices_;
    delete splitter_;
    delete status_;
}

QWidget* MainWindow::makeMiddle() {
    auto* stage = new QWidget(this);
    pages_ = new QStackedLayout(stage);
    auto* welcome = new Welcome(editor_, actions_, stage);
    connect(welcome, &Welcome::folderChosen, this, &MainWindow::open);
    pages_->addWidget(welcome);
    pages_->addWidget(viewer_);
    auto* middle = new QWidget(this);
    viewBar_ = new ViewBar(editor_, viewer_->canvas(), actions_, middle);
    QVBoxLayout* column = tightColumn(middle);
    column->addWidget(stage, 1);
    column->addWidget(viewBar_);
    banner_ = new Banner(middle);
    return middle;
}

void MainWindow::makePanels() {
    Canvas& canvas = viewer_->canvas();
    right_ =
        new RightPanel(editor_, canvas, {actions_.clipping, actions_.resetAll, actions_.exportPhoto}, this);
    right_->modules().addEverydayAction(actions_.pick, Qt::ToolButtonIconOnly);
    right_->modules().addEverydayAction(actions_.applyAuto, Qt::ToolButtonTextOnly);
    right_->addToolPage(new MasksPage(editor_, canvas, actions_, right_));
    right_->addToolPage(new RetouchPage(editor_, canvas, actions_, right_));
    right_->modules().addToolAction(Section::Masks, actions_.masks);
    right_->modules().addToolAction(Section::Retouching, actions_.retouch);
    connect(actions_.findTool, &QAction::triggered, right_, [this] {
        showPanels();
        right_->startSearch();
    });
    connect(actions_.nextControl, &QAction::triggered, right_, [this] { right_->modules().moveFocus(1); });
    connect(actions_.previousControl, &QAction::triggered, right_,
            [this] { right_->modules().moveFocus(-1); });
    connect(status_, &StatusBar::timed, right_, &RightPanel::showTiming);
    left_ = new LeftPanel(editor_, canvas, {actions_.open, actions_.undo, actions_.redo}, this);
    splitter_->addWidget(left_);
    splitter_->addWidget(makeMiddle());
    splitter_->addWidget(right_);
    splitter_->setHandleWidth(1);
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(1, 1);
    const bool roomy = screen()->size().width() >= 1900;
    splitter_->setSizes({roomy ? 280 : 216, 1, roomy ? 370 : 320});
}

void MainWindow::makeMenus() {
    const auto addMenu = [this](const QString& title, std::initializer_list<QAction*> entries) {
        QMenu* menu = menuBar()->addMenu(title);
        for (QAction* entry : entries) {
            if (entry)
                menu->addAction(entry);
            else
                menu->addSeparator();
        }
        return menu;
    };
    const Actions& a = actions_;
    QMenu* file =
        addMenu(tr("&File"), {a.open, a.openFolder, a.openSample, nullptr, a.exportPhoto, nullptr, a.quit});
    QMenu* edit = addMenu(tr("&Edit"), {a.undo, a.redo, nullptr, a.findTool, a.crop, a.pick, a.retouch,
                                        nullptr, a.masks, a.newBrush, a.newLinear, a.newRadial, nullptr,
                                        a.applyAuto, a.resetAll, nullptr, a.preferences});
    const QList<QAction*> forPresets = left_->presets().menuActions();
    edit->insertActions(a.resetAll, forPresets);
    addActions(forPresets);
    QMenu* photo = addMenu(tr("&Photo"), {});
    QMenu* view = addMenu(tr("&View"), {a.zoomToggle, a.zoomFit, a.zoomActual, a.zoomIn, a.zoomOut, nullptr,
                                        a.before, a.sideBySide, a.clipping, a.focusPeaking, a.maskOverlay,
                                        nullptr, a.hidePanels, a.fullScreen, nullptr});
    proof_ = new SoftProofMenu(view->addMenu(tr("Soft p&roof")), this);
    display_ = new DisplayProfile(view->addMenu(tr("Display &profile")), this);
    status_->deviceMenu()->setTitle(tr("&Device"));
    new DeviceMenu(status_->deviceMenu(), settings_, a);
    view->addMenu(status_->deviceMenu());
    makeLab(*addMenu(tr("&Lab"), {}));
    addMenu(tr("&Help"), {a.findCommand, a.shortcuts, nullptr, a.systemReport, a.about});
    browser_ = new Browser(*workbench_, *photo, *this);
    auto* recent = new RecentFolders(browser_->shoot(), this);
    file->insertMenu(a.openSample, recent);
    connect(recent, &RecentFolders::chosen, this, &MainWindow::open);
}

void MainWindow::makeLab(QMenu& menu) {
    QWidget* middle = viewBar_->parentWidget();
    auto& column = *qobject_cast<QBoxLayout*>(middle->layout());
    workbench_ = new Workbench({editor_, actions_, *viewer_, *banner_, menu, *pages_, column}, this);
    new CompareView(*workbench_, middle);
    new SweepView(*workbench_, middle);
    new TimingPanel(*workbench_, middle);
    menu.addSeparator();
    menu.addActions({actions_.selfTest, actions_.failures});
    connect(workbench_, &Workbench::pageChanged, this, &MainWindow::showChrome);
    connect(workbench_, &Workbench::pageChanged, this, &MainWindow::enableActions);
    for (QAction* action : {actions_.before, actions_.sideBySide})
        connect(action, &QAction::triggered, this, [this] { workbench_->showPage(nullptr); });
}

void MainWindow::connectDevices() {
    devices_ = new DeviceController(editor_.registry(), settings_, actions_, *banner_, this);
    for (Canvas* canvas : viewer_->findChildren<Canvas*>())
        devices_->watch(canvas->preview());
    connect(&settings_, &DeviceSettings::changed, this,
            [this] { viewer_->setRenderer(settings_.options()); });
}

void MainWindow::connectShoot() {
    exports_ = new ExportQueue(editor_, this);
    TaskProgress& exporting = status_->addTask("exporting");
    connect(exports_, &ExportQueue::progressed, &exporting, &TaskProgress::display);
    connect(&exporting, &TaskProgress::cancelled, exports_, &ExportQueue::cancel);
    connect(browser_->actions().stop, &QAction::triggered, exports_, &ExportQueue::cancel);
    connect(exports_, &ExportQueue::deviceProblem, devices_, &DeviceController::report);
    TaskProgress& changing = status_->addTask("changing");
    connect(&browser_->work(), &ShootWork::progressed, &changing, &TaskProgress::display);
    connect(&changing, &TaskProgress::cancelled, &browser_->work(), &ShootWork::cancel);
    connect(browser_, &Browser::changed, this, &MainWindow::showChrome);
    connect(browser_, &Browser::changed, this, &MainWindow::enableActions);
    connect(browser_, &Browser::changed, this, &MainWindow::showTitle);
    showChrome();
}

void MainWindow::open(const std::filesystem::path& fileOrFolder) {
    if (fileOrFolder == samplePath())
        editor_.open(fileOrFolder);
    else
        browser_->open(fileOrFolder);
}

void MainWindow::askToOpen(bool wantsFolder) {
    std::filesystem::path near = browser_->shoot().folder();
    if (browser_->mode() == Browser::Mode::Alone && editor_.document() != nullptr)
        near = std::filesystem::path(editor_.document()->photo()->path).parent_path();
    connect(Dialogs::askToOpen(wantsFolder, near, this), &QFileDialog::fileSelected, this,
            [this](const QString& file) { open(toPath(file)); });
}

void MainWindow::connectActions() {
    connect(actions_.open, &QAction::triggered, this, [this] { askToOpen(false); });
    connect(actions_.openFolder, &QAction::triggered, this, [this] { askToOpen(true); });
    connect(actions_.openSample, &QAction::triggered, this, [this] { editor_.open(samplePath()); });
    connect(actions_.exportPhoto, &QAction::triggered, this, &MainWindow::exportPhoto);
    connect(actions_.quit, &QAction::triggered, this, &MainWindow::close);
    connect(actions_.undo, &QAction::triggered, this, [this] {
        if (CanvasTool* tool = viewer_->canvas().tool(); tool != nullptr && tool->undo())
            return;
        editor_.commit();
        if (browser_->undoes())
            browser_->undo();
        else
            editor_.change(&Document::undo);
    });
    connect(actions_.redo, &QAction::triggered, this, [this] {
        if (browser_->redoes())
            browser_->redo();
        else
            editor_.change(&Document::redo);
    });
    connect(actions_.applyAuto, &QAction::triggered, &editor_, &Editor::applyAuto);
    connect(actions_.resetAll, &QAction::triggered, this, [this] { editor_.change(&Document::resetAll); });
    connect(actions_.hidePanels, &QAction::toggled, this, &MainWindow::showChrome);
    connect(actions_.fullScreen, &QAction::toggled, this, [this](bool on) {
        if (on)
            windowedGeometry_ = saveGeometry();
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
        showChrome();
    });
}

void MainWindow::connectHelp() {
    connect(actions_.findCommand, &QAction::triggered, this, &MainWindow::findCommand);
    connect(actions_.tourOnward, &QAction::triggered, this, [this] { continueTour(*this, 1); });
    connect(actions_.tourBack, &QAction::triggered, this, [this] { continueTour(*this, -1); });
    connect(actions_.about, &QAction::triggered, this, [this] { Dialogs::showAbout(this); });
    connect(actions_.shortcuts, &QAction::triggered, this, [this] {
        delete findChild<ShortcutSheet*>();
        (new ShortcutSheet(*this))->show();
    });
}

void MainWindow::findCommand() {
    std::vector<Command> commands = menuCommands(*this);
    if (actions_.findTool->isEnabled()) {
        const auto showList = [this] {
            showPanels();
            right_->showModules();
        };
        std::ranges::move(moduleCommands(editor_, right_->modules(), showList), std::back_inserter(commands));
        std::ranges::move(presetCommands(left_->presets().shelf()), std::back_inserter(commands));
    }
    auto* search = new CommandSearch(std::move(commands), *this);
    connect(&editor_, &Editor::photoChanged, search, &CommandSearch::dismiss);
}

void MainWindow::showPanels() const {
    actions_.hidePanels->setChecked(false);
    actions_.fullScreen->setChecked(false);
}

void MainWindow::followPhoto() {
    showTitle();
    workbench_->showPage(nullptr);
    viewer_->canvas().setFocus();
}

void MainWindow::showTitle() {
    const Shoot& shoot = browser_->shoot();
    QString title = pathText(shoot.folder().filename());
    if (browser_->mode() == Browser::Mode::Alone)
        title = editor_.document() ? titleOf(editor_.document()->photo()->ref()) : QString();
    else if (browser_->mode() != Browser::Mode::Grid && !shoot.current().path.empty())
        title = titleOf(shoot.current());
    // To Qt, "[*]" is the place for a mark of unsaved work.
    setWindowTitle(title.isEmpty() ? tr("Calotype")
                                   : tr("%1 – Calotype").arg(title.replace("[*]", "[*][*]")));
    status_->showPosition(browser_->positionText(), browser_->develops());
}

void MainWindow::enableActions() {
    const Document* document = browser_->develops() ? editor_.document() : nullptr;
    const Actions& a = actions_;
    a.exportPhoto->setEnabled(browser_->mode() == Browser::Mode::Alone ? document != nullptr
                                                                       : browser_->shoot().currentRow() >= 0);
    for (QAction* action : {a.applyAuto, a.findTool, a.crop, a.pick, a.zoomToggle, a.zoomFit, a.zoomActual,
                            a.zoomIn, a.zoomOut, a.before, a.sideBySide})
        action->setEnabled(document != nullptr);
    // Only the viewer shows these.
    for (QAction* action :
         {a.clipping, a.focusPeaking, a.masks, a.retouch, a.newBrush, a.newLinear, a.newRadial})
        action->setEnabled(document != nullptr && workbench_->page() == nullptr);
    // The lab's views have their own use for these keys.
    const bool paints = a.masks->isChecked() || a.retouch->isChecked();
    for (QAction* action : {a.largerBrush, a.smallerBrush, a.softerBrush, a.harderBrush, a.deleteSelected})
        action->setEnabled(paints);
    // A gesture that is still open can be undone too, and so can a polygon's corner.
    a.undo->setEnabled(browser_->undoes() ||
                       (document != nullptr && (paints || document->history().canUndo() ||
                                                document->edit() != document->committedEdit())));
    a.redo->setEnabled(browser_->redoes() || (document != nullptr && document->history().canRedo()));
    a.undo->setText(browser_->undoes() ? tr("&Undo: %1").arg(literalLabel(browser_->work().undoTitle()))
                                       : Actions::tr("&Undo"));
    a.redo->setText(browser_->redoes() ? tr("&Redo: %1").arg(literalLabel(browser_->work().redoTitle()))
                                       : Actions::tr("&Redo"));
    a.resetAll->setEnabled(document != nullptr && document->edit() != editor_.defaultLook());
}

void MainWindow::showChrome() {
    const bool full = actions_.fullScreen->isChecked();
    const bool browses = browser_->mode() == Browser::Mode::Grid || browser_->mode() == Browser::Mode::Pair;
    for (QWidget* panel : std::initializer_list<QWidget*>{left_, right_})
        panel->setHidden(full || browses || actions_.hidePanels->isChecked());
    right_->setEnabled(browses || browser_->develops());
    left_->setUsable(browses || browser_->develops());
    browser_->allowFilmstrip(!full);
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), status_})
        bar->setHidden(full);
    viewBar_->setHidden(full || workbench_->page() != nullptr);
}

void MainWindow::exportPhoto() {
    editor_.commit();
    editor_.setTool({});
    if (const Shoot& shoot = browser_->shoot();
        browser_->mode() != Browser::Mode::Alone &&
        (shoot.selectedCount() > 1 || !editor_.has(shoot.current()))) {
        (new BatchDialog(shoot, settings_.exportOptions(), *exports_, this))->open();
        return;
    }
    auto* dialog = new ExportDialog(*editor_.document(), settings_.exportOptions(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::notice, banner_, &Banner::showNotice);
    connect(dialog, &ExportDialog::deviceProblem, devices_, &DeviceController::report);
    connect(dialog, &QDialog::accepted, proof_, &SoftProofMenu::reload);
    dialog->open();
}

void MainWindow::showEvent(QShowEvent*) {
    if (std::exchange(shownBefore_, true))
        return;
    connect(windowHandle(), &QWindow::screenChanged, display_, &DisplayProfile::reload);
    display_->reload();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool isWorking = exports_->isBusy() || browser_->work().isBusy(ShootWork::Lane::Slow);
    if ((isWorking && !Dialogs::mayStopWork(this)) || (!editor_.saveNow() && !Dialogs::mayLoseEdits(this))) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("window/geometry",
                      actions_.fullScreen->isChecked() ? windowedGeometry_ : saveGeometry());
    if (left_->isVisible())
        settings.setValue("window/panels", splitter_->saveState());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        viewer_->canvas().setHandHeld(true);
    else if (browser_->takeKey(*event))
        return;
    else if (event->key() == Qt::Key_Escape)
        banner_->dismiss();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        viewer_->canvas().setHandHeld(false);
}

void MainWindow::changeEvent(QEvent* event) {
    // The key may be let go in another window.
    if (event->type() == QEvent::ActivationChange)
        viewer_->canvas().setHandHeld(false);
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event).isEmpty())
        return;
    // Never a move, after which the source may delete the photo.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(toPath(droppedFile(*event)));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace calotype::gui
