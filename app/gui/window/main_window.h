#pragma once

#include "app/gui/devices/device_settings.h"
#include "app/gui/editor/editor.h"
#include "app/gui/window/actions.h"

#include <QMainWindow>

class QSplitter;
class QStackedLayout;

namespace calotype::gui {

class Banner;
class Browser;
class DeviceController;
class DisplayProfile;
class ExportQueue;
class LeftPanel;
class RightPanel;
class SoftProofMenu;
class StatusBar;
class Viewer;
class Workbench;

/// Puts the parts together, and gives them their menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Without a device, it uses the one that the user last chose.
    MainWindow(const Registry& registry, std::optional<DeviceChoice> device,
               NewDrivers newDrivers = NewDrivers::Trusted);
    ~MainWindow() override;

    Editor& editor() { return editor_; }
    Viewer& viewer() const { return *viewer_; }
    Browser& browser() const { return *browser_; }
    ExportQueue& exports() const { return *exports_; }

    /// A photo with the folder that it is in, or a folder.
    void open(const std::filesystem::path& fileOrFolder);

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeMiddle();
    void makePanels();
    void makeMenus();
    void makeLab(QMenu& menu);
    void connectDevices();
    void connectShoot();
    void connectActions();
    void connectHelp();
    void askToOpen(bool wantsFolder);
    void findCommand();

    void followPhoto();
    void showTitle();
    void enableActions();
    void showChrome();
    void showPanels() const;
    void exportPhoto();

    Editor editor_;
    DeviceSettings settings_;
    Actions actions_;
    QSplitter* splitter_;
    Viewer* viewer_;
    StatusBar* status_;
    LeftPanel* left_ = nullptr;
    RightPanel* right_ = nullptr;
    DeviceController* devices_ = nullptr;
    DisplayProfile* display_ = nullptr;
    SoftProofMenu* proof_ = nullptr;
    QStackedLayout* pages_ = nullptr;
    QWidget* viewBar_ = nullptr;
    Banner* banner_ = nullptr;
    Workbench* workbench_ = nullptr;
    Browser* browser_ = nullptr;
    ExportQueue* exports_ = nullptr;
    QByteArray windowedGeometry_;
    bool shownBefore_ = false;
};

} // namespace calotype::gui
