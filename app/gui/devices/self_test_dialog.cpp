#include "app/gui/devices/self_test_dialog.h"

#include "app/gui/devices/dialog_parts.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QProgressBar>

namespace calotype::gui {

SelfTestDialog::SelfTestDialog(const Registry& registry, QWidget* parent)
    : QDialog(parent),
      registry_(registry),
      headline_(plainLabel({}, this)),
      text_(dimLabel({}, this)),
      progress_(new QProgressBar(this)),
      details_(dialogButton("details", tr("Details"), this)),
      close_(dialogButton("close", {}, this)) {
    setWindowTitle(tr("Self-test"));
    headline_->setObjectName("headline");
    headline_->setFont(theme::strongFont());
    text_->setObjectName("text");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    close_->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(details_);
    buttons->addWidget(close_);
    QVBoxLayout* column = dialogColumn(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(440);
    column->addWidget(headline_);
    column->addWidget(text_);
    column->addWidget(progress_);
    column->addSpacing(4);
    column->addLayout(buttons);

    connect(details_, &QPushButton::clicked, this, &SelfTestDialog::detailsWanted);
    connect(close_, &QPushButton::clicked, this, &SelfTestDialog::reject);
}

SelfTestDialog::~SelfTestDialog() {
    ++wanted_;
}

void SelfTestDialog::reject() {
    ++wanted_;
    running_ = false;
    QDialog::reject();
}

void SelfTestDialog::start(DeviceChoice device) {
    if (running_)
        return;
    progress_->setValue(0);
    showState(true, tr("Checking each OpenCL kernel against the CPU…"),
              tr("You can go on editing meanwhile."));
    background_.runInstead([this, device, run = ++wanted_] {
        post(this, [this, run, finish = attempt(device, run)] {
            if (run == wanted_)
                finish();
        });
    });
}

/// Runs in the background, and returns what is left to do on the window's thread.
std::function<void()> SelfTestDialog::attempt(DeviceChoice device, int run) {
    const auto advance = [this, run](double fraction) {
        post(this, [this, run, fraction] {
            if (run == wanted_)
                progress_->setValue(qRound(fraction * 100));
        });
    };
    try {
        const RenderMonitor monitor{.cancelled = [this, run] { return run != wanted_; }, .progress = advance};
        return [this, report = runSelfTest(registry_, device, monitor)] {
            showReport(report);
        };
    } catch (const DeviceError& error) {
        return [this, notice = DeviceNotice{error.what(), {error.failure}}] {
            showFailure(notice);
        };
    } catch (const std::exception& error) {
        return [this, notice = DeviceNotice{error.what()}] {
            showFailure(notice);
        };
    }
}

void SelfTestDialog::showReport(const SelfTestReport& report) {
    const QString device = toQt(report.device + '\n' + report.driver);
    Q_EMIT tested();
    if (report.failures.empty()) {
        showState(false, tr("All %1 kernels passed.").arg(report.passed.size()), device);
        return;
    }
    constexpr int mostNames = 12;
    QStringList names;
    for (const DeviceFailure& failure : report.failures) {
        const QString kernel = toQt(failure.kernel);
        names << (failure.module.empty() ? kernel : QString("%1 (%2)").arg(kernel, toQt(failure.module)));
    }
    if (names.size() > mostNames)
        names = names.first(mostNames) << "…";
    const QString setAside =
        tr("Set aside: %1. The CPU does that work on this driver.").arg(names.join(", "));
    showState(false,
              tr("%1 of %2 kernels passed.")
                  .arg(report.passed.size())
                  .arg(report.passed.size() + report.failures.size()),
              setAside + "\n\n" + device);
    details_->show();
    Q_EMIT failed({(headline_->text() + ' ' + setAside).toStdString(), report.failures});
}

void SelfTestDialog::showFailure(const DeviceNotice& notice) {
    showState(false, tr("The self-test could not run."), sentence(toQt(notice.text)));
    if (notice.failures.empty())
        return;
    details_->show();
    Q_EMIT failed({headline_->text().toStdString(), notice.failures});
}

void SelfTestDialog::showState(bool running, const QString& headline, const QString& text) {
    running_ = running;
    headline_->setText(headline);
    text_->setText(text);
    progress_->setVisible(running);
    details_->hide();
    close_->setText(running ? tr("Cancel") : tr("Close"));
}

} // namespace calotype::gui
