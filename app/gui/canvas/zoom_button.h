#pragma once

class QToolButton;
class QWidget;

namespace calotype::gui {

class PictureView;

/// Tells the picture's zoom, and has a menu of others.
QToolButton* zoomButton(PictureView& picture, QWidget* parent);

} // namespace calotype::gui
