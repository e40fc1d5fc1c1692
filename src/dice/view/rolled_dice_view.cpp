#include "dice/view/rolled_dice_view.h"

#include "common/model/strings.h"
#include "common/view/motion.h"
#include "common/view/theme.h"
#include "dice/model/wording.h"
#include "dice/view/die_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace gamenight::dice {
namespace {

DieFace faceOfDie(const RolledDie &die, const Colors &theme)
{
    DieFace face{.sides = static_cast<int>(die.sides), .dropped = die.fate != RolledDie::Fate::Kept};
    if (die.fudge && std::abs(die.value) <= 1) {
        face.text = die.value == 0 ? u" "_s : die.value > 0 ? u"+"_s : u"−"_s;
    } else if (die.value >= 1 && die.value <= die.sides) {
        face.value = static_cast<int>(die.value);
    } else {
        face.text = QString::number(die.value);
    }
    if (die.success || die.exploded) {
        face.color = die.success ? theme.good : theme.warning;
    }
    return face;
}

/// A sign in a square from -10 to 10, so that colour is never the only mark. Empty for an ordinary die.
QPainterPath badgeOfDie(const RolledDie &die)
{
    QPainterPath sign;
    if (die.fate == RolledDie::Fate::Rerolled) {
        const QRectF circle(-5, -5, 10, 10);
        sign.arcMoveTo(circle, -20);
        sign.arcTo(circle, -20, -290);
        sign.addPolygon(QPolygonF({{5, -6.5}, {5, -2}, {0.5, -2}}));
    } else if (die.exploded) {
        sign.addPolygon(QPolygonF({QPointF(0, -5.5), QPointF(0, 1)}));
        sign.addEllipse(QPointF(0, 5.2), 0.3, 0.3);
    } else if (die.success) {
        sign.addPolygon(QPolygonF({{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}}));
    } else if (die.face != die.value) {
        const qreal tip = die.value > die.face ? -3 : 3;
        sign.addPolygon(QPolygonF({{-4.5, -tip}, {0, tip}, {4.5, -tip}}));
    }
    return sign;
}

void paintBadge(QPainter &painter, const QRectF &cell, const QPainterPath &sign, const Colors &theme)
{
    constexpr qreal units = 10;
    const qreal radius = cell.width() / 5;
    painter.save();
    painter.translate(cell.right() - radius, cell.top() + radius);
    painter.scale(radius / units, radius / units);
    painter.setPen(theme.mutedText);
    painter.setBrush(theme.card);
    painter.drawEllipse(QPointF(), units - 0.5, units - 0.5);
    painter.strokePath(sign, QPen(theme.text, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace

RolledDiceView::RolledDiceView(QWidget *parent)
    : SpokenWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void RolledDiceView::setDice(const std::vector<RolledDie> &dice)
{
    const int count = static_cast<int>(dice.size());
    m_dice.assign(dice.begin(), dice.begin() + std::min(count, mostShown));
    m_more = count > mostShown ? tr("and %Ln more (die|dice)", nullptr, count - mostShown) : QString();

    QStringList spoken;
    for (const RolledDie &die : m_dice) {
        spoken << dieText(die);
    }
    setSpokenValue((m_more.isEmpty() ? spoken : spoken << m_more).join(u", "));
    updateGeometry();
    constexpr int tumbleMilliseconds = 220;
    constexpr qreal firstTilt = 70;
    animate(this, tumbleMilliseconds, [this](qreal share) {
        m_tilt = firstTilt * (1 - share);
        update();
    });
    update();
}

int RolledDiceView::heightForWidth(int width) const
{
    return cellOf(std::max(0, shown() - 1), width).bottom() + 1 + (m_more.isEmpty() ? 0 : fontMetrics().height());
}

QSize RolledDiceView::sizeHint() const
{
    return {cellSize(QWIDGETSIZE_MAX), cellSize(QWIDGETSIZE_MAX)};
}

bool RolledDiceView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip) {
        return SpokenWidget::event(event);
    }
    const auto *help = static_cast<QHelpEvent *>(event);
    for (int index = 0; index < shown(); ++index) {
        if (const QRect cell = cellOf(index, width()); cell.contains(help->pos())) {
            QToolTip::showText(help->globalPos(), dieText(m_dice[static_cast<std::size_t>(index)]), this, cell);
        }
    }
    return true;
}

void RolledDiceView::paintEvent(QPaintEvent * /*event*/)
{
    const Colors theme = colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < shown(); ++index) {
        const RolledDie &die = m_dice[static_cast<std::size_t>(index)];
        const QRectF cell = cellOf(index, width());
        DieFace face = faceOfDie(die, theme);
        face.tilt = m_tilt * (index % 2 == 0 ? 1 : -1);
        paintDie(painter, cell.adjusted(1, 1, -1, -1), face, palette());
        if (const QPainterPath sign = badgeOfDie(die); !sign.isEmpty()) {
            paintBadge(painter, cell, sign, theme);
        }
    }
    painter.setPen(theme.mutedText);
    painter.drawText(rect(), Qt::AlignLeading | Qt::AlignBottom, m_more);
}

int RolledDiceView::cellSize(int width) const
{
    // Dice shrink to stay on one row, until they would be hard to read.
    const int line = fontMetrics().height();
    return std::clamp(width / std::max(1, shown()), line * 7 / 4, line * 5 / 2);
}

QRect RolledDiceView::cellOf(int index, int width) const
{
    const int cell = cellSize(width);
    const int columns = std::max(1, width / cell);
    const int left = std::max(0, width - std::min(columns, shown()) * cell) / 2;
    return {left + index % columns * cell, index / columns * cell, cell, cell};
}

} // namespace gamenight::dice
