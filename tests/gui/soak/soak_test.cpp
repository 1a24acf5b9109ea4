// Random use of the real window, with a driver that keeps failing. CALOTYPE_SOAK_SECONDS makes it run for
// so long, with more photos and modules, and CALOTYPE_SOAK_SEED chooses other actions.

#include "engine/core/parallel.h"
#include "engine/core/platform.h"
#include "engine/core/stopwatch.h"
#include "modules/builtin.h"
#include "tests/gui/soak/frame_checker.h"
#include "tests/gui/soak/memory_use.h"
#include "tests/gui/soak/random_user.h"
#include "tests/gui/soak/watchdog.h"

#include <QAction>
#include <QPixmapCache>
#include <QSettings>
#include <QTest>
#include <gtest/gtest.h>

#include <iostream>

namespace calotype::test {

namespace {

class Soak : public testing::Test {
protected:
    void SetUp() override {
        std::vector<RandomUser::Handle> handles{{"exposure", "ev", -1.5, 1.5}};
        // Each further pipeline costs a slow compiler seconds.
        if (seconds > 0)
            handles.insert(handles.end(), {{"color", "saturation", -50, 50},
                                           {"tone_map", "contrast", 1, 2},
                                           {"box_blur", "radius", 0, 12}});
        const std::vector<TintedPhoto> all = writeTintedPhotos(folder);
        photos.assign(all.begin(), seconds > 0 ? all.end() - 1 : all.begin() + 3);
        untouched = all.back();
        // Each worker thread would keep up to 32 MB of scratch memory, and hide a leak of that size.
        setThreadCount(1);
        QSettings().clear();
        driver.emplace(builtinModules(), DeviceChoice{DeviceChoice::Kind::OpenCl}, QSize(1200, 640));
        checker.emplace(*driver, all);
        user.emplace(*driver, faults, photos, handles, seed);
        QObject::connect(&driver->canvas().preview(), &gui::Preview::cpuTookOver, [this] { ++takeovers; });
    }

    void TearDown() override { setThreadCount(0); }

    void act(const std::string& name, const std::function<void()>& action) {
        if (HasFailure())
            return;
        const std::string doing = fmt::format("seed {}, action {}: {}", seed, ++actions, name);
        SCOPED_TRACE(doing);
        watchdog.feed(doing);
        action();
        strikes += FaultyDriver::takeFailedCall().empty() ? 0 : 1;
    }

    /// Each kind of fault strikes once, however slow the machine and whatever the seed.
    void meetEveryFault() {
        for (int kind = 0; kind < RandomUser::kindsOfFault; ++kind) {
            act("a fault at once", [&] {
                user->tryAgain();
                driver->open(photos[kind % photos.size()].path);
                user->moveSlider();
                checker->checkRest();
                user->breakDriver(kind, 0);
                driver->open(photos[(kind + 1) % photos.size()].path);
                checker->checkRest();
            });
        }
    }

    void actAtRandom(const std::function<bool()>& goOn) {
        while (goOn() && !HasFailure()) {
            const RandomUser::Action& action = user->nextAction();
            act(action.name, [&] {
                std::invoke(action.run, *user);
                user->dawdle();
                if (actions % 6 == 0)
                    checker->checkRest();
            });
        }
    }

    /// With a new renderer on the CPU and a photo that is never edited, nothing else should be held.
    /// Background threads hold scratch memory until they end, after 30 idle seconds: it waits for that,
    /// unless memory is low enough sooner.
    MemoryUse memoryAtEase(const std::function<bool(const MemoryUse&)>& isLowEnough) {
        act("coming to rest", [&] {
            const std::weak_ptr<const Photo> last = driver->document().photo();
            user->mendDriver();
            if (auto* timing = driver->window().findChild<QAction*>("timing"))
                timing->setChecked(false);
            driver->open(untouched.path);
            user->useCpu();
            checker->checkRest();
            // Retired renderers end in the background.
            EXPECT_TRUE(QTest::qWaitFor([&] { return FaultyDriver::liveObjects() == 0; }, 30'000))
                << FaultyDriver::liveObjects() << " OpenCL objects are left";
            EXPECT_TRUE(QTest::qWaitFor([&] { return last.expired(); }, 30'000)) << "a closed photo is held";
            QTest::qWait(300);
            QPixmapCache::clear();
            for (int second = 0; second < 32 && !isLowEnough(MemoryUse::now()); ++second)
                QTest::qWait(1000);
        });
        return MemoryUse::now();
    }

    const double seconds = std::stod(environmentValue("CALOTYPE_SOAK_SECONDS").value_or("0"));
    const unsigned seed = std::stoul(environmentValue("CALOTYPE_SOAK_SEED").value_or("1"));
    int actions = 0;
    int strikes = 0;
    int takeovers = 0;
    Watchdog watchdog;
    TemporaryFolder folder;
    std::vector<TintedPhoto> photos;
    TintedPhoto untouched;
    FaultyDriver faults;
    std::optional<WindowDriver> driver;
    std::optional<FrameChecker> checker;
    std::optional<RandomUser> user;
};

TEST_F(Soak, NoStaleFrameNoHangAndNoGrowth) {
    meetEveryFault();
    // A compiler keeps some memory for each new kernel, and Qt for each new view. The long form has many.
    actAtRandom([&] { return actions < (seconds > 0 ? 1000 : 50); });
    const MemoryUse first = memoryAtEase([&](const MemoryUse&) { return seconds == 0; });
    // Qt and the driver have caches of their own, which differ by a few megabytes from time to time.
    const auto hasNotGrown = [&](const MemoryUse& use) {
        return use.heap - first.heap < 10 && use.resident - first.resident < 32;
    };
    const Stopwatch clock;
    act("back to work", [&] {
        user->tryAgain();
        driver->open(photos.front().path);
    });
    actAtRandom([&] { return seconds > 0 ? clock.milliseconds() < seconds * 1000 : actions < 140; });
    const MemoryUse last = memoryAtEase(hasNotGrown);

    const FrameChecker::Counts counts = checker->counts();
    std::cout << fmt::format("Seed {}: {} actions, {} faults struck, the CPU took over {} times\n"
                             "{} frames, {} of them from OpenCL; {} paints and {} rests checked\n"
                             "Heap {:.1f} MB, then {:.1f} MB; resident {:.1f} MB, then {:.1f} MB\n",
                             seed, actions, strikes, takeovers, counts.frames, counts.openClFrames,
                             counts.paints, counts.rests, first.heap, last.heap, first.resident,
                             last.resident);
    if (HasFailure())
        return;
    EXPECT_GE(strikes, RandomUser::kindsOfFault - 1);
    EXPECT_GE(counts.openClFrames, RandomUser::kindsOfFault);
    EXPECT_TRUE(hasNotGrown(last)) << "memory has grown";

    act("closing", [&] {
        user->tryAgain();
        user->moveSlider();
        checker.reset();
        driver.reset();
        EXPECT_EQ(FaultyDriver::liveObjects(), 0);
    });
}

} // namespace

} // namespace calotype::test
