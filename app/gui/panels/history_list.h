#pragma once

#include <QListWidget>

namespace calotype {
class History;
}

namespace calotype::gui {

class Editor;

/// The snapshots and then every step, the newest at the top. A click shows that step.
class HistoryList : public QListWidget {
    Q_OBJECT

public:
    enum class Place {
        Done,
        Current,
        Undone, ///< Redo leads there.
        Aside,  ///< On a branch that was left.
    };
    static constexpr int idRole = Qt::UserRole; ///< The step's, in a snapshot's row too.
    static constexpr int placeRole = Qt::UserRole + 1;
    static constexpr int snapshotRole = Qt::UserRole + 2; ///< The id, in a snapshot's row.
    static constexpr int namedRole = Qt::UserRole + 3;    ///< Whether a step has a snapshot.
    /// The button at the right end of a step's row, which names it.
    static constexpr int markWidth = 30;

    HistoryList(Editor& editor, QWidget* parent);

    /// Names the current step.
    QAction* snapshotAction() const { return snapshotAction_; }

Q_SIGNALS:
    /// The id of a step or of a snapshot.
    void compareRequested(const QString& id);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void commitData(QWidget* editor) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void showHistory();
    void showSnapshots(const History& history);
    void showSteps(const History& history);
    QListWidgetItem* snapshotItem(int role, const QString& id) const;
    void goTo(const QString& step);
    /// Lets the user type the name of the step's snapshot, which is made if there is none.
    void nameStep(const QString& step);
    void askForName(const QString& snapshot);

    Editor& editor_;
    QAction* snapshotAction_;
    int snapshotRows_ = 0;
    QString naming_; ///< The snapshot whose name is being typed.
};

} // namespace calotype::gui
