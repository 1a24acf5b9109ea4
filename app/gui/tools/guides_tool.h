#pragma once

#include "app/gui/canvas/canvas_tool.h"
#include "engine/document/edit.h"

#include <QCoreApplication>

#include <optional>

namespace calotype::gui {

class Canvas;
class Editor;

/// Draws lines along things that should be upright or level. The picture follows when the mouse lets go.
class GuidesTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(GuidesTool)

public:
    /// The instance's module has Guides.
    GuidesTool(Editor& editor, Canvas& canvas, std::string instance);

    /// What the picture shows of each guide, in the canvas widget's coordinates. Null for one outside it.
    std::vector<QLineF> lines() const;
    /// Why the guides have no effect, if they have none.
    QString advice() const;
    /// Goes back, in a new step, to the guides and the angle that the tool started with.
    void revert();

    void paint(QPainter& painter) const override;
    Qt::CursorShape cursorAt(QPointF position) const override;
    void press(const QMouseEvent& event) override;
    void drag(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void doubleClick() override;

private:
    /// Holds one end of a guide, which may be a new one.
    struct Drag {
        std::size_t guide = 0;
        std::size_t end = 1;
        QLineF line;  ///< From the other end to the held one.
        QPointF grab; ///< From the mouse to the held end.
    };

    const Edit& edit() const;
    const Numbers& stored() const;
    /// In fractions of the sensor.
    QPointF onSensor(QPointF position) const;
    std::optional<Drag> dragFrom(QPointF position) const;
    /// Whether the guides leave the picture as it is.
    bool areIgnored(const Edit& edit) const;
    void store(const Numbers& guides);

    Editor& editor_;
    Canvas& canvas_;
    std::string instance_;
    std::string key_;
    Edit start_;
    QPointF pressed_;
    std::optional<Drag> drag_;
};

} // namespace calotype::gui
