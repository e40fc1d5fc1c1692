#pragma once

#include "character/model/sheet.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace gamenight::character {

/// The top of a printed sheet: who it is, the six abilities, and the numbers and pencil boxes of a fight.
class SheetHead
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SheetHead)

public:
    SheetHead(QPainter &painter, const Character &character, const Sheet &sheet);

    /// From the top of the page. Returns how far down it went.
    qreal paint(qreal width);

private:
    qreal paintIdentity(qreal width);
    void paintAbility(const QRectF &box, Ability ability);
    void paintFight(const QRectF &area);
    void paintArmorClass(const QRectF &box);
    void paintHitPoints(const QRectF &box);
    void paintDeathSaves(const QRectF &box);

    QPainter &m_painter;
    const Character &m_character;
    const Sheet &m_sheet;
};

} // namespace gamenight::character
