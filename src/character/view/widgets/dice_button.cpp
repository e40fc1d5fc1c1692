#include "character/view/widgets/dice_button.h"

#include "common/model/strings.h"
#include "dice/view/die_painter.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace gamenight::character {

DiceButton::DiceButton(Ability ability, QWidget *parent)
    : SheetButton(parent)
    , m_ability(ability)
{
    setObjectName("dice-"_L1 + abilityId(ability));
    setToolTip(tr("The best three dice count. Click to enter dice thrown at the table."));
}

void DiceButton::setRoll(const AbilityRoll &roll)
{
    m_roll = roll;
    QStringList faces;
    for (const int face : roll.dice) {
        faces.append(QString::number(face));
    }
    //: %1 is an ability, %2 its four dice and %3 the lowest of them.
    setAccessibleName(tr("Dice for %1: %2; the %3 is dropped")
                          .arg(abilityName(m_ability), faces.join(", "_L1), faces.at(roll.dropped())));
    update();
}

void DiceButton::setLarge(bool large)
{
    m_large = large;
    updateGeometry();
    update();
}

void DiceButton::setTumble(qreal progress)
{
    m_tumble = progress;
    update();
}

QSize DiceButton::sizeHint() const
{
    // The dice shrink to suit a narrow tile.
    const int least = pitch() * 3 / 4;
    return QSize(grid().width() * least, grid().height() * pitch()) + QSize(4, 4);
}

int DiceButton::pitch() const
{
    constexpr int largePitch = 62;
    constexpr int smallPitch = 28;
    return m_large ? largePitch : smallPitch;
}

void DiceButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBackground(painter, false);
    const int columns = grid().width();
    const qreal cell = std::min<qreal>(pitch(), (width() - 4.0) / columns);
    const QPointF corner = QRectF(rect()).center() - QPointF(columns, grid().height()) * cell / 2;
    int index = 0;
    for (const int value : m_roll.dice) {
        // Each die settles at its own moment. The faces that flash by are for show, and use up no chance.
        const int variety = (index * 3 + static_cast<int>(m_ability) * 5 + value) % 7;
        const qreal left = std::max(0.0, 1 - m_tumble * (1 + variety * 0.07));
        const qreal spin = left * left * (index % 2 == 0 ? 1 : -1);
        const int flips = static_cast<int>(left * 6);
        const dice::DieFace face{.value = (value - 1 + flips * (AbilityRoll::sides - 1)) % AbilityRoll::sides + 1,
                                 .dropped = m_tumble >= 1 && index == m_roll.dropped(),
                                 .tilt = spin * (200 + variety * 25)};
        const qreal inset = cell * (0.05 + 0.1 * std::sin(left * std::numbers::pi / 2));
        const int row = index / columns;
        const QRectF box(corner + QPointF(index % columns, row) * cell, QSizeF(cell, cell));
        const QRectF room = box.adjusted(inset, inset, -inset, -inset);
        if (left > 0) {
            dice::paintDie(painter, room, face, palette());
        } else {
            dice::stampDie(painter, room, face.value, face.dropped, palette());
        }
        ++index;
    }
    paintFocus(painter);
}

} // namespace gamenight::character
