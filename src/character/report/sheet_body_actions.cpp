#include "character/report/ornaments.h"
#include "character/report/sheet_body.h"
#include "character/report/turn_summary.h"
#include "common/model/strings.h"

// The sections of SheetBody that say what the character can do.
namespace gamenight::character {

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

void SheetBody::paintTurn()
{
    const QList<TurnSummary> parts = TurnSummary::of(m_sheet);
    if (!parts.isEmpty()) {
        m_flow.heading(tr("On your turn"), tr("Move, one action, perhaps a bonus action"));
    }
    for (const TurnSummary &part : parts) {
        constexpr qreal gutter = 64;
        const QRectF start = m_flow.need(11);
        drawFitted(m_flow.painter(), {start.left(), start.top(), gutter - 4, 11},
                   {part.title, QFont::Bold, ink::accent}, Qt::AlignLeft);
        for (const Fact &thing : part.things) {
            m_flow.write({{thing.label + "  "_L1, QFont::Bold}, {thing.text}}, QMarginsF(gutter, 0, 0, 0));
        }
        m_flow.skip(entryGap);
    }
}

void SheetBody::paintBeasts()
{
    if (!m_sheet.beasts.isEmpty()) {
        m_flow.heading(tr("Beasts"), {}, 70);
    }
    for (const Beast &beast : m_sheet.beasts) {
        const Paragraph title{{beast.name + "  "_L1, QFont::Bold, ink::text, 9},
                              {beast.headline(), QFont::Bold, ink::accent}};
        const Paragraph block{{beast.lines(QLocale()).join(u'\n')}};
        m_flow.keepTogether({title, block});
        m_flow.write(title);
        m_flow.write(block);
        m_flow.skip(2 * entryGap);
    }
}

void SheetBody::paintFeatures()
{
    QStringList sources;
    for (const FeatureLine &feature : m_sheet.features) {
        sources.append(feature.source);
    }
    sources.removeDuplicates();
    if (!sources.isEmpty()) {
        m_flow.heading(tr("Features"), {}, 33);
    }
    for (const QString &source : std::as_const(sources)) {
        m_flow.skip(source == sources.constFirst() ? 0 : entryGap);
        m_flow.need(32);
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

} // namespace gamenight::character
