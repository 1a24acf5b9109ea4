#pragma once

#include "app/gui/compare/compare_pane.h"
#include "app/gui/panels/history_list.h"
#include "tests/gui/cases/window_test.h"

namespace calotype::test {

/// A window on a PNG, whose pixels a test can work out for itself.
class CompareFixture : public WindowTest {
protected:
    /// The test opens its own picture.
    void SetUp() override {}
    void openPicture(const QImage& picture);
    /// No pixel is like its neighbours.
    static QImage stripes(QSize size);
    /// What exposure makes of an sRGB code, not rounded.
    static double exposedCode(int code, double factor);
    static QImage exposed(QImage picture, double ev);
    static QRgb heatOf(double error, double gain);
    void setExposure(double ev) { window().editor().set("exposure", {{"ev", ev}}); }

    gui::ComparePane& pane() { return child<gui::ComparePane>(window()); }
    /// Waits until the measured pictures and their figures are on the screen.
    void settleComparison();
    QImage onPane();
    /// Where a pixel of the photo is on the pane.
    QPointF paneAt(QPoint pixel);
    std::string readout(const QString& name);
    double figure(const QString& name) { return std::stod(readout(name)); }
    std::string titleOfSide(std::size_t side);
    /// The pixel card's lines, or none if it is hidden.
    QStringList card();
    void chooseSide(const QString& name, const QString& title);

    gui::HistoryList& history() { return child<gui::HistoryList>(window()); }
    QPoint historyRow(int row) { return history().visualItemRect(history().item(row)).center(); }
    void chooseFromRowMenu(int row, const QString& entry);
};

} // namespace calotype::test
