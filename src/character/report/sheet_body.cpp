#include "character/report/sheet_body.h"

#include "character/report/ornaments.h"
#include "character/report/spell_page.h"
#include "character/report/wording.h"
#include "common/model/strings.h"

#include <QLocale>

#include <cmath>

namespace gamenight::character {

namespace {

constexpr qreal coinBoxHeight = 30;
constexpr qreal pencilLine = 16;
constexpr qreal attunementLine = 11;
constexpr int mostAttunementLines = 10;

Paragraph factParagraph(const Fact &fact)
{
    return {{Wording::line({fact.label, {}}), QFont::Bold}, {fact.text}};
}

} // namespace

SheetBody::SheetBody(ColumnFlow &flow, const Character &character, const Sheet &sheet)
    : m_flow(flow)
    , m_character(character)
    , m_sheet(sheet)
{
}

void SheetBody::paint(qreal top)
{
    m_flow.startColumns(top, 0.33);
    paintSkills();
    paintTraining();
    // A long list waits until after the features, so that the attacks stay on the first page.
    const qreal aroundTheList = coinBoxHeight + 52 + attunementLine * m_sheet.attunementLimit.value;
    const bool gearFits = fitsHere({gear()}, aroundTheList);
    if (gearFits) {
        paintEquipment();
    }
    const bool remarksFit = gearFits && fitsHere(gearRemarks(), 0);
    if (remarksFit) {
        writeEntries(gearRemarks());
    }
    if (m_flow.isInFirstColumn()) {
        m_flow.nextColumn();
    }
    paintAttacks();
    paintTurn();
    paintFeatures();
    paintBeasts();
    if (!gearFits) {
        paintEquipment();
    } else if (!remarksFit) {
        m_flow.heading(tr("Items"));
    }
    if (!remarksFit) {
        writeEntries(gearRemarks());
    }
    paintNotes();
}

void SheetBody::paintSkills()
{
    m_flow.heading(tr("Skills"));
    QPainter &painter = m_flow.painter();
    for (const SkillLine &skill : m_sheet.skills) {
        const QRectF row = m_flow.take(11);
        const QFont::Weight weight = skill.training >= Training::Proficient ? QFont::Bold : QFont::Normal;
        drawTrainingMark(painter, {row.left() + 4.5, row.center().y()}, 2.6, skill.training, ink::accent);
        drawFitted(painter, row.adjusted(13, 0, -46, 0), {skill.name, weight}, Qt::AlignLeft);
        drawFitted(painter, row.adjusted(row.width() - 44, 0, -24, 0),
                   {abilityShortName(skill.ability), QFont::Normal, ink::muted, 7}, Qt::AlignLeft);
        drawFitted(painter, row.adjusted(row.width() - 24, 0, 0, 0),
                   {Wording::number(skill.bonus, Wording::Unit::Bonus), weight, ink::text, 9}, Qt::AlignRight);
    }
}

void SheetBody::paintTraining()
{
    QList<Fact> facts;
    for (const NamedNumber &sense : m_sheet.sensesAndSpeeds) {
        facts.append({sense.name, Wording::number(sense.number, Wording::Unit::Distance)});
    }
    facts += Wording::training(m_sheet);
    if (!facts.isEmpty()) {
        m_flow.heading(tr("Senses and training"));
    }
    for (const Fact &fact : std::as_const(facts)) {
        writeEntry(factParagraph(fact));
    }
}

Paragraph SheetBody::gear() const
{
    Paragraph list;

    for (const ItemLine &item : m_sheet.items) {
        if (!list.isEmpty()) {
            list.append({u", "_s});
        }
        list.append({Wording::item(item), item.equipped && item.wearable ? QFont::Bold : QFont::Normal});
    }
    return list;
}

QList<Paragraph> SheetBody::gearRemarks() const
{
    QList<Paragraph> remarks;
    for (const ItemLine &item : m_sheet.items) {
        // A magic item that is in use has its text among the features.
        if (!item.summary.isEmpty() && std::ranges::count(m_sheet.features, item.summary, &FeatureLine::summary) == 0) {
            remarks.append({{Wording::line({item.name, item.summary}), QFont::Normal, ink::muted, 7}});
        }
    }
    return remarks;
}

void SheetBody::paintEquipment()
{
    m_flow.heading(tr("Equipment"), {}, coinBoxHeight);
    const QList<QRectF> boxes = splitRow(m_flow.take(coinBoxHeight), QList<qreal>(allCoins.size(), 1));
    for (const Coin coin : allCoins) {
        const int count = m_sheet.inventory.coins(coin);
        const QRectF inside = drawCaptionedBox(m_flow.painter(), boxes.at(static_cast<int>(coin)), coinShortName(coin));
        drawFitted(m_flow.painter(), inside,
                   {count == 0 ? QString() : QLocale().toString(count), QFont::Bold, ink::text, 9});
    }
    m_flow.skip(5);
    writeEntry(gear());
    const QString capacity = tr("Can carry %1").arg(Wording::number(m_sheet.carryingCapacity, Wording::Unit::Weight));
    writeEntry({{Wording::joined({Wording::load(m_sheet), capacity}), QFont::Normal, ink::muted, 7}});
    paintAttunement();
}

void SheetBody::paintAttunement()
{
    QStringList attuned;
    for (const ItemLine &item : m_sheet.items) {
        attuned += item.attuned ? QStringList(item.name) : QStringList();
    }
    const int lines = std::clamp(m_sheet.attunementLimit.value, 0, mostAttunementLines);
    m_flow.need(10 + lines * attunementLine);
    m_flow.write({{tr("Attuned items"), QFont::Bold, ink::muted, 7}});
    QPainter &painter = m_flow.painter();
    for (int index = 0; index < lines; ++index) {
        const QRectF row = m_flow.take(attunementLine);
        drawTrainingMark(painter, {row.left() + 4.5, row.center().y()}, 2.6,
                         index < attuned.size() ? Training::Proficient : Training::None, ink::accent);
        drawFitted(painter, row.adjusted(13, 0, 0, 0), {attuned.value(index)}, Qt::AlignLeft);
        painter.setPen(QPen(ink::rule, 0.4));
        painter.drawLine(row.bottomLeft() + QPointF(13, 0), row.bottomRight());
    }
    m_flow.skip(entryGap);
}

void SheetBody::paintNotes()
{
    QStringList open;
    for (const Choice &choice : m_sheet.openChoices()) {
        open.append(choice.title);
    }
    const QString notes = m_character.details().notes.trimmed();
    const bool spellsFollowHere = SpellPage::isNeeded(m_sheet) && m_flow.spareTop();
    if (open.isEmpty() && notes.isEmpty() && (spellsFollowHere || m_flow.heightLeft() < 5 * pencilLine)) {
        return;
    }
    m_flow.heading(tr("Notes"));
    if (!open.isEmpty()) {
        writeEntry(factParagraph({tr("Still to choose"), open.join(", "_L1)}));
    }
    for (const QString &line : notes.split(u'\n', Qt::SkipEmptyParts)) {
        writeEntry({{line}});
    }
    if (!spellsFollowHere) {
        ruleColumn();
        if (!m_flow.isInLastColumn()) {
            m_flow.nextColumn();
            ruleColumn();
        }
    }
}

void SheetBody::ruleColumn()
{
    // Counted from the foot of the page, so that the lines of both columns are level.
    m_flow.skip(std::fmod(m_flow.heightLeft() - 1, pencilLine));
    m_flow.painter().setPen(QPen(ink::rule, 0.4));
    while (m_flow.heightLeft() > pencilLine) {
        const QRectF line = m_flow.take(pencilLine);
        m_flow.painter().drawLine(line.bottomLeft(), line.bottomRight());
    }
}

bool SheetBody::fitsHere(const QList<Paragraph> &entries, qreal extraHeight) const
{
    qreal height = extraHeight;
    for (const Paragraph &entry : entries) {
        height += paragraphHeight(entry, m_flow.width()) + entryGap;
    }
    return height <= m_flow.heightLeft();
}

void SheetBody::writeEntries(const QList<Paragraph> &entries)
{
    for (const Paragraph &entry : entries) {
        writeEntry(entry);
    }
}

void SheetBody::writeEntry(const Paragraph &paragraph)
{
    m_flow.keepTogether({paragraph});
    m_flow.write(paragraph);
    m_flow.skip(entryGap);
}

} // namespace gamenight::character
