#pragma once

#include "tests/driver/faulty_driver.h"
#include "tests/gui/driver/window_driver.h"
#include "tests/gui/soak/tinted_photos.h"

#include <random>

namespace calotype::test {

/// An impatient user with a bad driver. The seed fixes what is done; what it interrupts is up to the clock.
class RandomUser {
public:
    /// A slider, and a range in which the photos keep their tints.
    struct Handle {
        const char* instance;
        const char* key;
        double least;
        double most;
    };
    struct Action {
        const char* name;
        int weight;
        void (RandomUser::*run)();
    };
    static constexpr int kindsOfFault = 8;

    /// Lists the devices, so the driver must be sound as yet.
    RandomUser(WindowDriver& driver, FaultyDriver& faults, std::vector<TintedPhoto> photos,
               std::vector<Handle> handles, unsigned seed);

    const Action& nextAction();
    /// Lets the window work for a few milliseconds, or for none.
    void dawdle();

    void moveSlider();
    /// After so many calls that still succeed.
    void breakDriver(int kind, int spared);
    void mendDriver();
    /// Mends the driver, and gets back to OpenCL as a user would.
    void tryAgain();
    void useCpu();

private:
    int below(int count);
    double between(double least, double most);
    template <class Item>
    const Item& oneOf(const std::vector<Item>& items);
    QPointF onCanvas();
    void trigger(const QString& action);

    void switchModule();
    void undoOrRedo();
    void zoom();
    void pan();
    void switchPhoto();
    void chooseDevice();
    void chooseBudget();
    void injectFault();
    void visitView();

    WindowDriver& driver_;
    gui::MainWindow& window_;
    FaultyDriver& faults_;
    std::vector<TintedPhoto> photos_;
    std::vector<Handle> handles_;
    std::mt19937 random_;
    QString openCl_;
};

} // namespace calotype::test
