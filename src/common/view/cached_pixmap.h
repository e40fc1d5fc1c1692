#pragma once

#include <QPixmap>

#include <functional>

namespace gamenight {

/// What `paint` draws on a clear pixmap of `size`, in logical pixels. It runs only if Qt's cache has nothing under
/// `key`, which must therefore name all that the picture depends on.
[[nodiscard]] QPixmap cachedPixmap(const QString &key, QSize size, qreal pixelRatio,
                                   const std::function<void(QPainter &)> &paint);

} // namespace gamenight
