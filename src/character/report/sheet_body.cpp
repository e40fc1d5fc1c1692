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
constexpr qreal entryGap = 3;
constexpr qreal pencilLine = 16;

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
    constexpr qreal aroundTheList = coinBoxHeight + 42;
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
    paintFeatures();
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
        const QRectF row = m_flow.take(11.5);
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
        if (!item.summary.isEmpty()) {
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
}

void SheetBody::paintAttacks()
{
    const int count = m_sheet.attacksPerAction.value;
    m_flow.heading(tr("Attacks"),
                   count > 1 ? tr("%1 attacks with the Attack action").arg(Wording::number(m_sheet.attacksPerAction))
                             : QString());
    for (const AttackLine &attack : m_sheet.attacks) {
        paintAttack(attack);
    }
    for (const QString &warning : m_sheet.warnings) {
        writeEntry({{warning, QFont::Bold, ink::accent}});
    }
}

void SheetBody::paintAttack(const AttackLine &attack)
{
    const Paragraph name{{attack.name, QFont::Bold, ink::text, 9}};
    const Paragraph notes{{attack.notes, QFont::Normal, ink::muted, 7}};
    const QList<qreal> shares{4, 2.2, 3.4};
    QPainter &painter = m_flow.painter();

    const QList<QRectF> cells = splitRow(m_flow.keepTogether({name, name, notes}), shares);
    const auto firstLine = [](const QRectF &cell) { return QRectF(cell.left(), cell.top(), cell.width(), 11.5); };
    //: %1 is an attack bonus, such as +5.
    const QString toHit = attack.save ? Wording::toHit(attack) : tr("%1 to hit").arg(Wording::toHit(attack));
    drawFitted(painter, firstLine(cells.at(1)), {toHit, QFont::Bold, ink::accent, 9}, Qt::AlignLeft);
    drawFitted(painter, firstLine(cells.at(2)), {Wording::damage(attack), QFont::Normal, ink::text, 9}, Qt::AlignLeft);
    m_flow.write(name, QMarginsF(0, 0, m_flow.width() - cells.at(0).width(), 0));
    m_flow.write(notes);

    const QRectF gap = m_flow.need(0);
    painter.setPen(QPen(ink::rule, 0.4));
    painter.drawLine(gap.topLeft() + QPointF(0, 1.5), gap.topRight() + QPointF(0, 1.5));
    m_flow.skip(3.5);
}

void SheetBody::paintFeatures()
{
    QStringList sources;
    for (const FeatureLine &feature : m_sheet.features) {
        sources.append(feature.source);
    }
    sources.removeDuplicates();
    if (!sources.isEmpty()) {
        m_flow.heading(tr("Features"));
    }
    for (const QString &source : std::as_const(sources)) {
        m_flow.skip(source == sources.constFirst() ? 0 : entryGap);
        m_flow.need(50);
        writeEntry({{source.toUpper(), QFont::Bold, ink::muted, 7}});
        for (const FeatureLine &feature : m_sheet.features) {
            if (feature.source == source) {
                paintFeature(feature);
            }
        }
    }
}

void SheetBody::paintFeature(const FeatureLine &feature)
{
    const Paragraph text{
        {feature.name + ". "_L1, QFont::Bold}, {feature.summary + u' '}, {feature.detail, QFont::Bold, ink::accent}};
    constexpr int mostRings = 6;
    int uses = 0;
    for (const NamedNumber &figure : feature.numbers) {
        const NumberKey::Kind kind = figure.number.key.kind();
        uses = kind == NumberKey::Kind::Uses || kind == NumberKey::Kind::Points ? figure.number.value : uses;
    }
    // More than a few are counted down in a box.
    const qreal tally = uses > 0 ? std::min(uses, mostRings) * tickRingStep + 2 : 0;
    const QRectF start = m_flow.keepTogether({text}, tally);
    const QRectF corner(start.right() - tally, start.top(), tally, 10);
    if (uses > mostRings) {
        m_flow.painter().setPen(QPen(ink::muted, 0.7));
        m_flow.painter().setBrush(Qt::NoBrush);
        m_flow.painter().drawRoundedRect(corner.adjusted(6, 0, -1, 1), 3, 3);
    } else {
        drawTickRings(m_flow.painter(), corner, uses);
    }
    m_flow.write(text, QMarginsF(0, 0, tally, 0));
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
