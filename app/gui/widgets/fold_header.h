#pragma once

#include <QAbstractButton>

#include <optional>

class QHBoxLayout;

namespace calotype::gui {

/// A title that folds the widget below it away. It is checked while that is open.
class FoldHeader : public QAbstractButton {
    Q_OBJECT

public:
    enum class Rank { Section, Module };

    FoldHeader(const QString& title, Rank rank, QWidget* parent);

    /// The user's choice is remembered under `settingsKey`.
    void fold(QWidget* body, const QString& settingsKey, bool openAtFirst);
    /// As if `openAtFirst` had been true.
    void openUnlessFolded();
    /// Unfolds it for a while. Letting go brings back how it was.
    void holdOpen(bool hold);
    /// At the right end, after those added before.
    void addButton(QWidget* button);
    void prependButton(QWidget* button);
    /// Faint text after the title.
    void setNote(const QString& note);
    const QString& note() const { return note_; }
    void setDimmed(bool dimmed);
    /// A dot after the title.
    void setMarked(bool marked);
    bool isMarked() const { return marked_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Rank rank_;
    QHBoxLayout* buttons_;
    QIcon openIcon_;
    QIcon foldedIcon_;
    QString note_;
    QString setting_;
    std::optional<bool> openBeforeHold_;
    bool dimmed_ = false;
    bool marked_ = false;
};

} // namespace calotype::gui
