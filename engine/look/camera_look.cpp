#include "engine/look/camera_look.h"

#include "engine/core/parallel.h"
#include "engine/io/raw/camera_jpeg.h"
#include "engine/look/color_fit.h"
#include "engine/look/miniature_maker.h"

#include <deque>
#include <mutex>

namespace calotype {

namespace {

constexpr int fitLongSide = 176;
constexpr int leastPreviewSide = 96;
constexpr std::size_t leastPairs = 150;

/// Upright. Most cameras store it as the sensor lies, but some have turned it already.
std::vector<Miniature> cameraPictures(const Registry& registry, const Photo& raw) {
    std::optional<Photo> jpeg = decodeCameraJpeg(*raw.cameraJpeg, fitLongSide);
    if (!jpeg || std::min(jpeg->pixels.size().width, jpeg->pixels.size().height) < leastPreviewSide)
        return {};
    const auto turnedBy = [&](int orientation) {
        jpeg->orientation = orientation;
        return withoutBars(MiniatureMaker(registry, *jpeg, fitLongSide).make(neutralEdit(registry, *jpeg)));
    };
    std::vector pictures{turnedBy(raw.orientation)};
    if (raw.orientation != 1)
        pictures.push_back(turnedBy(1));
    return pictures;
}

Edit fitToCamera(const Registry& registry, const Photo& photo, const Edit& standard) {
    Miniature scene;
    std::vector<Miniature> pictures;
    // A JPEG is decoded by one thread, while the others shrink the raw.
    parallelFor(2, [&](int task) {
        if (task == 0)
            pictures = cameraPictures(registry, photo);
        else
            scene = MiniatureMaker(registry, photo, fitLongSide)
                        .make(standard, firstFitted(registry, standard)->name);
    });
    for (const Miniature& camera : pictures) {
        const std::optional<Alignment> alignment = align(scene, camera);
        if (!alignment)
            continue;
        const std::vector<ColorPair> pairs = colorPairsOf(scene, camera, *alignment);
        if (pairs.size() < leastPairs)
            continue;
        if (std::optional<Edit> fitted = fitColors(registry, photo, standard, pairs))
            return std::move(*fitted);
    }
    return standard;
}

} // namespace

Edit fittedToCamera(const Registry& registry, const Photo& photo, const Edit& standard) {
    if (!photo.cameraJpeg || !firstFitted(registry, standard))
        return standard;
    struct Answer {
        std::uint64_t photo;
        Edit standard, fitted;
    };
    constexpr std::size_t remembered = 16;
    static std::mutex mutex;
    static std::deque<Answer> recent;
    {
        const std::scoped_lock lock(mutex);
        for (const Answer& answer : recent) {
            if (answer.photo == photo.id && answer.standard == standard)
                return answer.fitted;
        }
    }
    Edit fitted = fitToCamera(registry, photo, standard);
    const std::scoped_lock lock(mutex);
    recent.push_front({photo.id, standard, fitted});
    if (recent.size() > remembered)
        recent.pop_back();
    return fitted;
}

} // namespace calotype
