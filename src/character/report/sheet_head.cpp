#include "character/report/sheet_head.h"

#include "character/report/column_flow.h"
#include "character/report/emblem.h"
#include "character/report/ornaments.h"
#include "character/report/portrait.h"
#include "character/report/wording.h"

namespace gamenight::character {

namespace {

constexpr qreal printedPortraitSide = 68;
constexpr qreal abilityBoxHeight = 68;
constexpr qreal vitalBoxHeight = 40;
constexpr qreal headRowGap = 6;

/// The largest size at which the text keeps to this height. A text too long for any is shortened.
Run fitToHeight(Run run, qreal width, qreal height)
{
    constexpr int smallestPoints = 6;
    constexpr qsizetype longestText = 700;
    if (run.text.size() > longestText) {
        run.text = run.text.left(longestText) + u'…';
    }
    while (run.points > smallestPoints && paragraphHeight({run}, width) > height) {
        --run.points;
    }
    return run;
}

} // namespace

SheetHead::SheetHead(QPainter &painter, const Character &character, const Sheet &sheet)
    : m_painter(painter)
    , m_character(character)
    , m_sheet(sheet)
{
}

qreal SheetHead::paint(qreal width)
{
    qreal top = paintIdentity(width);
    const auto nextRow = [&](qreal height) {
        const QRectF row(0.5, top + headRowGap, width - 1, height);
        top = row.bottom();
        return row;
    };
    const QList<QRectF> boxes = splitRow(nextRow(abilityBoxHeight), QList<qreal>(allAbilities.size(), 1));
    for (const Ability ability : allAbilities) {
        paintAbility(boxes.at(static_cast<int>(ability)), ability);
    }
    paintFight(nextRow(2 * vitalBoxHeight + headRowGap));
    return top + 1.5 * headRowGap;
}

qreal SheetHead::paintIdentity(qreal width)
{
    const QImage portrait = decodePortrait(m_character.details().portrait);
    qreal left = 0;
    if (!portrait.isNull()) {
        paintPortrait(m_painter, {0, 0, printedPortraitSide, printedPortraitSide}, portrait);
        left = printedPortraitSide + 12;
    }
    if (!m_character.classId().isEmpty()) {
        const qreal side = portrait.isNull() ? 56 : 26;
        const QPointF corner = portrait.isNull() ? QPointF(-4, 0) : QPointF(1, 1) * (printedPortraitSide + 6 - side);
        paintEmblem(m_painter, {corner, QSizeF(side, side)}, m_character.classId());
        left = std::max(left, side + 4);
    }
    constexpr qreal experienceWidth = 70;
    drawCaptionedBox(m_painter, {width - experienceWidth - 0.5, 12, experienceWidth, vitalBoxHeight}, tr("Experience"));
    const qreal room = width - left - experienceWidth - headRowGap;
    // Without a name, its place is left for a pencil.
    const QString name = m_character.details().name.simplified();
    const QList<Run> lines{{name.isEmpty() ? QString(u' ') : name, QFont::Bold, ink::accent, 24},
                           {Wording::headline(m_sheet), QFont::Bold, ink::text, 11},
                           {Wording::byline(m_character, m_sheet), QFont::Normal, ink::muted, 9}};
    qreal top = 0;
    for (const Run &line : lines) {
        const Paragraph fitted{fitToHeight(line, room, 32)};
        drawParagraph(m_painter, {left, top, room, 0}, fitted);
        top += paragraphHeight(fitted, room) + 2;
    }
    return std::max(top, portrait.isNull() ? 0 : printedPortraitSide + 4);
}

void SheetHead::paintAbility(const QRectF &box, Ability ability)
{
    const AbilityLine &line = m_sheet.abilities[ability];
    const QRectF inside = drawCaptionedBox(m_painter, box, abilityName(ability), true);
    const auto band = [&inside](qreal top, qreal height) {
        return QRectF(inside.left(), inside.top() + top, inside.width(), height);
    };
    drawFitted(m_painter, band(0, 24),
               {Wording::number(line.modifier, Wording::Unit::Bonus), QFont::Bold, ink::text, 21});
    QString score = tr("Score %1").arg(Wording::number(line.score));
    if (line.check.value != line.modifier.value) {
        //: What an ability check adds.
        score = Wording::joined({score, tr("Check %1").arg(Wording::number(line.check, Wording::Unit::Bonus))});
    }
    drawFitted(m_painter, band(24, 12), {score, QFont::Normal, ink::muted});

    const QRectF save = band(39, 13);
    m_painter.setPen(QPen(ink::rule, 0.5));
    m_painter.drawLine(save.topLeft(), save.topRight());
    drawTrainingMark(m_painter, {save.left() + 7, save.center().y()}, 2.6,
                     line.saveProficient ? Training::Proficient : Training::None, ink::accent);
    //: A saving throw.
    drawFitted(m_painter, save.adjusted(14, 0, -20, 0), {tr("Save")}, Qt::AlignLeft);
    drawFitted(m_painter, save.adjusted(save.width() - 20, 0, -3, 0),
               {Wording::number(line.save, Wording::Unit::Bonus), QFont::Bold, ink::text, 9}, Qt::AlignRight);
}

void SheetHead::paintFight(const QRectF &area)
{
    const QList<QRectF> columns = splitRow(area, {1.1, 1.9, 1, 1, 1, 1.1});
    paintArmorClass(columns.at(0));
    paintHitPoints(columns.at(1));
    const auto cell = [&columns](qsizetype column, int row) {
        const QRectF whole = columns.at(column + 2);
        return QRectF(whole.left(), whole.top() + row * (vitalBoxHeight + headRowGap), whole.width(), vitalBoxHeight);
    };
    // The first of them is the armour class.
    const QList<Wording::Vital> vitals = Wording::vitals(m_sheet).mid(1);
    for (qsizetype index = 0; index < vitals.size(); ++index) {
        const Wording::Vital &vital = vitals.at(index);
        drawValueBox(m_painter, cell(index, 0), vital.label, Wording::number(vital.number, vital.unit));
    }
    //: Temporary hit points.
    drawCaptionedBox(m_painter, cell(0, 1), tr("Temporary"));
    const QRectF dice = drawCaptionedBox(m_painter, cell(1, 1), tr("Hit dice"));
    // The rest of the box is for counting those spent.
    drawParagraph(m_painter, dice.adjusted(2, -1, 0, 0),
                  {fitToHeight({m_sheet.hitDice(), QFont::Bold, ink::text, 10}, dice.width() - 2, 18)});
    drawTickRings(m_painter, drawCaptionedBox(m_painter, cell(2, 1), tr("Inspiration")), 1);
    paintDeathSaves(cell(3, 1));
}

void SheetHead::paintArmorClass(const QRectF &box)
{
    m_painter.setPen(QPen(ink::accent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(ink::wash);
    m_painter.drawPath(shieldShape(box.adjusted(1, 1, -1, -1)));
    drawFitted(m_painter, {box.left() + 5, box.top() + 14, box.width() - 10, 12},
               {tr("Armour class"), QFont::Bold, ink::accent});
    drawFitted(m_painter, {box.left() + 8, box.top() + 28, box.width() - 16, 32},
               {Wording::number(m_sheet.armorClass), QFont::Black, ink::text, 28});
}

void SheetHead::paintHitPoints(const QRectF &box)
{
    const QRectF inside = drawCaptionedBox(m_painter, box, tr("Hit points"), true);
    m_painter.setPen(QPen(ink::accent, 1.8));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(box, 5, 5);
    const QList<QRectF> halves = splitRow(inside.adjusted(2, 2, -2, -2), {1, 1.2});
    drawFitted(m_painter, halves.at(0).adjusted(0, 0, 0, -10),
               {Wording::number(m_sheet.hitPoints), QFont::Black, ink::text, 28});
    drawFitted(m_painter, halves.at(0).adjusted(0, 42, 0, -10), {tr("Maximum"), QFont::Normal, ink::muted, 7});
    m_painter.fillRect(halves.at(1).adjusted(1, 1, -1, -1), Qt::white);
    //: Current hit points.
    drawCaptionedBox(m_painter, halves.at(1), tr("Current"));
}

void SheetHead::paintDeathSaves(const QRectF &box)
{
    constexpr int savesToDecide = 3;
    QRectF line = drawCaptionedBox(m_painter, box, tr("Death saves"));
    line.setHeight(line.height() / 2);
    for (const QString &label : {tr("Successes"), tr("Failures")}) {
        drawFitted(m_painter, line.adjusted(2, 0, -32, 0), {label, QFont::Normal, ink::muted, 7}, Qt::AlignLeft);
        drawTickRings(m_painter, line.adjusted(line.width() - 30, 0, 0, 0), savesToDecide);
        line.translate(0, line.height());
    }
}

} // namespace gamenight::character
