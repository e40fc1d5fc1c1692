#include "character/report/spell_cards.h"

#include "character/model/homebrew.h"
#include "character/report/column_flow.h"
#include "character/report/emblem.h"
#include "character/report/wording.h"
#include "common/model/strings.h"

namespace gamenight::character {

namespace {

class SpellCards
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SpellCards)

public:
    SpellCards(Pages &pages, const Character &character)
        : m_pages(pages)
        , m_character(character)
        , m_sheet(deriveSheet(character, rulesFor(character, QLocale())))
    {
    }

    void paint()
    {
        m_pages.painter().setRenderHint(QPainter::Antialiasing);
        for (const SpellLine &line : m_sheet.spells) {
            QString rest = paintCard(line, Wording::spellEffect(line.spell), true);
            while (!rest.isEmpty()) {
                rest = paintCard(line, rest, false);
            }
        }
    }

private:
    static constexpr int across = 3;
    static constexpr qreal padding = 8;
    static constexpr qreal titleHeight = 24;

    QRectF nextCard()
    {
        if (m_count == across * across) {
            m_pages.newPage();
            m_count = 0;
        }
        const QSizeF size = m_pages.size() / across;
        const int row = m_count / across;
        const int column = m_count++ % across;
        return QRectF({column * size.width(), row * size.height()}, size).adjusted(3, 3, -3, -3);
    }

    /// Returns what did not fit of the text.
    QString paintCard(const SpellLine &line, const QString &text, bool isFirst)
    {
        QPainter &painter = m_pages.painter();
        const Spell &spell = line.spell;
        const QRectF card = nextCard();
        painter.setPen(QPen(ink::accent, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(card, 7, 7);
        QRectF room = card.adjusted(padding, titleHeight + 5, -padding, -20);
        painter.drawLine(QLineF(card.left(), card.top() + titleHeight, card.right(), card.top() + titleHeight));
        drawFitted(painter, {room.left(), card.top(), room.width(), titleHeight},
                   {spell.nameText(), QFont::Bold, ink::accent, 13});
        const QRectF foot(room.left(), room.bottom() + 2, room.width(), 14);
        paintEmblem(painter, {foot.right() - 14, foot.top(), 14, 14}, m_character.classId());
        drawFitted(painter, foot.adjusted(0, 0, -16, 0), {Wording::name(m_character), QFont::Normal, ink::muted, 7},
                   Qt::AlignLeft);

        const QList<Run> facts{{Wording::joined({spell.levelText(), spell.schoolText()}), QFont::Bold, ink::text, 9},
                               {Wording::spellMeasures(spell), QFont::Normal, ink::muted, 9},
                               {Wording::spellRolls(line, m_sheet), QFont::Bold, ink::accent, 11}};
        for (Run fact : isFirst ? facts : QList<Run>{{tr("(continued)"), QFont::Normal, ink::muted}}) {
            // A homebrew spell may say anything here, and must leave the text some room.
            fact.text.truncate(160);
            drawParagraph(painter, room, {fact});
            room.setTop(room.top() + paragraphHeight({fact}, room.width()) + 4);
        }
        Run body{text, QFont::Normal, ink::text, 12};
        const auto overflows = [&] { return paragraphHeight({body}, room.width()) > room.height(); };
        body.text.truncate(2000);
        while (body.points > 7 && overflows()) {
            --body.points;
        }
        while (body.text.size() > 1 && overflows()) {
            const qsizetype most = body.text.size() * 9 / 10;
            body.text.truncate(body.text.lastIndexOf(u' ', most) > 0 ? body.text.lastIndexOf(u' ', most) : most);
        }
        drawParagraph(painter, room, {body});
        return text.mid(body.text.size()).trimmed();
    }

    Pages &m_pages;
    const Character &m_character;
    const Sheet m_sheet;
    /// On this page.
    int m_count = 0;
};

} // namespace

Report spellCardsReport(const Character &character)
{
    return {SpellCards::tr("Spell cards of %1").arg(Wording::name(character)), QPageLayout::Portrait,
            [character](Pages &pages) { SpellCards(pages, character).paint(); }};
}

} // namespace gamenight::character
