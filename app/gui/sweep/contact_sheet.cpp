#include "app/gui/sweep/contact_sheet.h"

#include "app/gui/canvas/screen_pixels.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"

#include <QKeyEvent>

#include <cmath>

namespace calotype::gui {

namespace {

constexpr int cellGap = 10;
constexpr int labelInset = 8;

/// Returns where the next one starts.
int paintChip(QPainter& painter, QPoint at, const QString& text, QColor ground, QColor ink) {
    const QRect chip(at, painter.fontMetrics().size(0, text) + QSize(14, 6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(chip, 3, 3);
    painter.setPen(ink);
    painter.drawText(chip, Qt::AlignCenter, text);
    return chip.right() + 5;
}

} // namespace

ContactSheet::ContactSheet(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Contact sheet"));
}

ContactSheet::Arrangement ContactSheet::arrange(const Shape& shape) const {
    const int labelHeight = fontMetrics().height() * (shape.scored ? 2 : 1) + 10;
    // Crops may have any proportions, but are best judged at about those of a photo.
    const Size proportions = shape.picture.value_or(Size{3, 2});
    Arrangement best{.picture = {1, 1}, .labelHeight = labelHeight};
    int widest = -1;
    for (int columns = std::max(shape.columns, 1);
         columns <= (shape.columns > 0 ? shape.columns : shape.count); ++columns) {
        const int rows = ceilDivide(shape.count, columns);
        const QSize room = QSize((width() - cellGap) / columns - cellGap,
                                 (height() - cellGap) / rows - cellGap - labelHeight)
                               .expandedTo({1, 1});
        const QSize fitted = QSize(proportions.width, proportions.height).scaled(room, Qt::KeepAspectRatio);
        if (fitted.width() > widest) {
            widest = fitted.width();
            best = {columns, shape.picture ? fitted.expandedTo({1, 1}) : room, labelHeight};
        }
    }
    return best;
}

Size ContactSheet::roomFor(const Shape& shape) const {
    const QSizeF room = QSizeF(arrange(shape).picture) * devicePixelRatio();
    return {static_cast<int>(room.width()), static_cast<int>(room.height())};
}

void ContactSheet::setCells(const Shape& shape, std::vector<Cell> cells, int magnification) {
    shape_ = shape;
    arrangement_ = arrange(shape);
    cells_ = std::move(cells);
    magnification_ = magnification;
    best_.reset();
    pressed_.reset();
    failure_.clear();
    const auto current = std::ranges::find_if(cells_, &Cell::current);
    highlight(static_cast<int>(current != cells_.end() ? current - cells_.begin() : std::ssize(cells_) / 2));
    update();
}

void ContactSheet::setResult(const SweepCell& result) {
    cells_[result.index].result = result;
    update(cellRect(result.index));
}

void ContactSheet::setBest(std::optional<int> best) {
    if (std::exchange(best_, best) != best)
        update();
}

void ContactSheet::showFailure(const QString& text) {
    setCells({}, {}, 1);
    failure_ = text;
    setAccessibleDescription(text);
}

void ContactSheet::highlight(int index) {
    if (index < 0 || index >= std::ssize(cells_))
        return;
    setAccessibleDescription(cells_[index].title);
    for (const int each : {std::exchange(highlighted_, index), index})
        update(cellRect(each).adjusted(-4, -4, 4, 4));
}

QRect ContactSheet::cellRect(int index) const {
    const int columns = arrangement_.columns;
    const QSize cell = arrangement_.picture + QSize(0, arrangement_.labelHeight);
    const QSize pitch = cell + QSize(cellGap, cellGap);
    const QPoint start((width() + cellGap - columns * pitch.width()) / 2,
                       (height() + cellGap - ceilDivide(shape_.count, columns) * pitch.height()) / 2);
    return {start + QPoint(index % columns * pitch.width(), index / columns * pitch.height()), cell};
}

QRect ContactSheet::pictureRect(int index) const {
    const std::optional<SweepCell>& result = cells_[index].result;
    if (!result)
        return {};
    const QSize size = QSize(result->pixels.size().width, result->pixels.size().height) * magnification_;
    const QPointF middle =
        QRectF(cellRect(index).topLeft(), arrangement_.picture).center() * devicePixelRatio();
    return {(middle - QPointF(size.width(), size.height()) / 2).toPoint(), size};
}

std::optional<int> ContactSheet::cellAt(QPoint position) const {
    for (int index = 0; index < std::ssize(cells_); ++index) {
        if (cellRect(index).contains(position))
            return index;
    }
    return std::nullopt;
}

void ContactSheet::paintLabel(QPainter& painter, int index) const {
    const Cell& cell = cells_[index];
    const QRect card = cellRect(index);
    QRect line(card.left() + labelInset, card.top() + arrangement_.picture.height() + 5,
               card.width() - 2 * labelInset, fontMetrics().height());
    // What is at the right gives way.
    const auto paintLine = [&](const QFont& font, QColor color, const QString& left, const QString& right) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(left, Qt::ElideRight, line.width()));
        const int room = line.width() - painter.fontMetrics().horizontalAdvance(left) - 4;
        painter.setFont(theme::smallFont());
        painter.setPen(theme::dim);
        if (painter.fontMetrics().horizontalAdvance(right) <= room)
            painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
        line.translate(0, line.height());
    };
    QString time = "…";
    if (cell.result && !cell.result->draft)
        time = cell.result->ms ? millisecondsText(*cell.result->ms) : tr("cached");
    paintLine(theme::strongFont(), index == best_ ? theme::accent : theme::bright, cell.title, time);
    if (!cell.result || !cell.result->score)
        return;
    const Score& score = *cell.result->score;
    const QString ssim = numberText(score.ssim, 4);
    paintLine(theme::smallFont(), theme::text,
              tr("%1 dB").arg(std::isinf(score.psnr) ? "∞" : numberText(score.psnr, 2)),
              line.width() > 9 * line.height() ? tr("SSIM %1").arg(ssim) : ssim);
}

void ContactSheet::paintMarks(QPainter& painter, int index) const {
    const QRect card = cellRect(index);
    painter.setFont(theme::smallFont());
    QPoint at = card.topLeft() + QPoint(6, 6);
    if (index == best_)
        at.setX(paintChip(painter, at, tr("Best"), theme::accent, theme::line));
    if (cells_[index].current)
        paintChip(painter, at, tr("Current"), QColor(0, 0, 0, 190), theme::bright);
    if (index != highlighted_ && index != best_)
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(index == highlighted_ ? theme::bright : theme::accent, 2));
    painter.drawRoundedRect(QRectF(card).adjusted(-2, -2, 2, 2), 3, 3);
}

void ContactSheet::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::surround);
    painter.setPen(theme::text);
    painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, failure_);
    for (int index = 0; index < std::ssize(cells_); ++index) {
        painter.fillRect(cellRect(index), theme::section);
        painter.fillRect(QRect(cellRect(index).topLeft(), arrangement_.picture), theme::panel);
    }
    paintInScreenPixels(painter, *this, event->rect(), [this](QPainter& pixels, const QRegion& part) {
        pixels.setClipRegion(part);
        for (int index = 0; index < std::ssize(cells_); ++index) {
            if (!part.intersects(pictureRect(index)))
                continue;
            const PixelBuffer& picture = cells_[index].result->pixels;
            pixels.drawImage(pictureRect(index),
                             QImage(picture.row<uchar>(0), picture.size().width, picture.size().height,
                                    static_cast<qsizetype>(picture.stride()), QImage::Format_RGB32));
        }
    });
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(cells_); ++index) {
        paintLabel(painter, index);
        paintMarks(painter, index);
    }
}

void ContactSheet::resizeEvent(QResizeEvent*) {
    Q_EMIT resized();
}

void ContactSheet::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? cellAt(event->pos()) : std::nullopt;
}

void ContactSheet::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> under = cellAt(event->pos());
    setCursor(under ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (under && under != highlighted_)
        highlight(*under);
}

void ContactSheet::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto pressed = std::exchange(pressed_, std::nullopt);
        pressed && pressed == cellAt(event->pos()))
        Q_EMIT chosen(*pressed);
}

void ContactSheet::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        highlight(highlighted_ + (key == Qt::Key_Right ? 1 : -1));
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        highlight(highlighted_ + (key == Qt::Key_Down ? 1 : -1) * arrangement_.columns);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !cells_.empty())
        Q_EMIT chosen(highlighted_);
    else
        QWidget::keyPressEvent(event);
}

} // namespace calotype::gui
