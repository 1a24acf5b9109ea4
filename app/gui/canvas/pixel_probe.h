#pragma once

#include "app/gui/editor/background.h"
#include "engine/render/renderer.h"

#include <QColor>

namespace calotype::gui {

/// Computes single pixels in sRGB. The canvas cannot tell them: it holds the screen's colours, drafts
/// and clipping marks.
class PixelProbe : public QObject {
    Q_OBJECT

public:
    PixelProbe(const Registry& registry, QObject* parent);

    /// `at` is in fractions of the picture.
    void measure(RenderRequest request, QPointF at);
    /// Drops what is being measured.
    void cancel();
    /// Also frees what it has cached, for when the photo is closed.
    void forget();

Q_SIGNALS:
    void measured(QColor color);

private:
    QColor colorAt(RenderRequest request, QPointF at);

    const Registry& registry_;
    std::uint64_t cancellations_ = 0;
    // The background's own.
    std::optional<Renderer> renderer_;
    std::uint64_t photo_ = 0;
    std::shared_ptr<const OutputSpace> srgb_;
    Background background_;
};

} // namespace calotype::gui
