#include "dice/model/notation/pasted.h"

#include "common/model/strings.h"
#include "dice/model/dice_error.h"
#include "dice/model/dice_limits.h"

#include <QRegularExpression>

namespace gamenight::dice {
namespace {

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

class PastedReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::PastedReader)

public:
    explicit PastedReader(const QString &text) { m_pasted.dice = text; }

    Pasted read()
    {
        static const QRegularExpression opening =
            caseless(uR"(^[\s\p{Cf}`]*(?:[/!](?:gmroll|roll|[bg]?r)(?!\p{L}{2}))?\s*(?:(\p{L}[\p{L}\s]+):(?!=))?)"_s);
        static const QRegularExpression piece =
            caseless(uR"((?<remark>#|//(?!\s*[\d(]))|\[\[|\]\]|\[(?<tag>[^\[\]]*)\]|`|\.\s*$|)"
                     uR"((?<verb>drop|keep)\s+(?:the\s+)?(?<end>low|high)est|(?<word>\p{L}+(?:['’-]\p{L}{2,})*))"_s);
        const QString typed = m_pasted.dice;
        const QRegularExpressionMatch start = opening.match(typed);
        addLabel(start.captured(1));
        replace(start, {});
        for (auto pieces = piece.globalMatch(typed, start.capturedEnd()); pieces.hasNext() && !m_ended;) {
            readPiece(pieces.next());
        }
        if (m_advantage != m_disadvantage) {
            m_pasted.edge = m_advantage ? Edge::Advantage : Edge::Disadvantage;
        }
        return m_pasted;
    }

private:
    void readPiece(const QRegularExpressionMatch &match)
    {
        static const QRegularExpression anyDice = caseless(uR"(d\s*[\d%f(])"_s);
        const qsizetype start = match.capturedStart();
        const QString found = match.captured();
        if (match.hasCaptured(u"word")) {
            readWord(match);
        } else if (match.hasCaptured(u"verb")) {
            replace(match, found.left(1) + match.captured(u"end").left(1));
        } else if (match.hasCaptured(u"remark")) {
            // Before any dice, "6 # 4d6" is another language's way to repeat them.
            m_ended = m_pasted.dice.left(start).contains(anyDice);
            if (m_ended) {
                addLabel(m_pasted.dice.mid(match.capturedEnd()));
                m_pasted.dice = m_pasted.dice.left(start).leftJustified(m_pasted.dice.size());
            }
        } else if (match.hasCaptured(u"tag")) {
            if (followsValue(start) || before(start).isEmpty()) {
                addLabel(match.captured(u"tag"));
                replace(match, {});
            }
        } else {
            replace(match, found == "[["_L1 ? u"("_s : found == "]]"_L1 ? u")"_s : QString());
        }
    }

    void readWord(const QRegularExpressionMatch &match)
    {
        static const QRegularExpression advantage = caseless(u"^(adv|ad?vantage)$"_s);
        static const QRegularExpression disadvantage = caseless(u"^(dis|disadv|disadvantage|d[eé]savantage)$"_s);
        static const QRegularExpression option =
            caseless(u"^(.|df|r[orl]|p[hl]|min?|max?|c[sf]|s[ad]|d?f?([kd][hl])+)$"_s);
        static const QRegularExpression order = caseless(
            u"^(drop|keep|re-?roll|explod|highest$|lowest$|best$|worst$|half$|halve|doubl|twice$|times$|two$|three$|"
            u"crit$|maximi|min$|max$|mod$|moitié$|fois$|relanc|gard(er|ez)$|meilleur|pires?$)"_s);
        const QString word = match.captured().toLower();
        const qsizetype start = match.capturedStart();
        const qsizetype end = match.capturedEnd();
        const QString &text = m_pasted.dice;
        if (end < text.size() && (text[end].isDigit() || text[end] == u'(')) {
            return;
        }
        if (const bool better = word.contains(advantage); better || word.contains(disadvantage)) {
            (better ? m_advantage : m_disadvantage) = true;
            m_pasted.edgePosition = static_cast<int>(start);
            replace(match, before(start).isEmpty() && text.mid(end).trimmed().isEmpty() ? u"d20"_s : QString());
            return;
        }
        const bool continues = m_labelEnd > 0 && text.mid(m_labelEnd, start - m_labelEnd).trimmed().isEmpty();
        if (!followsValue(start) || !text[start - 1].isSpace() || word == u'x' ||
            (!continues && word.contains(option))) {
            return;
        }
        if (word == "plus"_L1 || word == "minus"_L1 || word == "moins"_L1) {
            replace(match, word == "plus"_L1 ? u"+"_s : u"-"_s);
            return;
        }
        if (word.contains(order)) {
            throw DiceError(static_cast<int>(start),
                            tr("“%1” would not change the roll. Write it in signs, as in “4d6kh3”, “2d6ro1” or "
                               "“8d6/2”, or put # before a remark.")
                                .arg(match.captured()));
        }
        addLabel(continues ? QString(m_pasted.labels.takeLast() + u' ' + match.captured()) : match.captured());
        m_labelEnd = end;
        replace(match, {});
    }

    [[nodiscard]] QStringView before(qsizetype position) const
    {
        return QStringView(m_pasted.dice).first(position).trimmed();
    }

    /// Anywhere else a word stands for a number that we do not know, as in "1d20 + str + 2".
    [[nodiscard]] bool followsValue(qsizetype position) const
    {
        const QStringView left = before(position);
        return !left.isEmpty() && (left.back().isLetterOrNumber() || QStringView(u"%!)}").contains(left.back()));
    }

    void replace(const QRegularExpressionMatch &match, const QString &text)
    {
        m_pasted.dice.replace(match.capturedStart(), match.capturedLength(),
                              text.leftJustified(match.capturedLength()));
    }

    void addLabel(const QString &label)
    {
        static const QRegularExpression unseen(uR"([\p{Cc}\p{Cf}`])"_s);
        if (const QString shown = label.simplified().remove(unseen); !shown.isEmpty()) {
            m_pasted.labels << shown;
        }
    }

    Pasted m_pasted;
    qsizetype m_labelEnd = 0;
    bool m_advantage = false;
    bool m_disadvantage = false;
    bool m_ended = false;
};

} // namespace

Pasted readPasted(const QString &text)
{
    // The scanner refuses a longer one.
    return text.size() > limits::length ? Pasted{text, {}} : PastedReader(text).read();
}

} // namespace gamenight::dice
