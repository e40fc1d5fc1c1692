#include "character/report/emblem.h"

#include "common/model/strings.h"
#include "common/report/drawing.h"

#include <QPainter>

#include <array>

namespace gamenight::character {

namespace {

struct Heraldry
{
    const char *classId;
    QRgb field;
};

constexpr std::array<Heraldry, 13> heraldry{{{"barbarian", 0xa33a24},
                                             {"bard", 0x9a3670},
                                             {"cleric", 0x3f6f96},
                                             {"druid", 0x3d6b35},
                                             {"fighter", 0x7d2430},
                                             {"monk", 0x1f7377},
                                             {"paladin", 0x2c4f9e},
                                             {"ranger", 0x59642a},
                                             {"rogue", 0x464554},
                                             {"sorcerer", 0xb4481b},
                                             {"warlock", 0x5a3488},
                                             {"wizard", 0x35508f},
                                             {"other", 0x6b5a48}}};

const Heraldry &heraldryOf(const QString &classId)
{
    return *std::find_if(heraldry.begin(), heraldry.end() - 1,
                         [&classId](const Heraldry &each) { return classId == QLatin1StringView(each.classId); });
}

} // namespace

QColor emblemColor(const QString &classId)
{
    return heraldryOf(classId).field;
}

QPainterPath shieldShape(const QRectF &box)
{
    QPainterPath path({25, 0});
    path.cubicTo(33, 4, 42, 5, 50, 5);
    path.lineTo(50, 29);
    path.cubicTo(50, 44, 39, 53, 25, 59);
    path.cubicTo(11, 53, 0, 44, 0, 29);
    path.lineTo(0, 5);
    path.cubicTo(8, 5, 17, 4, 25, 0);
    path.closeSubpath();
    return QTransform::fromTranslate(box.left(), box.top()).scale(box.width() / 50, box.height() / 59).map(path);
}

void paintEmblem(QPainter &painter, const QRectF &square, const QString &classId)
{
    constexpr qreal side = 64;
    constexpr QColor gilding(0xd9, 0xb2, 0x5a);
    const Heraldry &arms = heraldryOf(classId);
    const QColor field(arms.field);
    const QPainterPath shield = shieldShape({6, 2, 52, 60});
    QPainterPath shadedHalf;
    shadedHalf.addRect(side / 2, 0, side / 2, side);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / side, square.height() / side);
    painter.fillPath(shield, field);
    painter.fillPath(shield.intersected(shadedHalf), field.darker(118));
    painter.strokePath(shield, QPen(gilding, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    Drawing(u":/emblems/%1.svg"_s.arg(QLatin1StringView(arms.classId))).paint(painter, QRectF(0, 0, side, side));
    painter.restore();
}

} // namespace gamenight::character
