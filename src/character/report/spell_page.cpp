#include "character/report/spell_page.h"

#include "character/report/ornaments.h"
#include "character/report/wording.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

SpellPage::SpellPage(ColumnFlow &flow, const Sheet &sheet)
    : m_flow(flow)
    , m_sheet(sheet)
{
}

void SpellPage::paint()
{
    qreal top = m_flow.spareTop().value_or(0);
    if (top == 0) {
        m_flow.newPage();
    }
    const auto nextRow = [&](qreal height) {
        const QRectF row(0.5, top, m_flow.body().width() - 1, height);
        top += height + 6;
        return row;
    };
    const QRectF title = nextRow(22);
    drawFitted(m_flow.painter(), title, {tr("Spells"), QFont::Bold, ink::accent, 18}, Qt::AlignLeft);
    const bool hasPlainSlots =
        std::ranges::any_of(m_sheet.spellSlots, [](const Number &count) { return count.value > 0; });
    const bool hasSlots = hasPlainSlots || m_sheet.pactSlots;
    const QString recovery = !m_sheet.pactSlots ? tr("Slots return after a long rest.")
                             : hasPlainSlots    ? tr("Pact slots return after any rest, the others after a long one.")
                                                : tr("Slots return after a short or long rest.");
    drawFitted(m_flow.painter(), title.adjusted(title.width() / 7, 4, 0, 0),
               {tr("A filled dot marks a spell that is ready to cast.") + (hasSlots ? u' ' + recovery : QString()),
                QFont::Normal, ink::muted},
               Qt::AlignRight);
    for (const Casting &casting : m_sheet.castings) {
        paintCasting(nextRow(40), casting);
    }
    if (hasSlots) {
        paintSlots(nextRow(44));
    }

    m_flow.startColumns(top + 4);
    int level = -1;
    for (const SpellLine &line : m_sheet.spells) {
        if (line.spell.level != level) {
            level = line.spell.level;
            m_flow.heading(Wording::spellLevel(level), {}, 70);
        }
        paintSpell(line);
    }
}

void SpellPage::paintCasting(const QRectF &row, const Casting &casting)
{
    const QList<QRectF> boxes = splitRow(row, {1, 1, 1});
    QPainter &painter = m_flow.painter();
    drawValueBox(painter, boxes.at(0), casting.source, abilityName(casting.ability));
    drawValueBox(painter, boxes.at(1), tr("Spell save DC"), Wording::number(casting.saveDc));
    drawValueBox(painter, boxes.at(2), tr("Spell attack"), Wording::number(casting.attackBonus, Wording::Unit::Bonus));
}

void SpellPage::paintSlots(const QRectF &row)
{
    const QList<QRectF> boxes = splitRow(row, QList<qreal>{1.8} + QList<qreal>(spellLevels, 1));
    if (m_sheet.pactSlots) {
        paintSlotBox(boxes.constFirst(), tr("Pact, level %1").arg(m_sheet.pactSlots->level), m_sheet.pactSlots->count);
    } else {
        const Paragraph title{{tr("Spell slots"), QFont::Bold, ink::accent, 9}};
        const qreal spare = row.height() - paragraphHeight(title, boxes.constFirst().width());
        drawParagraph(m_flow.painter(), boxes.constFirst().translated(0, spare / 2), title);
    }
    int level = 0;
    for (const Number &count : m_sheet.spellSlots) {
        ++level;
        paintSlotBox(boxes.at(level), Wording::spellLevel(level), count);
    }
}

void SpellPage::paintSlotBox(const QRectF &box, const QString &caption, const Number &count)
{
    QPainter &painter = m_flow.painter();
    const QRectF inside = drawCaptionedBox(painter, box, caption, count.value > 0);
    if (count.value > 0) {
        drawFitted(painter, inside.adjusted(0, 0, 0, -inside.height() / 2),
                   {Wording::number(count), QFont::Bold, ink::text, 12});
        drawTickRings(painter, inside.adjusted(0, inside.height() / 2, 0, 0), count.value);
    }
}

void SpellPage::paintSpell(const SpellLine &line)
{
    constexpr qreal indent = 11;
    const Spell &spell = line.spell;
    const QString origin =
        Wording::joined({spell.schoolText(), line.status == SpellStatus::Granted ? line.source : QString()});
    const QList<Paragraph> paragraphs{
        {{spell.nameText() + "  "_L1, QFont::Bold, ink::text, 9}, {origin, QFont::Normal, ink::muted, 7}},
        {{Wording::spellMeasures(spell), QFont::Normal, ink::muted, 7}},
        {{Wording::spellRolls(line, m_sheet), QFont::Bold, ink::accent}},
        {{Wording::spellEffect(spell)}}};

    const QRectF start = m_flow.keepTogether(paragraphs, indent);
    drawTrainingMark(m_flow.painter(), start.topLeft() + QPointF(3.5, 5.8), 2.8,
                     line.status == SpellStatus::InBook ? Training::None : Training::Proficient, ink::accent);
    for (const Paragraph &paragraph : paragraphs) {
        m_flow.write(paragraph, QMarginsF(indent, 0, 0, 0));
    }
    m_flow.skip(4);
}

} // namespace gamenight::character
