#include "app/gui/presets/preset_list.h"

#include "app/gui/editor/editor.h"
#include "app/gui/presets/preset_shelf.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "engine/document/names.h"

#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace calotype::gui {

namespace {

constexpr int presetIndexRole = Qt::UserRole; ///< A heading has none.
constexpr int presetNoteRole = Qt::UserRole + 1;

class PresetRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, option.fontMetrics.height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool heading = !index.data(presetIndexRole).isValid();
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const bool lit = !heading && (focused || option.state.testFlag(QStyle::State_MouseOver));
        QRect row = option.rect;
        if (lit)
            painter->fillRect(row, theme::raised);
        if (lit && focused)
            painter->fillRect(row.x(), row.y(), 2, row.height(), theme::accent);
        row.adjust(theme::gutter, 0, -theme::gutter, 0);

        painter->setFont(heading ? theme::smallFont() : option.font);
        const QColor usual = lit ? theme::bright : theme::text;
        painter->setPen(heading ? theme::faint : usual);
        const QString title =
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, row.width());
        painter->drawText(row, Qt::AlignVCenter, title);
        row.setLeft(row.left() + painter->fontMetrics().horizontalAdvance(title) + 8);

        painter->setFont(theme::smallFont());
        painter->setPen(theme::faint);
        if (heading)
            painter->fillRect(row.x(), row.center().y() + 1, row.width(), 1, theme::raised);
        painter->drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                          painter->fontMetrics().elidedText(index.data(presetNoteRole).toString(),
                                                            Qt::ElideRight, row.width()));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setStyleSheet("padding: 0 1px");
        editor->setGeometry(option.rect.adjusted(theme::gutter - 4, 1, -4, -1));
    }
};

} // namespace

PresetList::PresetList(PresetShelf& shelf, QWidget* parent) : QListWidget(parent), shelf_(shelf) {
    setObjectName("presets-list");
    setAccessibleName(tr("Presets"));
    setToolTip(tr("Point at a preset to try it on the picture, and click to apply it"));
    setItemDelegate(new PresetRows(this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&shelf, &PresetShelf::changed, this, &PresetList::showPresets);
    connect(this, &QListWidget::itemEntered, this, &PresetList::tryRow);
    connect(this, &QListWidget::viewportEntered, this, [this] { tryRow(nullptr); });
    connect(this, &QListWidget::itemClicked, this, &PresetList::applyRow);
    connect(
        itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
        [this] {
            if (stale_)
                showPresets();
        },
        Qt::QueuedConnection);
}

void PresetList::showPresets() {
    stale_ = state() == EditingState;
    if (stale_)
        return;
    const int scrolled = verticalScrollBar()->value();
    const int current = currentRow();
    clear();
    shown_ = shelf_.presets();
    for (const Preset& preset : shown_) {
        const bool first = &preset == &shown_.front();
        if (first && !preset.isBuiltIn())
            addHeading(tr("Yours"));
        else if (!first && preset.isBuiltIn() && !(&preset - 1)->isBuiltIn())
            addHeading(tr("Built in"));
        addPreset(preset);
    }
    setCurrentRow(std::min(current, count() - 1));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PresetList::addHeading(const QString& text) {
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
}

void PresetList::addPreset(const Preset& preset) {
    auto* row = new QListWidgetItem(presetTitle(preset), this);
    row->setData(presetIndexRole, static_cast<int>(&preset - shown_.data()));
    row->setFlags(row->flags().setFlag(Qt::ItemIsEditable, !preset.isBuiltIn()));
    QStringList modules;
    for (const Change& change : preset.file.changes)
        modules << toQt(instanceTitle(shelf_.editor().registry(), change.id, change.name));
    if (!preset.problem.empty()) {
        row->setData(presetNoteRole, tr("cannot be read"));
        row->setToolTip(plainTip(toQt(preset.problem)));
        return;
    }
    if (modules.size() == 1)
        row->setData(presetNoteRole, modules.front());
    row->setToolTip(plainTip(preset.isBuiltIn() ? tableText(preset.description) : modules.join(", ")));
}

const Preset* PresetList::presetOf(const QListWidgetItem* row) const {
    const QVariant index = row ? row->data(presetIndexRole) : QVariant();
    return index.isValid() ? &shown_[index.toInt()] : nullptr;
}

void PresetList::tryRow(const QListWidgetItem* row) {
    if (const Preset* preset = presetOf(row))
        shelf_.tryOn(*preset);
    else
        shelf_.editor().setTrial(std::nullopt);
}

void PresetList::applyRow(const QListWidgetItem* row) {
    if (const Preset* preset = presetOf(row))
        shelf_.apply(*preset);
}

void PresetList::browse() {
    setFocus(Qt::ShortcutFocusReason);
    if (!presetOf(currentItem()))
        setCurrentIndex(moveCursor(MoveHome, {}));
    tryRow(currentItem());
}

void PresetList::askForName(const std::string& name) {
    for (int row = 0; row < count(); ++row) {
        if (const Preset* preset = presetOf(item(row));
            preset && !preset->isBuiltIn() && preset->name == name) {
            naming_ = name;
            editItem(item(row));
        }
    }
}

void PresetList::commitData(QWidget* editor) {
    const std::string name = qobject_cast<QLineEdit*>(editor)->text().simplified().toStdString();
    if (!naming_.empty())
        shelf_.rename(std::exchange(naming_, {}), name);
}

bool PresetList::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        tryRow(nullptr);
    return QListWidget::event(event);
}

bool PresetList::viewportEvent(QEvent* event) {
    // Only the left button applies a preset.
    if (event->type() == QEvent::MouseButtonPress &&
        static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
        return true;
    if (event->type() == QEvent::Leave)
        tryRow(nullptr);
    return QListWidget::viewportEvent(event);
}

void PresetList::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState)
        return;
    const Preset* preset = presetOf(currentItem());
    const bool own = preset != nullptr && !preset->isBuiltIn();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        applyRow(currentItem());
    } else if (event->key() == Qt::Key_Escape) {
        clearFocus();
    } else if (event->key() == Qt::Key_F2 && own) {
        askForName(preset->name);
    } else if (event->key() == Qt::Key_Delete && own) {
        tryRow(nullptr);
        shelf_.remove(preset->name);
    } else {
        QListWidget::keyPressEvent(event);
        if (presetOf(currentItem()) != preset)
            tryRow(currentItem());
    }
}

void PresetList::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const Preset* clicked = presetOf(byKey ? currentItem() : itemAt(event->pos()));
    if (!clicked)
        return;
    tryRow(nullptr);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::string name = clicked->name;
    menu->addAction(tr("&Rename"), this, [this, name] { askForName(name); })
        ->setDisabled(clicked->isBuiltIn());
    menu->addAction(tr("&Export…"), this, [this, preset = *clicked] { Q_EMIT exportAsked(preset); })
        ->setEnabled(clicked->problem.empty());
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, [this, name] { shelf_.remove(name); })
        ->setDisabled(clicked->isBuiltIn());
    menu->popup(event->globalPos());
}

} // namespace calotype::gui
