#include "tests/gui/soak/random_user.h"

#include "app/gui/controls/slider.h"
#include "app/gui/devices/preferences_dialog.h"

#include <QComboBox>
#include <QEventLoop>
#include <QMenu>
#include <QPushButton>

namespace calotype::test {

RandomUser::RandomUser(WindowDriver& driver, FaultyDriver& faults, std::vector<TintedPhoto> photos,
                       std::vector<Handle> handles, unsigned seed)
    : driver_(driver),
      window_(driver.window()),
      faults_(faults),
      photos_(std::move(photos)),
      handles_(std::move(handles)),
      random_(seed),
      openCl_(gui::openClKey(chooseOpenClDevice({DeviceChoice::Kind::OpenCl}, listOpenClDevices()).value())) {
    Q_EMIT child<QMenu>(window_, "openClDevices").aboutToShow();
    waitUntil([this] { return window_.findChild<QAction*>(openCl_) != nullptr; });
}

int RandomUser::below(int count) {
    return static_cast<int>(random_() % count);
}

double RandomUser::between(double least, double most) {
    return least + (most - least) * below(1001) / 1000;
}

template <class Item>
const Item& RandomUser::oneOf(const std::vector<Item>& items) {
    return items[below(static_cast<int>(items.size()))];
}

const RandomUser::Action& RandomUser::nextAction() {
    static const std::array<Action, 11> actions{{{"a slider", 28, &RandomUser::moveSlider},
                                                 {"a module's switch", 6, &RandomUser::switchModule},
                                                 {"undo or redo", 7, &RandomUser::undoOrRedo},
                                                 {"a zoom", 11, &RandomUser::zoom},
                                                 {"a pan", 8, &RandomUser::pan},
                                                 {"another photo", 10, &RandomUser::switchPhoto},
                                                 {"another device", 2, &RandomUser::chooseDevice},
                                                 {"another budget", 3, &RandomUser::chooseBudget},
                                                 {"a fault", 9, &RandomUser::injectFault},
                                                 {"trying again", 11, &RandomUser::tryAgain},
                                                 {"another view", 5, &RandomUser::visitView}}};
    // The weights are percentages.
    int draw = below(100);
    return *std::ranges::find_if(actions, [&](const Action& action) { return (draw -= action.weight) < 0; });
}

void RandomUser::dawdle() {
    QEventLoop loop;
    QTimer::singleShot(oneOf<int>({0, 0, 1, 3, 10, 25, 70}), &loop, &QEventLoop::quit);
    loop.exec();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void RandomUser::trigger(const QString& action) {
    child<QAction>(window_, action).trigger();
}

QPointF RandomUser::onCanvas() {
    // Below any banner.
    const double x = between(0.1, 0.9);
    return {x * driver_.canvas().width(), between(0.4, 0.9) * driver_.canvas().height()};
}

void RandomUser::moveSlider() {
    const Handle& handle = oneOf(handles_);
    auto& slider = driver_.control<gui::Slider>(handle.instance, handle.key);
    QPointF at = slider.handleAt(slider.value());
    press(slider, at);
    for (int moves = 1 + below(5); moves > 0; --moves) {
        at = slider.handleAt(between(handle.least, handle.most));
        moveTo(slider, at);
        dawdle();
    }
    release(slider, at);
}

void RandomUser::switchModule() {
    click(driver_.control(oneOf(handles_).instance, "switch"));
}

void RandomUser::undoOrRedo() {
    pressKeys(window_, below(3) == 0 ? "Ctrl+Shift+Z" : "Ctrl+Z");
}

void RandomUser::zoom() {
    moveTo(driver_.canvas(), onCanvas());
    if (below(2) == 0)
        turnWheel(driver_.canvas(), below(7) - 3);
    else
        pressKeys(window_, oneOf<QString>({"Z", "Ctrl+0", "Ctrl+1", "Ctrl+=", "Ctrl+-"}));
}

void RandomUser::pan() {
    QPointF at = onCanvas();
    press(driver_.canvas(), at);
    for (int moves = 1 + below(4); moves > 0; --moves) {
        at = onCanvas();
        moveTo(driver_.canvas(), at);
        dawdle();
    }
    release(driver_.canvas(), at);
}

void RandomUser::switchPhoto() {
    for (int switches = 1 + below(3); switches > 0; --switches) {
        window_.editor().open(oneOf(photos_).path);
        dawdle();
    }
    // The panels are made anew, so the next action needs them; it does not wait for the picture.
    waitUntil([this] { return !window_.editor().isOpening(); });
}

void RandomUser::useCpu() {
    trigger("cpu");
}

void RandomUser::chooseDevice() {
    trigger(oneOf<QString>({"cpu", "auto", openCl_}));
}

void RandomUser::chooseBudget() {
    pressKeys(window_, "Ctrl+,");
    auto& dialog = child<gui::PreferencesDialog>(window_);
    auto& list = child<QComboBox>(dialog, below(2) == 0 ? "cpuMemory" : "openClMemory");
    list.setCurrentIndex(below(4));
    Q_EMIT list.activated(list.currentIndex());
    dialog.close();
    activate(window_);
}

void RandomUser::mendDriver() {
    faults_.fault = FaultyDriver::Fault::None;
    faults_.capacity = 0;
}

void RandomUser::breakDriver(int kind, int spared) {
    using enum FaultyDriver::Fault;
    constexpr int forGood = 1 << 30;
    static constexpr std::array<std::pair<FaultyDriver::Fault, int>, kindsOfFault - 1> faults{
        {{AnyCall, 1},
         {AnyCall, forGood},
         {LateKernel, 1},
         {LateUpload, 1},
         {LateDownload, 1},
         {Allocation, 1},
         {Allocation, forGood}}};
    mendDriver();
    if (kind == std::ssize(faults)) {
        faults_.capacity = static_cast<std::size_t>(4 + spared % 40) << 20;
        return;
    }
    const auto [fault, failures] = faults.at(kind);
    faults_.spared = fault == AnyCall ? spared : spared % 4;
    faults_.failures = failures;
    faults_.fault = fault;
}

void RandomUser::injectFault() {
    const int kind = below(kindsOfFault);
    breakDriver(kind, below(300));
}

void RandomUser::tryAgain() {
    mendDriver();
    if (auto* button = window_.findChild<QPushButton*>("tryAgain"); button != nullptr && button->isVisible())
        click(*button);
    else if (child<QAction>(window_, "tryAgain").isVisible())
        trigger("tryAgain");
    else if (!child<QAction>(window_, openCl_).isChecked())
        trigger(openCl_);
}

void RandomUser::visitView() {
    pressKeys(window_, oneOf<QString>({"Y", "\\", "C", "Shift+C", "T", "S", "V"}));
    for (int waits = below(12); waits > 0; --waits)
        dawdle();
    if (below(4) == 0)
        switchPhoto();
    // Back to the plain canvas, unless the other photo has brought that already.
    pressKeys(window_, "Esc");
    for (const char* name : {"sideBySide", "before"}) {
        if (child<QAction>(window_, name).isChecked())
            trigger(name);
    }
}

} // namespace calotype::test
