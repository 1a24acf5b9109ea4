#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace calotype::gui {

class DeviceSettings;

/// A radio button for each device, with its driver or why it cannot be used.
class DeviceList : public QWidget {
    Q_OBJECT

public:
    DeviceList(DeviceSettings& settings, QWidget* parent);

private:
    QWidget* addChoice(const QString& key, const QString& title, const QString& detail);
    void look();
    void showDevices();
    void showChoice();

    DeviceSettings& settings_;
    QButtonGroup* choices_;
    QVBoxLayout* rows_;
    QPushButton* look_;
    QLabel* status_;
    QList<QWidget*> openClRows_;
};

} // namespace calotype::gui
