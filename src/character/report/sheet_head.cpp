#include "character/report/sheet_head.h"

#include "character/report/column_flow.h"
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
    paintVitals(nextRow(vitalBoxHeight));
    paintHealth(nextRow(vitalBoxHeight));
    return top + 2 * headRowGap;
}

qreal SheetHead::paintIdentity(qreal width)
{
    const QImage portrait = decodePortrait(m_character.details().portrait);
    qreal left = 0;
    if (!portrait.isNull()) {
        paintPortrait(m_painter, {0, 0, printedPortraitSide, printedPortraitSide}, portrait);
        left = printedPortraitSide + 12;
    }
    const qreal room = width - left;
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
    return std::max(top, portrait.isNull() ? 0 : printedPortraitSide) + 2;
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

void SheetHead::paintVitals(const QRectF &row)
{
    const QList<Wording::Vital> vitals = Wording::vitals(m_sheet);
    const QList<QRectF> boxes = splitRow(row, QList<qreal>(vitals.size() + 1, 1));
    for (qsizetype index = 0; index < vitals.size(); ++index) {
        const Wording::Vital &vital = vitals.at(index);
        drawValueBox(m_painter, boxes.at(index), vital.label, Wording::number(vital.number, vital.unit));
    }
    drawTickRings(m_painter, drawCaptionedBox(m_painter, boxes.constLast(), tr("Inspiration")), 1);
}

void SheetHead::paintHealth(const QRectF &row)
{
    const QList<QRectF> boxes = splitRow(row, QList<qreal>(allAbilities.size(), 1));
    drawValueBox(m_painter, boxes.at(0), tr("Hit points"), Wording::number(m_sheet.hitPoints));
    drawCaptionedBox(m_painter, boxes.at(1).united(boxes.at(2)), tr("Current hit points"));
    //: Temporary hit points.
    drawCaptionedBox(m_painter, boxes.at(3), tr("Temporary"));
    const QRectF dice = drawCaptionedBox(m_painter, boxes.at(4), tr("Hit dice"));
    // The rest of the box is for counting those spent.
    drawFitted(m_painter, dice.adjusted(3, 0, -dice.width() / 2, 0),
               {Wording::hitDice(m_sheet), QFont::Bold, ink::text, 12}, Qt::AlignLeft);
    paintDeathSaves(boxes.at(5));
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
