#include "app/gui/shoot/offers.h"

#include "app/gui/editor/editor.h"
#include "app/gui/style/wording.h"
#include "app/gui/widgets/banner.h"
#include "engine/foreign/foreign_edit.h"

#include <QAction>

namespace calotype::gui {

Offers::Offers(Editor& editor, Banner& banner)
    : editor_(editor),
      banner_(banner),
      useJpeg_(new QAction(tr("Use the embedded &JPEG"), &banner)),
      useSettings_(new QAction(tr("&Take them over"), &banner)) {
    useJpeg_->setObjectName("useEmbeddedJpeg");
    useSettings_->setObjectName("useForeignSettings");
    connect(&editor, &Editor::heldChanged, this, &Offers::withdraw);
    connect(&editor, &Editor::stepped, this, &Offers::withdraw);
    connect(&editor, &Editor::openingChanged, this, [this] {
        if (editor_.isOpening())
            withdraw();
    });
    connect(&editor, &Editor::photoChanged, this, &Offers::lookForSettings);
    connect(&editor, &Editor::onlyJpegDecodes, this, [this](const std::string& raw, Size jpeg) {
        raw_ = raw;
        banner_.offer(tr("It holds a JPEG of %1, which has less range than the raw.").arg(sizeText(jpeg)),
                      {useJpeg_});
    });
    connect(useJpeg_, &QAction::triggered, this,
            [this] { Q_EMIT openAsked({raw_, std::string(PhotoRef::embeddedJpeg)}); });
    connect(useSettings_, &QAction::triggered, this, [this] {
        editor_.change([this](Document& document) {
            return document.apply(
                applyEditFile(editor_.registry(), *document.photo(), document.edit(), settings_));
        });
        if (!settings_.leftOut.empty())
            Q_EMIT editor_.notice(sentence(toQt(settings_.leftOutText())));
    });
}

void Offers::lookForSettings() {
    if (editor_.document()->history().steps().size() > 1)
        return;
    reader_.runInstead([this, photo = editor_.document()->photo()] {
        try {
            if (const std::optional<EditFile> file = foreignEditBeside(editor_.registry(), *photo))
                post(this, [this, photo, settings = *file] { offerSettings(photo, settings); });
        } catch (const std::exception& error) {
            post(this, [this, text = toQt(error.what())] { Q_EMIT editor_.notice(text); });
        }
    });
}

void Offers::offerSettings(const std::shared_ptr<const Photo>& photo, const EditFile& file) {
    const Document& document = *editor_.document();
    if (document.photo() != photo || editor_.isHeld() || document.history().steps().size() > 1 ||
        applyEditFile(editor_.registry(), *photo, document.edit(), file) == document.edit())
        return;
    settings_ = file;
    banner_.offer(tr("This photo has settings from another editor."), {useSettings_});
}

void Offers::withdraw() {
    banner_.withdrawOfferOf(useJpeg_);
    banner_.withdrawOfferOf(useSettings_);
}

} // namespace calotype::gui
