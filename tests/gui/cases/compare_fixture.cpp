#include "tests/gui/cases/compare_fixture.h"

#include "app/gui/compare/compare_view.h"
#include "app/gui/compare/pixel_card.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/readout.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>
#include <QTest>

#include <cmath>

namespace calotype::test {

void CompareFixture::openPicture(const QImage& picture) {
    photo = folder / "picture.png";
    constexpr int littleCompression = 80;
    ASSERT_TRUE(picture.save(gui::pathText(photo), nullptr, littleCompression));
    openAfresh();
}

QImage CompareFixture::stripes(QSize size) {
    QImage picture(size, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, qRgb(x % 200, y % 200, (x * 7 + y * 13) % 200));
    }
    return picture;
}

double CompareFixture::exposedCode(int code, double factor) {
    const double value = code / 255.0;
    const double light = factor * (value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
    return 255 * std::min(light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055, 1.0);
}

QImage CompareFixture::exposed(QImage picture, double ev) {
    std::array<int, 256> codes{};
    for (int code = 0; code < 256; ++code)
        codes.at(code) = qRound(exposedCode(code, std::exp2(ev)));
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb old = picture.pixel(x, y);
            picture.setPixel(x, y, qRgb(codes.at(qRed(old)), codes.at(qGreen(old)), codes.at(qBlue(old))));
        }
    }
    return picture;
}

QRgb CompareFixture::heatOf(double error, double gain) {
    PixelBuffer errors({1, 1}, {SampleType::F32, 1});
    *errors.row<float>(0) = static_cast<float>(error);
    return *heatMap(errors, gain, screen8).row<QRgb>(0);
}

void CompareFixture::settleComparison() {
    QCoreApplication::processEvents();
    waitUntil([this] { return pane().pictures() != nullptr && pane().status().isEmpty(); });
}

QImage CompareFixture::onPane() {
    pane().repaint();
    return driver->onScreen(pane());
}

QPointF CompareFixture::paneAt(QPoint pixel) {
    const QRectF picture = pane().pictureRect();
    const Size size = pane().shownGeometry()->resultSize();
    return picture.topLeft() + QPointF((pixel.x() + 0.5) * picture.width() / size.width,
                                       (pixel.y() + 0.5) * picture.height() / size.height);
}

std::string CompareFixture::readout(const QString& name) {
    return child<gui::Readout>(child<gui::CompareView>(window()), name).text().toStdString();
}

std::string CompareFixture::titleOfSide(std::size_t side) {
    return pane().pictures()->job.pairing->sides.at(side).title.toStdString();
}

QStringList CompareFixture::card() {
    const auto& shown = child<gui::PixelCard>(pane());
    return shown.isVisible() ? shown.accessibleDescription().split('\n') : QStringList();
}

void CompareFixture::chooseSide(const QString& name, const QString& title) {
    auto& list = child<QComboBox>(window(), name);
    const int row = list.findText(title, Qt::MatchContains);
    ASSERT_GE(row, 0) << title.toStdString();
    list.showPopup();
    list.view()->setCurrentIndex(list.model()->index(row, 0));
    QTest::keyClick(list.view(), Qt::Key_Return);
}

void CompareFixture::chooseFromRowMenu(int row, const QString& entry) {
    QWidget& rows = *history().viewport();
    QContextMenuEvent event(QContextMenuEvent::Mouse, historyRow(row), rows.mapToGlobal(historyRow(row)));
    QCoreApplication::sendEvent(&rows, &event);
    QCoreApplication::processEvents();
    auto& menu = child<QMenu>(history());
    const QList<QAction*> entries = menu.actions();
    const auto found = std::ranges::find(entries, entry, &QAction::iconText);
    ASSERT_NE(found, entries.end()) << entry.toStdString();
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace calotype::test
