#include "dice/model/handful.h"

#include "common/model/strings.h"
#include "dice/model/dice_error.h"
#include "dice/model/notation/parser.h"

#include <QRegularExpression>

namespace gamenight::dice {
namespace {

constexpr int edgeSides = 20;

/// The text with what its brackets hold left out.
QString outsideBrackets(const QString &text)
{
    QString outside;
    int depth = 0;
    for (const QChar character : text) {
        depth -= character == u')' ? 1 : 0;
        if (depth == 0) {
            outside += character;
        }
        depth += character == u'(' ? 1 : 0;
    }
    return outside;
}

/// Cuts the text at each + and - that the parser found outside any brackets.
QStringList termsOf(const QString &text, Notation notation)
{
    Expression expression;
    try {
        expression = parse(text, notation);
    } catch (const DiceError &) {
        return {};
    }
    if (notation == Notation::Troll) {
        // Nothing can be added to a pool, nor after a comment.
        if (expression.root.size != 1 || text.contains(u'\\')) {
            return {};
        }
        // These would draw in whatever is added after them, and two minus signs that meet are another operator.
        static const QRegularExpression loose(uR"([;&@U]|\.\.|-\s*-|else|while|until|do|drop|keep|pick)"_s);
        if (outsideBrackets(text).contains(loose)) {
            return {u"+(%1)"_s.arg(text.trimmed())};
        }
    }
    QStringList terms;
    QString rest = text;
    for (const Node *node = &expression.root; node->op == Op::Add || node->op == Op::Subtract;
         node = &node->operand(0)) {
        const QString before = rest.left(node->position);
        if (before.count(u'(') != before.count(u')')) {
            break;
        }
        terms.prepend((node->op == Op::Add ? u'+' : u'-') + rest.mid(node->position + 1).trimmed());
        rest = before;
    }
    terms.prepend(u'+' + rest.trimmed());
    return terms;
}

QString withoutSpaces(QString term)
{
    return term.remove(u' ').toLower();
}

/// How many plain dice of so many sides a term adds.
std::optional<qint64> plainCount(const QString &term, int sides)
{
    static const QRegularExpression plain(uR"(^\+(?:sum)?([0-9]*)d([0-9]+)$)"_s);
    const QRegularExpressionMatch match = plain.match(withoutSpaces(term));
    if (!match.hasMatch() || match.captured(2).toInt() != sides) {
        return std::nullopt;
    }
    return match.captured(1).isEmpty() ? 1 : match.captured(1).toLongLong();
}

} // namespace

Handful::Handful(const QString &text, Notation notation)
    : m_notation(notation)
{
    for (const QString &term : termsOf(text, notation)) {
        bool isNumber = false;
        const qint64 number = term.mid(1).toLongLong(&isNumber);
        if (isNumber) {
            m_modifier += term.startsWith(u'-') ? -number : number;
        } else {
            m_terms << term;
        }
    }
}

void Handful::addDie(int sides)
{
    for (QString &term : m_terms) {
        if (const auto count = plainCount(term, sides)) {
            term = diceTerm(*count + 1, sides);
            return;
        }
    }
    m_terms << diceTerm(1, sides);
}

Edge Handful::edge() const
{
    const auto found = findD20();
    return found ? found->second : Edge::None;
}

void Handful::setEdge(Edge edge)
{
    if (const auto found = findD20()) {
        m_terms[found->first] = edgeTerm(edge);
    } else if (edge != Edge::None) {
        m_terms.prepend(edgeTerm(edge));
    }
}

void Handful::addEdge(Edge edge)
{
    if (const auto found = findD20(); found && edge != Edge::None && edge != found->second) {
        setEdge(found->second == Edge::None ? edge : Edge::None);
    }
}

QString Handful::text() const
{
    QStringList terms = m_terms;
    if (!terms.isEmpty() && terms.front().startsWith(u'-')) {
        // A minus that comes first would bind to the dice alone, and -d6/2 rounds the other way from 0-d6/2.
        terms.prepend(QString::number(m_modifier));
    } else if (m_modifier != 0) {
        terms << (m_modifier > 0 ? u"+"_s : QString()) + QString::number(m_modifier);
    }
    const QString all = terms.join(QString());
    return all.startsWith(u'+') ? all.mid(1) : all;
}

QString Handful::diceTerm(qint64 count, int sides) const
{
    if (count == 1) {
        return u"+d%1"_s.arg(sides);
    }
    return (m_notation == Notation::Troll ? u"+sum %1d%2"_s : u"+%1d%2"_s).arg(count).arg(sides);
}

QString Handful::edgeTerm(Edge edge) const
{
    if (edge == Edge::None) {
        return diceTerm(1, edgeSides);
    }
    if (m_notation == Notation::Troll) {
        return edge == Edge::Advantage ? u"+max 2d20"_s : u"+min 2d20"_s;
    }
    return edge == Edge::Advantage ? u"+2d20kh1"_s : u"+2d20kl1"_s;
}

std::optional<std::pair<qsizetype, Edge>> Handful::findD20() const
{
    static const QRegularExpression best(uR"(^\+(2d20(kh?|dl)1?|max2d20)$)"_s);
    static const QRegularExpression worst(uR"(^\+(2d20(kl|dh)1?|min2d20)$)"_s);
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        const QString term = withoutSpaces(m_terms[index]);
        if (plainCount(term, edgeSides) == 1) {
            return std::pair(index, Edge::None);
        }
        if (term.contains(best) || term.contains(worst)) {
            return std::pair(index, term.contains(best) ? Edge::Advantage : Edge::Disadvantage);
        }
    }
    return std::nullopt;
}

} // namespace gamenight::dice
