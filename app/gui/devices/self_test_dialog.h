#pragma once

#include "app/gui/editor/background.h"
#include "engine/render/self_test.h"

#include <QDialog>

#include <atomic>

class QLabel;
class QProgressBar;
class QPushButton;

namespace calotype::gui {

/// Runs the self-test in the background, and shows how it went. Closing it cancels the test.
class SelfTestDialog : public QDialog {
    Q_OBJECT

public:
    SelfTestDialog(const Registry& registry, QWidget* parent);
    /// Cancels.
    ~SelfTestDialog() override;

    /// Does nothing while a test runs.
    void start(DeviceChoice device);
    void reject() override;

Q_SIGNALS:
    /// The test came to its end, and may have set kernels aside or taken them back.
    void tested();
    void failed(const calotype::DeviceNotice& notice);
    void detailsWanted();

private:
    std::function<void()> attempt(DeviceChoice device, int run);
    void showReport(const SelfTestReport& report);
    void showFailure(const DeviceNotice& notice);
    void showState(bool running, const QString& headline, const QString& text);

    const Registry& registry_;
    QLabel* headline_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* details_;
    QPushButton* close_;
    bool running_ = false;
    std::atomic<int> wanted_ = 0; ///< The number of the run that is not cancelled.
    Background background_;
};

} // namespace calotype::gui
