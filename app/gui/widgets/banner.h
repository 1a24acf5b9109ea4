#pragma once

#include <QFrame>
#include <QSet>
#include <QTimer>

class QHBoxLayout;
class QLabel;

namespace calotype::gui {

/// Messages that float over the top of the parent and block nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent);

    /// Goes away by itself.
    void showNotice(const QString& text);
    /// Stays until it is dismissed.
    void showProblem(const QString& text);
    /// A message with a button for each action, for as long as that is visible. It replaces the last
    /// offer, and stays until it is withdrawn or dismissed.
    void offer(const QString& text, const QList<QAction*>& actions);
    void withdrawOffer();
    /// Only if it has a button for that action: another offer may have taken its place.
    void withdrawOfferOf(const QAction* action);
    /// Leaves the offer.
    void clearMessages();
    void dismiss();
    QString text() const;
    bool hasProblem() const { return !problems_.isEmpty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const QString& text, bool problem);
    void refresh();
    void place();

    QLabel* offer_;
    QHBoxLayout* offerRow_;
    QList<QWidget*> buttons_;
    QList<QAction*> offered_;
    QLabel* label_;
    QStringList lines_;
    QSet<QString> problems_; ///< Those of the lines, which notices never push out.
    QTimer expiry_;
};

} // namespace calotype::gui
