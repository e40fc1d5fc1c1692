#include "common/view/icons.h"

#include "common/model/strings.h"
#include "common/report/drawing.h"
#include "common/view/cached_pixmap.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyle>

namespace gamenight {
namespace {

class InkedIcon : public QIconEngine
{
public:
    explicit InkedIcon(QString resource)
        : m_resource(std::move(resource))
    {
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText;
        drawArt(*painter, rect, m_resource, QApplication::palette().color(group, role));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new InkedIcon(m_resource); }

private:
    QString m_resource;
};

QString iconPath(const QString &name)
{
    return u":/icons/ui/%1.svg"_s.arg(name);
}

} // namespace

QIcon icon(const char *name)
{
    return QIcon(new InkedIcon(iconPath(QString::fromLatin1(name))));
}

QIcon programIcon()
{
    return QIcon(new InkedIcon(u":/icons/gamenight.svg"_s));
}

void drawIcon(QPainter &painter, const QRectF &rect, const QString &name, const QColor &color)
{
    drawArt(painter, rect, iconPath(name), color);
}

void drawArt(QPainter &painter, const QRectF &rect, const QString &resource, const QColor &ink, Qt::Alignment alignment)
{
    const QRect room = rect.toRect();
    if (room.isEmpty()) {
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatio() * std::max<qreal>(1, painter.transform().m11());
    const QString key = u"art %1 %2 %3x%4 %5 %6"_s.arg(resource, ink.name(QColor::HexArgb))
                            .arg(room.width())
                            .arg(room.height())
                            .arg(ratio)
                            .arg(alignment.toInt());
    painter.drawPixmap(
        room, cachedPixmap(key, room.size(), ratio, [&](QPainter &canvas) {
            const Drawing drawing(resource, ink);
            const QSize size = drawing.box().size().toSize().scaled(room.size(), Qt::KeepAspectRatio);
            drawing.paint(canvas, QStyle::alignedRect(Qt::LeftToRight, alignment, size, QRect(QPoint(), room.size())));
        }));
}

} // namespace gamenight
