#include "slalom/view/field/slope_view.h"

#include "common/view/theme.h"
#include "slalom/view/field/composer.h"

#include <QGraphicsPixmapItem>

namespace gamenight::slalom {

SlopeView::SlopeView(QWidget *parent)
    : QGraphicsView(parent)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    // Every pixel changes in every frame, so there is nothing to gain from tracking which.
    setViewportUpdateMode(NoViewportUpdate);
    setOptimizationFlags(DontSavePainterState | DontAdjustForAntialiasing);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_sprites.setScale(devicePixelRatio());
}

void SlopeView::showRun(const Run &run, bool reducedMotion)
{
    m_picture = composePicture(run, reducedMotion);
    m_countdown = run.countdown();
    m_reducedMotion = reducedMotion;
    // Before the first paint the scale is not known, and the sprites would be rasterised twice.
    if (!sceneRect().isEmpty()) {
        placeFigures();
    }
    viewport()->update();
}

QPixmap SlopeView::spritePixmap(Sprite sprite)
{
    QPixmap pixmap = m_sprites.image(sprite).pixmap;
    pixmap.setDevicePixelRatio(devicePixelRatio());
    return pixmap;
}

qint64 SlopeView::slopeX(QPointF point) const
{
    return qRound64(point.x() / viewport()->width() * fine(fieldWidth));
}

void SlopeView::paintEvent(QPaintEvent *event)
{
    // Done here because Qt 6.4 has no event for a move to a screen of another pixel ratio.
    if (fitScene()) {
        placeFigures();
    }
    QGraphicsView::paintEvent(event);
}

bool SlopeView::fitScene()
{
    const qreal ratio = devicePixelRatio();
    const QRectF wanted(QPointF(), QSizeF(viewport()->size()) * ratio);
    if (wanted == sceneRect()) {
        return false;
    }
    m_sprites.setScale(wanted.width() / fieldWidth);
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect(wanted);
    return true;
}

void SlopeView::placeFigures()
{
    while (m_items.size() < m_picture.figures.size()) {
        m_items.push_back(scene()->addPixmap({}));
        m_items.back()->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
    }
    // Items stack in the order they were added, which is that of the figures.
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        QGraphicsPixmapItem *item = m_items[index];
        item->setVisible(index < m_picture.figures.size());
        if (!item->isVisible()) {
            continue;
        }
        const Placement &figure = m_picture.figures[index];
        const SpriteSet::Image &image = m_sprites.image(figure.sprite);
        if (item->pixmap().cacheKey() != image.pixmap.cacheKey()) {
            item->setPixmap(image.pixmap);
        }
        item->setPos(scenePoint(figure) + image.offset);
        if (figure.angle != 0 || item->rotation() != 0) {
            item->setTransformOriginPoint(image.pixmap.rect().center());
            item->setRotation(figure.angle);
            item->setTransformationMode(figure.angle != 0 ? Qt::SmoothTransformation : Qt::FastTransformation);
        }
    }
}

QPoint SlopeView::scenePoint(const Placement &placement) const
{
    // The depth is rounded apart from the place, so that all on the slope moves in step.
    const double scale = m_sprites.scale();
    const qint64 belowSkier = qRound64((placement.at.y() - placement.lift) * scale) - qRound64(m_picture.depth * scale);
    return {qRound(placement.at.x() * scale), qRound(skierRow * scale) + static_cast<int>(belowSkier)};
}

void SlopeView::stamp(QPainter &painter, const std::vector<Placement> &placements)
{
    for (const Placement &placement : placements) {
        const SpriteSet::Image &image = m_sprites.image(placement.sprite);
        painter.drawPixmap(scenePoint(placement) + image.offset, image.pixmap);
    }
}

void SlopeView::drawBackground(QPainter *painter, const QRectF &exposed)
{
    if (m_reducedMotion) {
        painter->fillRect(exposed, QColor(0xeef4fc));
    } else {
        const QPixmap &snow = m_sprites.image(Sprite::Snow).pixmap;
        const auto scrolled = static_cast<int>(qRound64(m_picture.depth * m_sprites.scale()) % snow.height());
        for (int top = -scrolled; top < sceneRect().height(); top += snow.height()) {
            painter->drawPixmap(0, top, snow);
        }
    }
    stamp(*painter, m_picture.marks);
}

void SlopeView::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    stamp(*painter, m_picture.airborne);
    if (m_countdown > 0) {
        drawCountdown(*painter);
    }
    // The frame shows whether the field has the keys.
    const QColor color = hasFocus() ? colors(palette()).accent : colors(palette()).border;
    const int line = qRound((hasFocus() ? 2 : 1) * devicePixelRatio());
    const QRect all = sceneRect().toAlignedRect();
    painter->fillRect(0, 0, all.width(), line, color);
    painter->fillRect(0, all.height() - line, all.width(), line, color);
    painter->fillRect(0, 0, line, all.height(), color);
    painter->fillRect(all.width() - line, 0, line, all.height(), color);
}

void SlopeView::drawCountdown(QPainter &painter) const
{
    // Above the skier, where it hides nothing that lies ahead.
    constexpr QRectF disc(fieldWidth / 2.0 - 44, 14, 88, 88);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_sprites.scale(), m_sprites.scale());
    painter.setPen(QPen(Qt::white, 4));
    painter.setBrush(QColor(0x24324d));
    painter.drawEllipse(disc);
    QFont digits = scaledFont(font(), 1, QFont::Bold);
    digits.setPixelSize(56);
    painter.setFont(digits);
    painter.drawText(disc, Qt::AlignCenter, QLocale().toString(m_countdown));
    painter.restore();
}

} // namespace gamenight::slalom
