#include "engine/core/error.h"
#include "engine/document/setting.h"
#include "tests/modules/dot_chart.h"

#include <numbers>
#include <random>

namespace calotype::test {
namespace {

/// A pinhole camera with a 28 mm lens, before a wall with the dot chart on it. Angles are in degrees.
struct WallCamera {
    static constexpr Size size{600, 400};
    double up = 0, right = 0, roll = 0;

    static double focal() { return 28 / 43.266 * std::hypot(size.width, size.height); }

    Matrix3 wallFromPicture() const {
        const auto cosine = [](double degrees) {
            return std::cos(degrees * std::numbers::pi / 180);
        };
        const auto sine = [](double degrees) {
            return std::sin(degrees * std::numbers::pi / 180);
        };
        return Matrix3::scaling(focal(), focal()) *
               Matrix3::fromRows({cosine(right), 0, sine(right)}, {0, 1, 0},
                                 {-sine(right), 0, cosine(right)}) *
               Matrix3::fromRows({1, 0, 0}, {0, cosine(up), -sine(up)}, {0, sine(up), cosine(up)}) *
               Matrix3::fromRows({cosine(roll), -sine(roll), 0}, {sine(roll), cosine(roll), 0}, {0, 0, 1}) *
               Matrix3::scaling(1 / focal(), 1 / focal(), -300 / focal(), -200 / focal());
    }

    RenderRequest shot() const {
        const Matrix3 map = wallFromPicture();
        return neutralRequest(photoOf(Picture::generate(size, [&](int x, int y) {
            const double light = dotChartAt(projected(map, {x + 0.5, y + 0.5}));
            return Vector3{light, light, light};
        })));
    }

    /// For each of "L", "R", "T" and "B", along that side of a window in the middle of the view.
    Numbers guides(std::string_view sides) const {
        const Point middle = projected(wallFromPicture(), {300, 200});
        Numbers ends;
        for (const char side : sides) {
            for (const double along : {-110, 110}) {
                const double aside = side == 'L' || side == 'T' ? -110 : 110;
                const Point offset = side == 'L' || side == 'R' ? Point{aside, along} : Point{along, aside};
                const Point at =
                    projected(wallFromPicture().inverse(), {middle.x + offset.x, middle.y + offset.y});
                ends.insert(ends.end(), {at.x / size.width, at.y / size.height});
            }
        }
        return ends;
    }

    double errorWith(const Values& values) const {
        return gridError(render(with(shot(), "perspective", values)));
    }
};

TEST(Perspective, AKeystonedGridComesOutSquare) {
    const WallCamera camera{.up = 14, .right = 9};
    EXPECT_GT(camera.errorWith({}), 10);
    EXPECT_LT(camera.errorWith({{"vertical", -14.0}, {"horizontal", 9.0}}), 0.1);
    EXPECT_LT(WallCamera{.roll = 4}.errorWith({{"rotate", 4.0}}), 0.1);
}

TEST(Perspective, TwoToFourGuidesFindTheCamera) {
    for (const auto& [camera, sides] : {std::pair(WallCamera{.up = 17, .roll = -3}, "LR"),
                                        {{.right = -15}, "TB"},
                                        {{.roll = 5}, "LT"},
                                        {{.roll = 5}, "LL"},
                                        {{.up = 14, .right = 9, .roll = 2}, "LRT"},
                                        {{.up = -8, .right = 12, .roll = 2}, "TBR"},
                                        {{.up = 14, .right = -11, .roll = -4}, "LTRB"}})
        EXPECT_LT(camera.errorWith({{"guides", camera.guides(sides)}}), 0.1) << sides;
}

TEST(Perspective, GuidesHoldThroughTheLensAndAnyOrientation) {
    const Numbers guides = WallCamera{.up = 14, .right = -11, .roll = -4}.guides("LRTB");
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const std::shared_ptr<Photo> photo = photoOf(Picture(WallCamera::size, 3));
        photo->orientation = orientation;
        // Even with the wrong focal length.
        const Geometry geometry =
            geometryOf(builtinModules(), with(with(neutralRequest(photo), "lens", {{"distortion", 70.0}}),
                                              "perspective", {{"guides", guides}, {"focal_length", 50.0}}));
        for (std::size_t at = 0; at < guides.size(); at += 4) {
            const Point from = geometry.toCanvas({guides[at] * 600, guides[at + 1] * 400});
            const Point to = geometry.toCanvas({guides[at + 2] * 600, guides[at + 3] * 400});
            EXPECT_NEAR((at < 8) == (orientation < 5) ? from.x - to.x : from.y - to.y, 0, 1e-6)
                << orientation;
            EXPECT_GT(distanceBetween(from, to), 100);
        }
    }
}

TEST(Perspective, OneGuideOrImpossibleOnesChangeNothing) {
    const RenderRequest request = neutralRequest(photoOf(Picture({60, 40}, 3)));
    for (const Numbers& guides :
         {Numbers{0.2, 0, 0.3, 1}, Numbers{0.4, 0, 0.6, 1, 0.6, 0, 0.4, 1}, Numbers(8, 0.5)})
        EXPECT_FALSE(
            geometryOf(builtinModules(), with(request, "perspective", {{"guides", guides}})).isCorrected());
    for (const char* bad : {"perspective.guides=[0,0,1]", "perspective.guides=[0,0,1,2]"})
        EXPECT_THROW(parseSetting(builtinModules(), {}, bad), UsageError) << bad;
}

TEST(Perspective, AspectScaleAndOffsetsDoWhatTheySay) {
    const auto shownAt = [](const Values& values, Point onCanvas) {
        return geometryOf(builtinModules(),
                          with(neutralRequest(photoOf(Picture({600, 400}, 3))), "perspective", values))
            .toSensor(onCanvas);
    };
    EXPECT_LT(distanceBetween(shownAt({{"aspect", 100.0}}, {0, 0}), {0, 100}), 1e-6);
    EXPECT_LT(distanceBetween(shownAt({{"scale", 200.0}}, {0, 0}), {150, 100}), 1e-6);
    EXPECT_LT(distanceBetween(shownAt({{"scale", 200.0}, {"offset_x", 50.0}}, {0, 0}), {75, 100}), 1e-6);
    EXPECT_LT(distanceBetween(shownAt({{"offset_y", -100.0}}, {0, 400}), {150, 400}), 1e-6);
}

/// Any of the sliders anywhere, on a picture of any shape.
RenderRequest randomlyCorrected(std::mt19937& random) {
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    RenderRequest request = neutralRequest(
        photoOf(Picture({static_cast<int>(between(40, 160)), static_cast<int>(between(40, 160))}, 3)));
    for (const char* id : {"lens", "perspective", "crop"}) {
        for (const Param& param : builtinModules().find(id)->params) {
            if (const auto* number = std::get_if<Float>(&param); number && between(0, 1) < 0.6)
                request = with(
                    request, id,
                    {{std::string(number->key),
                      between(number->slider.min, std::min(number->slider.max, number->slider.min + 200))}});
        }
    }
    return between(0, 1) < 0.5 ? with(request, "perspective", {{"focal_length", between(8, 24)}}) : request;
}

TEST(Perspective, NoSettingShowsAnEmptyEdgeAndPositionsMapBothWays) {
    std::mt19937 random(5);
    for (int trial = 0; trial < 200; ++trial) {
        const RenderRequest request = randomlyCorrected(random);
        const Geometry geometry = geometryOf(builtinModules(), request);
        // A straightened crop is rounded to whole pixels.
        EXPECT_GT(roomAtEdge(request), geometry.angle() == 0 ? -0.02 : -0.5) << trial;
        const Point at{geometry.frame().x + 2.0, geometry.frame().bottom() - 3.0};
        EXPECT_LT(distanceBetween(geometry.toCanvas(geometry.toSensor(at)), at), 1e-6) << trial;
    }
}

TEST(Perspective, ARegionsBoundsHoldAllThatItReads) {
    std::mt19937 random(6);
    for (int trial = 0; trial < 200; ++trial) {
        const Geometry geometry = geometryOf(builtinModules(), randomlyCorrected(random));
        const PositionMap map = geometry.sensorFromCanvas();
        const Rect all = geometry.canvas();
        const Rect part{all.x, all.y + trial % 20, all.width / (1 + trial % 3), all.height / (1 + trial % 4)};
        const Edges bounds =
            map.boundsOf({1.0 * part.x, 1.0 * part.y, 1.0 * part.right(), 1.0 * part.bottom()});
        double beyond = 0;
        for (int y = part.y; y <= part.bottom(); y += 2) {
            for (int x = part.x; x <= part.right(); ++x) {
                const Point at = map({1.0 * x, 1.0 * y}, trial % 3);
                beyond = std::max({beyond, bounds.left - at.x, at.x - bounds.right, bounds.top - at.y,
                                   at.y - bounds.bottom});
            }
        }
        EXPECT_LT(beyond, 0.01) << trial;
    }
}

TEST(Perspective, TheWholePictureToolsStayOnTheirSubject) {
    const Picture scene = Picture({600, 400}, 3).withValues([](int x, int y, int channel) {
        return std::exp2(2 * std::sin(x * 0.03 + channel * 0.2) + std::cos(y * 0.04) - 3.5);
    });
    const auto lit = [](const RenderRequest& request) {
        return with(with(request, "dehaze", {{"amount", 50.0}}), "local_contrast", {{"clarity", 80.0}});
    };
    const auto moved = [](const RenderRequest& request) {
        return with(with(request, "lens", {{"distortion", 80.0}}), "perspective", {{"vertical", -20.0}});
    };
    RenderRequest request = lit(moved(neutralRequest(photoOf(scene))));
    EXPECT_TRUE(equalWithin(
        render(request), render(moved(neutralRequest(photoOf(render(lit(neutralRequest(photoOf(scene)))))))),
        0.003));
    request.fitInside = Size{200, 200};
    const Picture exact = render(request);
    request.purpose = Purpose::Draft;
    EXPECT_TRUE(equalWithin(render(request), exact, 0.02));
}

} // namespace
} // namespace calotype::test
