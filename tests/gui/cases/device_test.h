#pragma once

#include "tests/driver/faulty_driver.h"
#include "tests/gui/cases/window_test.h"

namespace calotype::test {

/// A window on the CPU, over a driver that can fail. Its PNG fits the canvas and needs few kernels.
class DeviceTest : public WindowTest {
protected:
    void SetUp() override;

    /// Opens the photo in a new window on OpenCL.
    void useOpenCl();
    static OpenClDeviceInfo openClDevice();
    QDialog& openPreferences();
    /// Whether the banner shows this button.
    bool offers(const QString& button);
    /// What the dialog of failures says, which must be open.
    std::string failureReport();

    FaultyDriver faults;
};

} // namespace calotype::test
