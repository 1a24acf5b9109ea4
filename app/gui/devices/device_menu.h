#pragma once

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;

namespace calotype::gui {

struct Actions;
class DeviceSettings;

/// Fills a menu with the devices to compute on.
class DeviceMenu : public QObject {
    Q_OBJECT

public:
    DeviceMenu(QMenu* menu, DeviceSettings& settings, const Actions& actions);

private:
    QAction* addChoice(QMenu* menu, const QString& title, const QString& key);
    void showDevices();
    void showChoice();

    DeviceSettings& settings_;
    QActionGroup* choices_;
    QMenu* openCl_ = nullptr;
};

} // namespace calotype::gui
