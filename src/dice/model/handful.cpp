#include "dice/model/handful.h"

#include "common/model/strings.h"
#include "dice/model/dice_error.h"
#include "dice/model/notation/parser.h"
#include "dice/model/notation/pasted.h"

#include <QRegularExpression>

namespace gamenight::dice {
namespace {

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
QStringList termsOf(const QString &text, const Node &root, Notation notation)
{
    if (notation == Notation::Troll) {
        // Nothing can be added to a pool, nor after a comment or a declaration.
        if (root.size != 1 || text.contains(u'\\') || text.contains("function"_L1) ||
            text.contains("compositional"_L1)) {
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
    for (const Node *node = &root; node->op == Op::Add || node->op == Op::Subtract; node = &node->operand(0)) {
        const QString before = rest.left(node->position);
        if (before.count(u'(') != before.count(u')') || before.count(u'{') != before.count(u'}')) {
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
    try {
        const Expression expression = parse(text, notation);
        const Pasted pasted = notation == Notation::Table ? readPasted(text) : Pasted{text, {}};
        readTerms(pasted.dice, expression.root);
        addEdge(pasted.edge);
        m_remark = pasted.labels.isEmpty() ? QString() : u" # "_s + pasted.labels.join(u", ");
    } catch (const DiceError &) {
        m_terms.clear();
    }
}

void Handful::readTerms(QString text, const Node &root)
{
    const Node *sum = &root;
    if (m_notation == Notation::Table) {
        if (sum->op == Op::Times) {
            const qsizetype end = text.indexOf(u'x', 0, Qt::CaseInsensitive) + 1;
            m_repeat = text.left(end).trimmed();
            text.replace(0, end, QString(end, u' '));
            sum = &sum->operand(1);
        }
        // Brackets around the whole, as a chat's [[ ]] leave, hide its terms for nothing.
        if (outsideBrackets(text).simplified() == "()"_L1 && !text.contains(u',')) {
            text[text.indexOf(u'(')] = u' ';
            text[text.lastIndexOf(u')')] = u' ';
        }
        if (const QString left = text.left(sum->position);
            sum->op == Op::Compare && left.count(u'(') == left.count(u')') && left.count(u'{') == left.count(u'}')) {
            m_comparison = text.mid(sum->position).trimmed();
            text = left;
            sum = &sum->operand(0);
        }
    }
    for (const QString &term : termsOf(text, *sum, m_notation)) {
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

bool Handful::hasD20() const
{
    return findD20().has_value();
}

Edge Handful::edge() const
{
    const auto found = findD20();
    return found ? found->edge : Edge::None;
}

void Handful::setEdge(Edge edge)
{
    if (const auto found = findD20()) {
        m_terms[found->index] = edgeTerm(edge, found->options);
    } else if (edge != Edge::None) {
        m_terms.prepend(edgeTerm(edge, {}));
    }
}

void Handful::addEdge(Edge edge)
{
    if (const auto found = findD20(); found && edge != Edge::None && edge != found->edge) {
        setEdge(found->edge == Edge::None ? edge : Edge::None);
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
    QString all = terms.join(QString());
    all.remove(0, all.startsWith(u'+') ? 1 : 0);
    // Straight after several dice, a comparison would count them, and after an option it would be part of that.
    static const QRegularExpression endsPlainly(uR"(((^|[-+])([0-9]+|1?d[0-9]+|2d20k[hl]1)|\))$)"_s);
    if (!m_comparison.isEmpty() && (!all.contains(endsPlainly) || m_comparison.startsWith(u'!'))) {
        all = u"(%1)"_s.arg(all.isEmpty() ? u"0"_s : all);
    }
    return m_repeat + all + m_comparison + m_remark;
}

QString Handful::diceTerm(qint64 count, int sides) const
{
    if (count == 1) {
        return u"+d%1"_s.arg(sides);
    }
    return (m_notation == Notation::Troll ? u"+sum %1d%2"_s : u"+%1d%2"_s).arg(count).arg(sides);
}

QString Handful::edgeTerm(Edge edge, const QString &options) const
{
    if (edge == Edge::None) {
        return diceTerm(1, edgeSides) + options;
    }
    if (m_notation == Notation::Troll) {
        return edge == Edge::Advantage ? u"+max 2d20"_s : u"+min 2d20"_s;
    }
    return (edge == Edge::Advantage ? u"+2d20%1kh1"_s : u"+2d20%1kl1"_s).arg(options);
}

std::optional<Handful::D20> Handful::findD20() const
{
    static const QRegularExpression written(
        uR"(^\+(?:sum)?(?<before>max|min)?(?<count>[12]?)d20(?<options>(?:(?:r[orl]?|min?|max?|c[sf])[<>=]*[0-9]+)*))"
        uR"((?:(?<after>k[hl]?|d[hl])1?)?$)"_s);
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        const QRegularExpressionMatch match = written.match(withoutSpaces(m_terms[index]));
        const QString kept = match.captured(u"before") + match.captured(u"after");
        if (!match.hasMatch() || (match.captured(u"count") == u'2') == kept.isEmpty()) {
            continue;
        }
        const bool worse = kept == "min"_L1 || kept == "kl"_L1 || kept == "dh"_L1;
        const Edge edge = worse ? Edge::Disadvantage : Edge::Advantage;
        return D20{index, kept.isEmpty() ? Edge::None : edge, match.captured(u"options")};
    }
    return std::nullopt;
}

} // namespace gamenight::dice
