#pragma once

#include <QDataStream>
#include <QPainterPath>
#include <QPen>
#include <QTransform>

// What the build makes of an SVG file, and the program reads: its view box, then these shapes to the end.
namespace gamenight {

inline constexpr QDataStream::Version tracedStreamVersion = QDataStream::Qt_6_4;
/// Stands for "currentColor".
inline constexpr QRgb tracedInk = 0xff01fe02;

struct TracedShape
{
    QPainterPath outline;
    QPen pen;
    QBrush brush;
    QTransform place;
    qreal opacity = 1;

    friend QDataStream &operator<<(QDataStream &stream, const TracedShape &shape)
    {
        return stream << shape.outline << shape.pen << shape.brush << shape.place << shape.opacity;
    }
    friend QDataStream &operator>>(QDataStream &stream, TracedShape &shape)
    {
        return stream >> shape.outline >> shape.pen >> shape.brush >> shape.place >> shape.opacity;
    }
};

} // namespace gamenight
