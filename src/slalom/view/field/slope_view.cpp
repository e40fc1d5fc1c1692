#include "slalom/view/field/slope_view.h"

#include "common/model/strings.h"
#include "common/view/cached_pixmap.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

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
    // All of the slope changes in every frame, so there is nothing to gain from tracking its parts.
    setViewportUpdateMode(NoViewportUpdate);
    setOptimizationFlags(DontSavePainterState | DontAdjustForAntialiasing);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void SlopeView::showPicture(Picture picture)
{
    const bool sameSky = picture.level == m_picture.level;
    m_picture = std::move(picture);
    // Before the first paint the scale is not known, and the sprites would be rasterised twice.
    if (!sceneRect().isEmpty()) {
        placeFigures();
    }
    const double bank = (Scenery::slopeReach - fieldWidth / 2.0 + 2) * fieldRect().height() / fieldHeight;
    viewport()->update(sameSky ? fieldRect().adjusted(-bank, 0, bank, 0).toAlignedRect() : viewport()->rect());
}

void SlopeView::setShadows(const QList<QRect> &cards)
{
    if (std::exchange(m_shadows, cards) != cards) {
        viewport()->update();
    }
}

QRectF SlopeView::fieldRect() const
{
    const double across = 1.0 * viewport()->height() * fieldWidth / fieldHeight;
    return {(viewport()->width() - across) / 2, 0, across, 1.0 * viewport()->height()};
}

Point SlopeView::slopePoint(QPointF point) const
{
    const QPointF inField = (point - fieldRect().topLeft()) * fieldHeight / fieldRect().height();
    return {qRound64(inField.x() * finePerPixel), qRound64((inField.y() - skierRow + m_picture.depth) * finePerPixel)};
}

void SlopeView::paintEvent(QPaintEvent *event)
{
    // Done here because Qt 6.4 has no event for a move to a screen of another pixel ratio.
    if (fitScene()) {
        placeFigures();
        viewport()->update();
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
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect(wanted);
    return true;
}

void SlopeView::placeFigures()
{
    const QSize pixels = sceneRect().toAlignedRect().size();
    m_sprites.setLook(1.0 * pixels.height() / fieldHeight, m_picture.level);
    m_scenery.setView({pixels, m_picture.level, m_picture.still});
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
        const SpriteSet::Image &image = m_sprites.image(figure.sprite, figure.jacket);
        if (item->pixmap().cacheKey() != image.pixmap.cacheKey()) {
            item->setPixmap(image.pixmap);
        }
        item->setPos(scenePoint(figure.at, figure.lift) + image.offset);
        if (figure.angle != 0 || item->rotation() != 0) {
            // A skier tumbles about the middle. All else leans from its foot.
            item->setTransformOriginPoint(figure.sprite == Sprite::SkierFallen ? image.pixmap.rect().center()
                                                                               : -image.offset);
            item->setRotation(figure.angle);
            item->setTransformationMode(figure.angle != 0 ? Qt::SmoothTransformation : Qt::FastTransformation);
        }
    }
}

QPoint SlopeView::scenePoint(QPointF at, double lift) const
{
    // The depth is rounded apart from the place, so that all on the slope moves in step.
    const double scale = m_sprites.scale();
    const qint64 belowSkier = qRound64((at.y() - lift) * scale) - qRound64(m_picture.depth * scale);
    return {qRound(sceneRect().width() / 2 + (at.x() - fieldWidth / 2.0) * scale),
            qRound(skierRow * scale) + static_cast<int>(belowSkier)};
}

void SlopeView::stamp(QPainter &painter, const std::vector<Placement> &placements)
{
    for (const Placement &placement : placements) {
        const SpriteSet::Image &image = m_sprites.image(placement.sprite, placement.jacket);
        const QPoint foot = scenePoint(placement.at, placement.lift);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, placement.size != 1);
        if (placement.size == 1) {
            painter.drawPixmap(foot + image.offset, image.pixmap);
        } else {
            painter.drawPixmap(QRect(foot + image.offset * placement.size, image.pixmap.size() * placement.size),
                               image.pixmap);
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void SlopeView::drawBackground(QPainter *painter, const QRectF & /*exposed*/)
{
    m_scenery.paintGround(*painter, m_picture.depth);
    stamp(*painter, m_picture.marks);
}

void SlopeView::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    for (const NameTag &tag : m_picture.tags) {
        drawTag(*painter, tag);
    }
    m_scenery.paintMist(*painter);
    stamp(*painter, m_picture.airborne);
    if (m_picture.countdown > 0) {
        drawCountdown(*painter);
    }
    drawShadows(*painter);
    // A line under the field shows that it has the keys.
    if (hasFocus()) {
        const double across = fieldWidth * m_sprites.scale();
        const double line = 3 * devicePixelRatio();
        painter->fillRect(QRectF((sceneRect().width() - across) / 2, sceneRect().height() - line, across, line),
                          colors(palette()).accent);
    }
}

void SlopeView::drawTag(QPainter &painter, const NameTag &tag) const
{
    constexpr int mostLetters = 12;
    constexpr double overHead = 62;
    const QString name = shortened(tag.name, mostLetters);
    QFont letters = scaledFont(font(), 1, QFont::Bold);
    letters.setPixelSize(qRound(15 * m_sprites.scale()));
    const QFontMetrics metrics(letters);
    const QSize pill(metrics.horizontalAdvance(name) + metrics.height(), metrics.height() + 4);
    const QString key = u"slalom tag %1 %2 "_s.arg(pill.height()).arg(tag.jacket) + name;
    const QPixmap label = cachedPixmap(key, pill, 1, [&](QPainter &brush) {
        brush.setRenderHint(QPainter::Antialiasing);
        brush.setPen(QPen(QColor(allJackets().at(static_cast<std::size_t>(tag.jacket)).colour), 2));
        brush.setBrush(QColor(255, 255, 255, 215));
        brush.drawRoundedRect(QRectF(QPointF(), pill).adjusted(1, 1, -1, -1), pill.height() / 2.0, pill.height() / 2.0);
        brush.setPen(snowInk);
        brush.setFont(letters);
        brush.drawText(QRect(QPoint(), pill), Qt::AlignCenter, name);
    });
    painter.drawPixmap(scenePoint(tag.at, overHead) - QPoint(pill.width() / 2, pill.height()), label);
}

void SlopeView::drawShadows(QPainter &painter) const
{
    painter.save();
    painter.scale(devicePixelRatio(), devicePixelRatio());
    painter.setPen(Qt::NoPen);
    painter.setBrush(seeThrough(snowInk, 0.022));
    for (const QRect &card : m_shadows) {
        for (int spread = 0; spread < 10; ++spread) {
            const qreal radius = space::cardRadius + spread;
            painter.drawRoundedRect(card.translated(0, 4) + (QMargins() + spread), radius, radius);
        }
    }
    painter.restore();
}

void SlopeView::drawCountdown(QPainter &painter) const
{
    // Above the skier, where it hides nothing that lies ahead.
    constexpr QRectF disc(-44, 8, 88, 88);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(sceneRect().width() / 2, 0);
    painter.scale(m_sprites.scale(), m_sprites.scale());
    painter.setPen(QPen(Qt::white, 4));
    painter.setBrush(snowInk);
    painter.drawEllipse(disc);
    QFont digits = scaledFont(font(), 1, QFont::Bold);
    digits.setPixelSize(56);
    painter.setFont(digits);
    painter.drawText(disc, Qt::AlignCenter, QLocale().toString(m_picture.countdown));
    painter.restore();
}

} // namespace gamenight::slalom
