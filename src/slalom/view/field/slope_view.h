#pragma once

#include "slalom/view/field/picture.h"
#include "slalom/view/field/scenery.h"

#include <QGraphicsView>

class QGraphicsPixmapItem;

namespace gamenight::slalom {

/// Draws the field, as high as itself, in the middle of its scenery. One unit of the scene is one device pixel, so no
/// sprite is ever scaled as it is drawn. The figures are items from a pool, which grows to the busiest frame and no
/// further.
class SlopeView : public QGraphicsView
{
    Q_OBJECT

public:
    /// In pixels of the field: it and the banks where the children stand.
    static constexpr int leastWidth = fieldWidth + 120;

    explicit SlopeView(QWidget *parent = nullptr);

    void showPicture(Picture picture);
    /// Of the cards that lie over the view, which would be lost on snow without one.
    void setShadows(const QList<QRect> &cards);
    [[nodiscard]] const Picture &picture() const { return m_picture; }
    /// Where the 500 by 800 field is in the viewport.
    [[nodiscard]] QRectF fieldRect() const;
    /// The point of the slope, in fine units, that is shown at a point of the viewport.
    [[nodiscard]] Point slopePoint(QPointF point) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    /// Follows the size and the screen's pixel ratio. True if either has changed.
    bool fitScene();
    void placeFigures();
    [[nodiscard]] QPoint scenePoint(QPointF at, double lift) const;
    void stamp(QPainter &painter, const std::vector<Placement> &placements);
    void drawTag(QPainter &painter, const NameTag &tag) const;
    void drawShadows(QPainter &painter) const;
    void drawCountdown(QPainter &painter) const;

    SpriteSet m_sprites;
    Scenery m_scenery;
    Picture m_picture;
    QList<QRect> m_shadows;
    std::vector<QGraphicsPixmapItem *> m_items;
};

} // namespace gamenight::slalom
