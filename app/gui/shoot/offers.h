#pragma once

#include "app/gui/editor/background.h"
#include "engine/document/edit_file.h"

class QAction;

namespace calotype::gui {

class Banner;
class Editor;

/// What the window proposes when a photo opens: another program's settings, or a raw's embedded JPEG.
class Offers : public QObject {
    Q_OBJECT

public:
    Offers(Editor& editor, Banner& banner);

Q_SIGNALS:
    void openAsked(const calotype::PhotoRef& photo);

private:
    void lookForSettings();
    void offerSettings(const std::shared_ptr<const Photo>& photo, const EditFile& file);
    void withdraw();

    Editor& editor_;
    Banner& banner_;
    QAction* useJpeg_;
    QAction* useSettings_;
    std::string raw_;
    EditFile settings_;
    Background reader_{Background::Priority::Low};
};

} // namespace calotype::gui
