#pragma once

#include "slalom/model/run.h"
#include "slalom/view/field/picture.h"

#include <QGraphicsView>

class QGraphicsPixmapItem;

namespace gamenight::slalom {

/// Draws the field. One unit of the scene is one device pixel, so no sprite is ever scaled as it is drawn.
/// The figures are items from a pool, which grows to the busiest frame and no further.
class SlopeView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit SlopeView(QWidget *parent = nullptr);

    void showRun(const Run &run, bool reducedMotion);
    [[nodiscard]] const Picture &picture() const { return m_picture; }
    /// The field's own copy, so that a panel need not rasterise it again. At true size until the first paint.
    [[nodiscard]] QPixmap spritePixmap(Sprite sprite);
    /// The x on the slope, in fine units, of a point of the viewport.
    [[nodiscard]] qint64 slopeX(QPointF point) const;

    [[nodiscard]] QSize sizeHint() const override { return {fieldWidth, fieldHeight}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint() / 2; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    /// Follows the size and the screen's pixel ratio. True if either has changed.
    bool fitScene();
    void placeFigures();
    [[nodiscard]] QPoint scenePoint(const Placement &placement) const;
    void stamp(QPainter &painter, const std::vector<Placement> &placements);
    void drawCountdown(QPainter &painter) const;

    SpriteSet m_sprites;
    Picture m_picture;
    std::vector<QGraphicsPixmapItem *> m_items;
    int m_countdown = 0;
    bool m_reducedMotion = false;
};

} // namespace gamenight::slalom
