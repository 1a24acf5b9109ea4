#include "app/gui/controls/grid_editor.h"

#include "app/gui/controls/grid_table.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/readout.h"
#include "app/gui/widgets/scrolling.h"
#include "engine/core/error.h"
#include "engine/params/grid.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>

#include <algorithm>
#include <cmath>

namespace calotype::gui {

namespace {

/// Grows or shrinks around the anchor.
NumberRows resizedGrid(const NumberRows& rows, int width, int height) {
    NumberRows result(height, Numbers(width));
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const auto column = x - std::ssize(rows[y]) / 2 + width / 2;
            const auto row = y - std::ssize(rows) / 2 + height / 2;
            if (column >= 0 && column < width && row >= 0 && row < height)
                result[row][column] = rows[y][x];
        }
    }
    return result;
}

/// One number, written in any way that a pasted matrix may have it.
std::optional<double> cellNumber(QString text) {
    try {
        const NumberRows rows = parseGrid(text.replace(',', '.').toStdString());
        return rows.size() == 1 && rows[0].size() == 1 ? std::optional(rows[0][0]) : std::nullopt;
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

/// Without the rounding error that would keep 0.1 + 0.2 - 0.3 from being 0.
double sumOf(const NumberRows& rows) {
    double sum = 0;
    double size = 0;
    for (const Numbers& row : rows) {
        for (const double number : row) {
            sum += number;
            size += std::abs(number);
        }
    }
    return std::abs(sum) <= 1e-12 * size ? 0 : sum;
}

/// A list, since a spin box would cut the grid at each size that it passes.
QComboBox* sideList(const char* name, const QString& title, QWidget* parent) {
    auto* list = new DropDown(parent);
    list->setObjectName(name);
    list->setToolTip(title);
    list->setAccessibleName(title);
    for (std::size_t side = 1; side <= Grid::maxSide; ++side)
        list->addItem(QString::number(side));
    return list;
}

} // namespace

GridEditor::GridEditor(const Grid& param, QWidget* parent)
    : Control(parent),
      param_(param),
      rows_(param.presets.front().rows),
      presets_(new DropDown(this)),
      columnCount_(sideList("columns", tr("Columns"), this)),
      rowCount_(sideList("rows", tr("Rows"), this)),
      table_(new GridTable(this)),
      problem_(new QLabel(this)),
      sum_(new Readout(Qt::AlignLeft, this)) {
    table_->setAccessibleName(tableText(param.title));
    table_->setToolTip(plainTip(tableText(param.help)));
    connect(table_, &GridTable::typed, this, &GridEditor::type);
    connect(table_, &GridTable::copyWanted, this, &GridEditor::copy);
    connect(table_, &GridTable::pasteWanted, this, &GridEditor::paste);
    problem_->setObjectName("problem");
    problem_->setTextFormat(Qt::PlainText);
    // A long word from the clipboard must not widen the panel.
    problem_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problem_->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 4);
    layout->setSpacing(5);
    layout->addLayout(makeTopRow());
    layout->addWidget(table_);
    layout->addLayout(makeBottomRow());
    layout->addWidget(problem_);
    showRows();
}

QLayout* GridEditor::makeTopRow() {
    presets_->setObjectName("presets");
    presets_->setToolTip(tr("Preset"));
    presets_->setAccessibleName(presets_->toolTip());
    presets_->setPlaceholderText(tr("Custom"));
    for (const Grid::Preset& preset : param_.presets)
        presets_->addItem(tableText(preset.title));
    connect(presets_, &QComboBox::activated, this, [this](int index) { submit(param_.presets[index].rows); });
    for (QComboBox* side : {columnCount_, rowCount_}) {
        connect(side, &QComboBox::activated, this, [this] {
            submit(resizedGrid(rows_, columnCount_->currentIndex() + 1, rowCount_->currentIndex() + 1));
        });
    }

    auto* row = new QHBoxLayout;
    row->addWidget(presets_, 1);
    row->addWidget(columnCount_);
    row->addWidget(new QLabel("×", this));
    row->addWidget(rowCount_);
    return row;
}

QLayout* GridEditor::makeBottomRow() {
    auto* row = new QHBoxLayout;
    sum_->setObjectName("sum");
    sum_->setToolTip(plainTip(tableText(param_.help)));
    row->addWidget(sum_, 1);
    const auto addButton = [&](const char* name, const QString& text, const QString& tip, auto action) {
        auto* button = new QToolButton(this);
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(plainTip(tip));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    addButton("copy", tr("Copy"), tr("Copy all the numbers (Ctrl+C in the table)"), &GridEditor::copy);
    addButton("paste", tr("Paste"),
              tr("Paste a matrix, with spaces, tabs, commas or semicolons between its numbers (Ctrl+V in "
                 "the table)"),
              &GridEditor::paste);
    return row;
}

void GridEditor::display(const Values& values, bool) {
    if (const NumberRows& rows = values.rows(param_.key); rows != rows_) {
        rows_ = rows;
        showRows();
    }
}

void GridEditor::type(int row, int column, const QString& text) {
    if (const std::optional<double> number = text.isEmpty() ? 0 : cellNumber(text)) {
        NumberRows rows = rows_;
        rows[row][column] = *number;
        submit(rows);
        return;
    }
    const QString problem =
        std::abs(text.toDouble()) > Grid::largest
            ? tr("Row %1, column %2: “%3” is too large.")
            : tr("Row %1, column %2: “%3” is not a number. Type one like -2, 0.5 or 1/9.");
    showProblem(problem.arg(row + 1).arg(column + 1).arg(text));
}

void GridEditor::copy() const {
    QString text;
    for (const Numbers& row : rows_) {
        QStringList cells;
        for (const double number : row)
            cells << exactText(number);
        text += cells.join('\t') + '\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

void GridEditor::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        showProblem(tr("There is no text to paste."));
        return;
    }
    try {
        submit(parseGrid(text.toStdString()));
    } catch (const UsageError& error) {
        showProblem(tr("Not pasted: %1.").arg(toQt(error.what())));
    }
}

void GridEditor::submit(const NumberRows& rows) {
    showProblem({});
    Q_EMIT changed({{std::string(param_.key), rows}});
    Q_EMIT finished();
}

void GridEditor::showRows() {
    const auto preset = std::ranges::find(param_.presets, rows_, &Grid::Preset::rows);
    presets_->setCurrentIndex(
        preset == param_.presets.end() ? -1 : static_cast<int>(preset - param_.presets.begin()));
    table_->display(rows_);
    columnCount_->setCurrentIndex(table_->columnCount() - 1);
    rowCount_->setCurrentIndex(table_->rowCount() - 1);
    sum_->setText(tr("Sum %L1").arg(sumOf(rows_)));
    showProblem({});
}

void GridEditor::showProblem(const QString& text) {
    problem_->setText(text);
    problem_->setVisible(!text.isEmpty());
    if (!text.isEmpty())
        scrollIntoView(problem_, problem_);
}

} // namespace calotype::gui
