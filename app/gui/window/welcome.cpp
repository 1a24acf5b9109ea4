#include "app/gui/window/welcome.h"

#include "app/gui/editor/editor.h"
#include "app/gui/shoot/recent_folders.h"
#include "app/gui/style/theme.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/action_text.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/window/actions.h"

#include <QBoxLayout>
#include <QLabel>

namespace calotype::gui {

Welcome::Welcome(Editor& editor, const Actions& actions, QWidget* parent) : QFrame(parent) {
    setObjectName("welcome");
    auto* content = new QWidget(this);
    auto* logo = new QLabel(content);
    logo->setPixmap(theme::icon("calotype").pixmap({64, 64}, devicePixelRatio()));
    auto* hint = new QLabel(tr("Drop a photo or a folder here."), content);
    hint->setProperty("dim", true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(triggering(primaryButton(tr("Open a folder…"), content), actions.openFolder));
    buttons->addWidget(triggering(new QPushButton(tr("Open a photo…"), content), actions.open));
    buttons->addWidget(triggering(new QPushButton(tr("Try the sample"), content), actions.openSample));

    auto* column = new QVBoxLayout(content);
    column->setSpacing(18);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(hint, 0, Qt::AlignHCenter);
    column->addLayout(buttons);
    column->addLayout(makeRecentFolders(content));
    auto* keys = new QLabel(tr("%1 finds any command, and %2 shows the keys.")
                                .arg(keysOf(*actions.findCommand), keysOf(*actions.shortcuts)),
                            content);
    keys->setProperty("dim", true);
    column->addWidget(keys, 0, Qt::AlignHCenter);
    (new QVBoxLayout(this))->addWidget(content, 0, Qt::AlignCenter);
    connect(&editor, &Editor::openingChanged, content,
            [&editor, content] { content->setHidden(editor.isOpening()); });
}

QLayout* Welcome::makeRecentFolders(QWidget* parent) {
    constexpr int most = 5;
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (const QString& folder : RecentFolders::remembered().mid(0, most)) {
        auto* button = new QToolButton(parent);
        button->setObjectName("recentFolder");
        button->setText(literalLabel(fontMetrics().elidedText(folder, Qt::ElideMiddle, 380)));
        button->setToolTip(plainTip(tr("Open %1 again").arg(folder)));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [this, folder] { Q_EMIT folderChosen(toPath(folder)); });
        column->addWidget(button, 0, Qt::AlignHCenter);
    }
    return column;
}

} // namespace calotype::gui
