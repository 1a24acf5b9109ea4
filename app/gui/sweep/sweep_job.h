#pragma once

#include "app/gui/editor/background.h"
#include "engine/lab/noise.h"
#include "engine/lab/sweep.h"

#include <atomic>
#include <filesystem>

namespace calotype::gui {

/// What cells are scored against, if anything.
struct SweepReference {
    std::optional<Noise> noise;
    std::filesystem::path file;

    bool isSet() const { return noise || !file.empty(); }
    bool operator==(const SweepReference&) const = default;
};

/// Runs one sweep at a time, off the window's thread. Nothing is heard of one that was replaced or stopped.
class SweepJob : public QObject {
    Q_OBJECT

public:
    explicit SweepJob(const Registry& registry) : registry_(registry) {}
    ~SweepJob() override { ++wanted_; }

    /// `options` count for the first sweep after a stop. Later ones reuse its renderer, and so its cache.
    void start(const Sweep& sweep, const SweepReference& reference, RendererOptions options);
    /// Lets go of the device and the pictures.
    void stop();

Q_SIGNALS:
    void arrived(const calotype::SweepCell& cell);
    /// `failure` is empty if all went well.
    void finished(const QString& failure);
    void deviceFailed(const QString& text);

private:
    /// Only the background's thread touches these.
    struct Kept {
        std::unique_ptr<Renderer> renderer;
        SweepReference reference;
        std::uint64_t photo = 0;
        std::shared_ptr<const Photo> second; ///< For those two: the noisy copy, or the reference.
    };

    void work(Sweep sweep, const SweepReference& reference, const RendererOptions& options,
              std::uint64_t number);
    void tell(std::uint64_t number, std::function<void()> emission);

    const Registry& registry_;
    std::atomic<std::uint64_t> wanted_ = 0;
    Kept kept_;
    Background background_;
};

} // namespace calotype::gui
