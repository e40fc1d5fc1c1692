#include "common/view/cached_pixmap.h"

#include <QPainter>
#include <QPixmapCache>

namespace gamenight {

QPixmap cachedPixmap(const QString &key, QSize size, qreal pixelRatio, const std::function<void(QPainter &)> &paint)
{
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(size * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paint(painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace gamenight
