#include "app/gui/style/wording.h"
#include "app/gui/window/soft_proof_menu.h"
#include "engine/io/decode.h"
#include "tests/gui/cases/window_test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>

namespace calotype::test {
namespace {

using Output = WindowTest;

TEST_F(Output, APrintHasItsSheetsPixelsAndIsRemembered) {
    QDialog& dialog = openExport(folder / "print.png");
    child<QCheckBox>(dialog, "print").setChecked(true);
    child<QDoubleSpinBox>(dialog, "printWidth").setValue(4);
    child<QDoubleSpinBox>(dialog, "printHeight").setValue(6);
    child<QComboBox>(dialog, "printUnit").setCurrentText("in");
    child<QSpinBox>(dialog, "ppi").setValue(50);
    EXPECT_EQ(runExport(dialog), "");
    EXPECT_EQ(decodePhoto(folder / "print.png")->pixels.size(), (Size{300, 200}));

    QDialog& again = openExport(folder / "matte.png");
    child<QComboBox>(again, "medium").setCurrentText("Matte paper");
    EXPECT_EQ(runExport(again), "");
    const QImage matte(gui::pathText(folder / "matte.png"));
    EXPECT_EQ(matte.size(), QSize(300, 200));
    EXPECT_NE(matte, QImage(gui::pathText(folder / "print.png")));
}

TEST_F(Output, TheProofWarnsOfGamutAndSharesItsIntentWithTheExport) {
    window().editor().set("color", {{"saturation", 100.0}});
    const QImage plain = shown();
    const auto proofed = [&] {
        return canvas().request().space->proof.has_value();
    };
    child<QAction>(window(), "gamutWarning").trigger();
    waitUntil(proofed);
    const QImage marked = shown();
    const auto* pixels = reinterpret_cast<const QRgb*>(marked.constBits());
    EXPECT_GT(std::count(pixels, pixels + marked.sizeInBytes() / 4, qRgb(255, 0, 217)), 100);
    keys("Shift+S");
    EXPECT_EQ(shown(), plain);

    child<QAction>(window(), "intent").trigger();
    EXPECT_EQ(child<QComboBox>(openExport(folder / "a.png"), "intent").currentText(), "Perceptual");
}

TEST_F(Output, ABadProofProfileIsNamedAndTheProofStaysOff) {
    putFile(folder / "notes.icc", "Notes");
    child<gui::SoftProofMenu>(window()).chooseProfile(gui::pathText(folder / "notes.icc"));
    waitUntil([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), testing::HasSubstr("notes.icc: is not an ICC profile"));
    EXPECT_LT(child<QWidget>(window(), "banner").height(), 4 * window().fontMetrics().lineSpacing());
    EXPECT_FALSE(child<QAction>(window(), "softProof").isChecked());
}

TEST_F(Output, LutsAreSteppedThroughAndAMissingOneIsMarked) {
    putFile(folder / "a.cube", "LUT_1D_SIZE 2\n1 1 1\n0 0 0\n");
    putFile(folder / "b.cube", "LUT_1D_SIZE 2\n0 0 0\n1 0 0\n");
    const QImage plain = shown();
    auto& panel = child<QWidget>(window(), "lut");
    child<QAbstractButton>(panel, "choose").click();
    Q_EMIT child<QFileDialog>(panel).fileSelected(gui::pathText(folder / "a.cube"));
    child<QFileDialog>(panel).reject();
    EXPECT_NE(shown(), plain);
    child<QAbstractButton>(panel, "chevron-right").click();
    EXPECT_THAT(steps(), testing::Contains("LUT, File: b.cube"));
    const QRgb red = shown().pixel(9, 9);
    EXPECT_GT(qRed(red), 3 * qGreen(red));

    remove(folder / "b.cube");
    restart();
    driver->open(photo);
    waitUntil([&] { return !banner().empty(); });
    EXPECT_THAT(banner(), testing::HasSubstr("b.cube: cannot be read"));
    EXPECT_THAT(child<QLabel>(child<QWidget>(window(), "lut"), "problem").text().toStdString(),
                testing::HasSubstr("b.cube"));
    EXPECT_EQ(shown(), plain);
    EXPECT_EQ(values("lut").choice("file"), folder / "b.cube");
    EXPECT_THAT(runExport(openExport(folder / "out.png")), testing::HasSubstr("b.cube"));
}

TEST_F(WindowTest, CancellingTheSearchForAProfileKeepsTheExportsSpace) {
    auto& spaces = child<QComboBox>(openExport(folder / "out.jpg"), "space");
    QTimer::singleShot(0, [this] { child<QFileDialog>(window()).reject(); });
    for (const int index : {spaces.findData("adobe-rgb"), spaces.count() - 1}) {
        spaces.setCurrentIndex(index);
        Q_EMIT spaces.activated(index);
    }
    EXPECT_EQ(spaces.currentData(), "adobe-rgb");
}

} // namespace
} // namespace calotype::test
