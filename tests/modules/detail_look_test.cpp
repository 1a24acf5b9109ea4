#include "engine/document/edit_file.h"
#include "tests/modules/detail_helpers.h"

namespace calotype::test {
namespace {

/// Only those parts of the default look that work on detail.
RenderRequest withDefaultDetail(RenderRequest request) {
    for (const Instance& instance : defaultEdit(builtinModules(), *request.photo).instances) {
        if (builtinModules().find(instance.id)->isDetail)
            *request.edit.find(instance.name) = instance;
    }
    return request;
}

/// Grey, with an edge in focus at column 40, and one far out of focus at 130.
Picture twoEdges() {
    return Picture::generate({256, 128}, [](int x, int) {
        const double light = 0.05 + 0.4 * (pastBlurredEdge(x - 39.5, 0.7) - pastBlurredEdge(x - 130, 6));
        return Vector3{light, light, light};
    });
}

TEST(DefaultDetail, MakesARawCleanerAndCrisperAndLeavesSomeGrain) {
    const Picture scene = twoEdges();
    const std::shared_ptr<Photo> photo = noisyRaw(scene, {.shot = 0.015, .read = 0.001});
    photo->pixels.row<std::uint16_t>(60)[230] = 15000;
    const Picture plain = render(neutralRequest(photo));
    const Picture opened = render(withDefaultDetail(neutralRequest(photo)));

    for (const Rect smooth : {Rect{60, 0, 40, 128}, Rect{170, 0, 40, 128}}) {
        const double gain = psnrOfLight(opened.cut(smooth), scene.cut(smooth)) -
                            psnrOfLight(plain.cut(smooth), scene.cut(smooth));
        EXPECT_GT(gain, 6) << smooth.x;
        EXPECT_LT(gain, 14) << smooth.x;
    }
    RenderRequest unsharpened = withDefaultDetail(neutralRequest(photo));
    unsharpened.edit.find("sharpen")->enabled = false;
    const Rect blurred{124, 0, 12, 128};
    EXPECT_GT(psnrOfLight(opened.cut(blurred), scene.cut(blurred)),
              psnrOfLight(render(unsharpened).cut(blurred), scene.cut(blurred)) - 0.5);

    const auto step = [](const Picture& picture) {
        return meanColorOf(picture.cut({40, 0, 1, 128}))[1] - meanColorOf(picture.cut({39, 0, 1, 128}))[1];
    };
    EXPECT_GT(step(opened), 1.2 * step(plain));
    EXPECT_TRUE(isNear(opened.rgb(230, 60), scene.rgb(230, 60), 0.02));
}

TEST(DefaultDetail, LeavesDevelopedPicturesAndStoredEditsAlone) {
    const RenderRequest picture = neutralRequest(photoOf(twoEdges(), PhotoKind::Rgb8));
    EXPECT_EQ(withDefaultDetail(picture).edit, picture.edit);

    const std::shared_ptr<Photo> raw = photoOf(twoEdges(), PhotoKind::Bayer);
    const Edit stored =
        applyEditFile(builtinModules(), *raw, defaultEdit(builtinModules(), *raw), {.replacesAll = true});
    for (const char* id : {"hot_pixels", "denoise", "sharpen"})
        EXPECT_FALSE(stored.find(id)->enabled) << id;
}

} // namespace
} // namespace calotype::test
