#include "character/model/schema/formula.h"

#include "character/model/edition.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <vector>

namespace gamenight::character {

struct Formula::Node
{
    enum class Kind { Constant, Modifier, Proficiency, Level, Speed, Sum, Negative, Product, Quotient, Min, Max };

    Kind kind = Kind::Constant;
    int constant = 0;
    Ability ability = Ability::Strength;
    std::vector<Node> operands = {};
};

namespace {

using FormulaNode = Formula::Node;

class FormulaParser
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::FormulaParser)

public:
    explicit FormulaParser(const JsonNode &source)
        : m_source(source)
        , m_text(source.text().toLower())
    {
    }

    FormulaNode parse()
    {
        // It also bounds the depth of the recursion.
        constexpr int maxLength = 100;
        if (m_text.size() > maxLength) {
            m_source.fail(tr("A formula has at most %1 characters.").arg(maxLength));
        }
        FormulaNode root = sum();
        if (!peek().isNull() || m_position < m_text.size()) {
            fail();
        }
        return root;
    }

private:
    using Kind = FormulaNode::Kind;

    FormulaNode sum()
    {
        FormulaNode node{.kind = Kind::Sum};
        do {
            const bool negative = accept(u'-');
            if (!negative) {
                accept(u'+');
            }
            node.operands.push_back(negative ? FormulaNode{.kind = Kind::Negative, .operands = {product()}}
                                             : product());
        } while (peek() == u'+' || peek() == u'-');
        return node;
    }

    FormulaNode product()
    {
        FormulaNode node = factor();
        while (peek() == u'*' || peek() == u'/') {
            const Kind kind = m_text.at(m_position++) == u'*' ? Kind::Product : Kind::Quotient;
            node = FormulaNode{.kind = kind, .operands = {node, factor()}};
        }
        return node;
    }

    FormulaNode factor()
    {
        if (accept(u'(')) {
            return sumBefore(u')');
        }
        const qsizetype start = m_position;
        while (m_position < m_text.size() && m_text.at(m_position).isLetterOrNumber()) {
            ++m_position;
        }
        const QString word = m_text.mid(start, m_position - start);
        if ((word == "min"_L1 || word == "max"_L1) && accept(u'(')) {
            return {.kind = word == "min"_L1 ? Kind::Min : Kind::Max, .operands = {sumBefore(u','), sumBefore(u')')}};
        }
        if (const std::optional<FormulaNode> node = leaf(word)) {
            return *node;
        }
        m_position = start;
        fail();
    }

    static std::optional<FormulaNode> leaf(const QString &word)
    {
        for (const Ability ability : allAbilities) {
            if (word == abilityId(ability).left(3)) {
                return FormulaNode{.kind = Kind::Modifier, .ability = ability};
            }
        }
        for (const auto &[name, kind] : {std::pair("prof"_L1, Kind::Proficiency), std::pair("level"_L1, Kind::Level),
                                         std::pair("speed"_L1, Kind::Speed)}) {
            if (word == name) {
                return FormulaNode{.kind = kind};
            }
        }
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        return isNumber && number <= maxFormulaValue ? std::optional(FormulaNode{.constant = number}) : std::nullopt;
    }

    FormulaNode sumBefore(QChar end)
    {
        FormulaNode node = sum();
        if (!accept(end)) {
            fail();
        }
        return node;
    }

    QChar peek()
    {
        while (m_position < m_text.size() && m_text.at(m_position).isSpace()) {
            ++m_position;
        }
        return m_position < m_text.size() ? m_text.at(m_position) : QChar();
    }

    bool accept(QChar wanted)
    {
        const bool found = peek() == wanted;
        m_position += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void fail() const
    {
        m_source.fail(tr("The formula “%1” cannot be read at character %2. Write it like 10 + dex or max(1, prof / 2).")
                          .arg(m_text, QString::number(m_position + 1)));
    }

    const JsonNode &m_source;
    QString m_text;
    qsizetype m_position = 0;
};

int evaluate(const FormulaNode &node, const FormulaInputs &inputs)
{
    using Kind = FormulaNode::Kind;
    const auto operand = [&](std::size_t index) {
        return std::clamp(evaluate(node.operands.at(index), inputs), -maxFormulaValue, maxFormulaValue);
    };
    switch (node.kind) {
    case Kind::Constant:
        return node.constant;
    case Kind::Modifier:
        return inputs.modifiers[node.ability];
    case Kind::Proficiency:
        return inputs.proficiency;
    case Kind::Level:
        return inputs.level;
    case Kind::Speed:
        return inputs.speed;
    case Kind::Negative:
        return -operand(0);
    case Kind::Product:
        return std::clamp(operand(0) * operand(1), -maxFormulaValue, maxFormulaValue);
    case Kind::Quotient: {
        const int divisor = operand(1);
        return divisor == 0 ? 0 : static_cast<int>(std::floor(static_cast<double>(operand(0)) / divisor));
    }
    case Kind::Min:
        return std::min(operand(0), operand(1));
    case Kind::Max:
        return std::max(operand(0), operand(1));
    case Kind::Sum:
        break;
    }
    int total = 0;
    for (std::size_t index = 0; index < node.operands.size(); ++index) {
        total += operand(index);
    }
    return std::clamp(total, -maxFormulaValue, maxFormulaValue);
}

void collectAbilities(const FormulaNode &node, QList<Ability> &abilities)
{
    if (node.kind == FormulaNode::Kind::Modifier) {
        abilities.append(node.ability);
    }
    for (const FormulaNode &operand : node.operands) {
        collectAbilities(operand, abilities);
    }
}

int levelOfKey(const JsonNode &table, const QString &key)
{
    const int level = key.toInt();
    if (level < 1 || level > maxLevel) {
        table.fail(FormulaParser::tr("“%1” is not a level from 1 to 20.").arg(key));
    }
    return level;
}

template <typename Value>
Value stepAt(const QMap<int, Value> &table, int level)
{
    const auto above = table.upperBound(level);
    return above == table.begin() ? Value() : *std::prev(above);
}

} // namespace

Formula::Formula(int constant)
    : m_constant(constant)
{
}

Formula Formula::read(const JsonNode &node, int fallback)
{
    Formula formula;
    if (node.value().isString()) {
        formula.m_expression = std::make_shared<const Node>(FormulaParser(node).parse());
    } else if (node.value().isObject()) {
        for (const QString &key : node.keys()) {
            formula.m_byLevel.insert(levelOfKey(node, key), node[key].integer(-maxFormulaValue, maxFormulaValue));
        }
    } else {
        formula.m_constant = node.integer(-maxFormulaValue, maxFormulaValue, fallback);
    }
    return formula;
}

int Formula::value(const FormulaInputs &inputs) const
{
    return m_expression ? evaluate(*m_expression, inputs) : m_constant + stepAt(m_byLevel, inputs.level);
}

QList<Formula::Term> Formula::terms(const FormulaInputs &inputs) const
{
    if (!m_expression) {
        return {Term{.value = value(inputs)}};
    }
    QList<Term> terms;
    for (const Node &addend : m_expression->operands) {
        QList<Ability> abilities;
        collectAbilities(addend, abilities);
        terms.append({.value = evaluate(addend, inputs),
                      .ability = abilities.size() == 1 ? std::optional(abilities.first()) : std::nullopt,
                      .isProficiency = addend.kind == Node::Kind::Proficiency});
    }
    return terms;
}

LevelText LevelText::read(const JsonNode &node, const QRegularExpression &pattern, const QString &example)
{
    LevelText result;
    if (!node.exists()) {
        return result;
    }

    const auto checked = [&](const JsonNode &step) {
        QString text = step.requiredText().remove(u' ');
        if (!pattern.match(text).hasMatch()) {
            step.fail(FormulaParser::tr("“%1” cannot be read. Write it like %2.").arg(text, example));
        }
        return text;
    };
    if (!node.value().isObject()) {
        result.m_byLevel.insert(1, checked(node));
        return result;
    }
    for (const QString &key : node.keys()) {
        result.m_byLevel.insert(levelOfKey(node, key), checked(node[key]));
    }
    return result;
}

LevelText LevelText::readDice(const JsonNode &node)
{
    static const QRegularExpression pattern(
        uR"(\A[1-9]\d{0,2}(d[1-9]\d{0,2})?(\+[1-9]\d{0,2}(d[1-9]\d{0,2})?){0,5}\z)"_s);
    return read(node, pattern, u"2d6"_s);
}

LevelText LevelText::readRest(const JsonNode &node)
{
    static const QRegularExpression pattern(uR"(\A(short|long|never)\z)"_s);
    return read(node, pattern, u"short, long, never"_s);
}

LevelText LevelText::readChallenge(const JsonNode &node)
{
    static const QRegularExpression pattern(uR"(\A\d\d?(/\d)?\z)"_s);
    return read(node, pattern, u"1/2"_s);
}

QString LevelText::at(int level) const
{
    return stepAt(m_byLevel, level);
}

} // namespace gamenight::character
