#pragma once

#include "app/gui/style/theme.h"

#include <QTableView>

#include <optional>
#include <vector>

namespace calotype::gui {

/// Text, with or without a bar before it.
struct BarCell {
    /// Lengths are fractions of the room that there is.
    struct Bar {
        double length = 0;
        QColor color;
        double extra = 0; ///< Of a second part, in the colour of transfers.
        std::optional<std::pair<double, double>> whisker;
    };
    /// Its part of a bracket that holds several rows together.
    enum class Bracket { None, Top, Middle, Bottom };

    QString text;
    QColor color = theme::text;
    QString tip;
    std::optional<Bar> bar;
    Bracket bracket = Bracket::None;
};

inline constexpr QColor transferColor{0x6f, 0x9f, 0xcf};
inline constexpr QColor failureColor{0xe0, 0x85, 0x78};

struct BarColumn {
    QString title;
    int width = 0;     ///< In digits. With 0 it shares what the others leave.
    int textWidth = 0; ///< What a bar leaves for the text, in digits.
    Qt::Alignment alignment = Qt::AlignRight;
    QString tip;

    bool operator==(const BarColumn&) const = default;
};

struct BarRows {
    std::vector<BarColumn> columns;
    std::vector<std::vector<BarCell>> rows;
    int summaryRows = 0; ///< So many at the top are set apart.
};

/// A quiet, read-only table that is cheap to fill anew.
class BarTable : public QTableView {
    Q_OBJECT

public:
    explicit BarTable(QWidget* parent);

    const BarRows& contents() const;
    void setContents(BarRows contents);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    Model* model_;
    QString placeholder_;
};

} // namespace calotype::gui
