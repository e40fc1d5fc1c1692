#include "dice/model/notation/dice_term.h"

#include "dice/model/dice_limits.h"

#include <algorithm>
#include <array>

namespace gamenight::dice {
namespace {

qint64 readFace(Scanner &scanner)
{
    const qint64 sign = scanner.accept(u"-") ? -1 : 1;
    return sign * scanner.number(DiceTerm::tr("a number"));
}

std::optional<Condition> readCondition(Scanner &scanner)
{
    const auto sign = scanner.comparison();
    return sign ? std::optional(Condition{*sign, readFace(scanner)}) : std::nullopt;
}

/// "3", "<3" or "!=3". Nothing of the kind means `usual`, if there is one.
Condition readFaces(Scanner &scanner, std::optional<qint64> usual = std::nullopt)
{
    if (scanner.accept(u"!=")) {
        return {Comparison::NotEqual, readFace(scanner)};
    }
    if (const auto compared = readCondition(scanner)) {
        return *compared;
    }
    return {Comparison::Equal, usual && !scanner.atDigit() && !scanner.sees(u"-") ? *usual : readFace(scanner)};
}

bool readSorting(Scanner &scanner)
{
    return scanner.accept(u"sa") || scanner.accept(u"sd") || scanner.accept(u"s");
}

Comparison contraryOf(Comparison comparison)
{
    constexpr std::array contraries = {Comparison::AtLeast, Comparison::Greater, Comparison::NotEqual,
                                       Comparison::Equal,   Comparison::Less,    Comparison::AtMost};
    return contraries.at(static_cast<std::size_t>(comparison));
}

Node compared(Op op, Node left, const Condition &condition)
{
    const int position = left.position;
    Node node = makeNode(op, position, std::move(left), makeNumber(condition.target, position));
    node.comparison = condition.comparison;
    return node;
}

Node tallied(Node pool, const Condition &condition, Tally tally)
{
    Node filter = compared(Op::Filter, std::move(pool), condition);
    filter.tally = tally;
    const int position = filter.position;
    return makeNode(Op::Count, position, std::move(filter));
}

} // namespace

DiceTerm::DiceTerm(Scanner &scanner, int position, Node count, DieRule rule)
    : m_scanner(scanner)
    , m_position(position)
    , m_count(std::move(count))
    , m_rule(std::move(rule))
{
}

void DiceTerm::readOptions(bool hasOtherTerms)
{
    while (readReroll() || readExplosion() || readClamp() || readSelection() || readSuccess() || readDecoration()) {
    }
    if (m_rule.rerollLowest && !(m_rule.rerollOnce.empty() && m_rule.explode.empty())) {
        throw DiceError(m_position, tr("“rl” cannot be combined with “ro”, nor with dice that explode."));
    }
    if (!m_rule.canEnd()) {
        throw DiceError::neverEnds(m_position);
    }
    if (!m_success || m_failure) {
        return;
    }
    const bool isLast = m_scanner.position() == m_successEnd;
    const bool isOneDie = m_count.op == Op::Number && m_count.number < 2;
    // "1d10>=8!" is the smallest pool of exploding successes.
    if (mostDice() >= 2 && !(isOneDie && isLast) && eachCanPassAndFail(*m_success)) {
        return;
    }
    if (isLast) {
        m_scanner.returnTo(m_successStart);
        m_success.reset();
    } else if (hasOtherTerms) {
        throw DiceError(m_successStart, tr("This compares the total, so it must come last, as in “5+1d20ro1>=15”."));
    } else {
        m_comparesTotal = true;
    }
}

bool DiceTerm::takeEdge(Edge edge)
{
    if (m_rule.sides != edgeSides || m_count.op != Op::Number || m_count.number != 1) {
        return false;
    }
    m_count.number = 2;
    m_compounds = !m_rule.explode.empty();
    m_selections.insert(m_selections.begin(),
                        {edge == Edge::Advantage ? Op::KeepHighest : Op::KeepLowest, {Comparison::Equal, 1}});
    return true;
}

Node DiceTerm::node(std::size_t &slotCount) const
{
    Node pool = thrown();
    for (const Selection &one : m_selections) {
        pool = selected(std::move(pool), one);
    }
    if (!m_success) {
        return makeNode(Op::Sum, m_position, std::move(pool));
    }
    if (m_comparesTotal) {
        return makeNode(Op::Sum, m_position,
                        compared(Op::Compare, makeNode(Op::Sum, m_position, std::move(pool)), *m_success));
    }
    if (!m_failure) {
        return tallied(std::move(pool), *m_success, Tally::Successes);
    }
    Node variable = makeNode(Op::Variable, m_position);
    variable.number = static_cast<qint64>(slotCount++);
    Node net = makeNode(Op::Let, m_position, std::move(pool),
                        makeNode(Op::Subtract, m_position, tallied(variable, *m_success, Tally::Successes),
                                 tallied(variable, *m_failure, Tally::Failures)));
    net.number = variable.number;
    return net;
}

Node DiceTerm::readSelections(Scanner &scanner, Node pool)
{
    while (const auto next = selection(scanner, pool.size.value_or(limits::dice))) {
        pool = selected(std::move(pool), *next);
    }
    readSorting(scanner);
    return pool;
}

Node DiceTerm::thrown() const
{
    DieRule own = m_rule;
    if (m_rule.rerollLowest) {
        own.rerollLowest.reset();
        own.minimum.reset();
        own.maximum.reset();
    }
    Node die = makeNode(Op::TableDie, m_position);
    die.rule = std::make_shared<const DieRule>(own);
    die.update();
    if (m_compounds) {
        die = makeNode(Op::Sum, m_position, std::move(die));
    }
    Node pool = makeNode(Op::Times, m_position, m_count, die);
    if (m_rule.rerollLowest) {
        pool = makeNode(Op::RerollLowest, m_position, std::move(pool), std::move(die));
        pool.rule = std::make_shared<const DieRule>(m_rule);
    }
    return pool;
}

bool DiceTerm::readReroll()
{
    if (!m_rule.rerollLowest && m_scanner.accept(u"rl")) {
        const Condition anyFace{Comparison::AtLeast, m_rule.lowestFace()};
        const bool namesFace = m_scanner.atDigit() || m_scanner.sees(u"!=");
        m_rule.rerollLowest = namesFace ? readFaces(m_scanner) : readCondition(m_scanner).value_or(anyFace);
    } else if (m_scanner.accept(u"ro")) {
        m_rule.rerollOnce.push_back(readFaces(m_scanner, m_rule.lowestFace()));
    } else if (m_scanner.accept(u"rr") || m_scanner.accept(u"r")) {
        m_rule.reroll.push_back(readFaces(m_scanner, m_rule.lowestFace()));
    } else {
        return false;
    }
    return true;
}

bool DiceTerm::readExplosion()
{
    if (m_scanner.accept(u"e")) {
        m_rule.explode.push_back(readFaces(m_scanner));
        return true;
    }
    if (!m_scanner.accept(u"!")) {
        return false;
    }
    m_compounds = m_scanner.accept(u"!") || m_compounds;
    const Condition highest{Comparison::Equal, m_rule.highestFace()};
    m_rule.explode.push_back(m_scanner.atDigit() ? readFaces(m_scanner) : readCondition(m_scanner).value_or(highest));
    if (m_scanner.sees(u"p")) {
        throw DiceError(m_scanner.position(), tr("Penetrating dice (!p) are not supported."));
    }
    return true;
}

bool DiceTerm::readClamp()
{
    const int position = m_scanner.position();
    if (m_scanner.accept(u"min") || m_scanner.accept(u"mi")) {
        m_rule.minimum = std::max(m_rule.minimum, std::optional(readFace(m_scanner)));
    } else if (m_scanner.accept(u"max") || m_scanner.accept(u"ma")) {
        m_rule.maximum = std::min(m_rule.maximum.value_or(limits::magnitude), readFace(m_scanner));
    } else {
        return false;
    }
    if (m_rule.maximum && m_rule.minimum > m_rule.maximum) {
        throw DiceError(position, tr("The minimum is above the maximum."));
    }
    return true;
}

bool DiceTerm::readSelection()
{
    const auto next = selection(m_scanner, mostDice());
    if (next) {
        m_selections.push_back(*next);
    }
    return next.has_value();
}

std::optional<DiceTerm::Selection> DiceTerm::selection(Scanner &scanner, qint64 size)
{
    const auto amount = [&] { return Condition{Comparison::Equal, scanner.atDigit() ? scanner.number({}) : 1}; };
    if (const auto op = scanner.acceptOneOf({{u"kh", Op::KeepHighest},
                                             {u"kl", Op::KeepLowest},
                                             {u"dh", Op::DropHighest},
                                             {u"dl", Op::DropLowest},
                                             {u"ph", Op::DropHighest},
                                             {u"pl", Op::DropLowest}})) {
        return Selection{*op, amount()};
    }
    if (scanner.accept(u"k")) {
        const auto kept = readCondition(scanner);
        return kept ? Selection{Op::Filter, *kept} : Selection{Op::KeepHighest, amount()};
    }
    // After a space, "d4" is a second die that lacks its sign.
    const int start = scanner.position();
    if (scanner.followsSpace() || !scanner.accept(u"d")) {
        return std::nullopt;
    }
    if (const auto dropped = readCondition(scanner)) {
        return Selection{Op::Filter, {contraryOf(dropped->comparison), dropped->target}};
    }
    const Condition lowest = amount();
    if (lowest.target >= size) {
        throw DiceError(start, tr("This would drop every die. To add other dice, put + before them."));
    }
    return Selection{Op::DropLowest, lowest};
}

Node DiceTerm::selected(Node pool, const Selection &selection)
{
    Node part = compared(selection.op, std::move(pool), selection.condition);
    Scanner::checkHeight(part);
    return part;
}

bool DiceTerm::readSuccess()
{
    if (m_success) {
        if (m_failure || !m_scanner.accept(u"f")) {
            return false;
        }
        m_failure = readFaces(m_scanner);
        return true;
    }
    const int start = m_scanner.position();
    const auto comparison = m_scanner.comparison();
    if (!comparison) {
        return false;
    }
    const qint64 sign = m_scanner.accept(u"-") ? -1 : 1;
    const auto target = m_scanner.atDigit() ? std::optional(sign * m_scanner.number({})) : std::nullopt;
    // Against another roll, as in "2d6>1d8", it is the totals that are compared.
    if (!target || (m_scanner.sees(u"d") && !m_scanner.sees(u"dl") && !m_scanner.sees(u"dh"))) {
        m_scanner.returnTo(start);
        return false;
    }
    m_success = {*comparison, *target};
    m_successStart = start;
    m_successEnd = m_scanner.position();
    return true;
}

bool DiceTerm::readDecoration()
{
    // Other rollers colour or sort their dice by these. They change no result.
    if (m_scanner.accept(u"cs") || m_scanner.accept(u"cf")) {
        readFaces(m_scanner, m_rule.highestFace());
        return true;
    }
    return readSorting(m_scanner);
}

qint64 DiceTerm::mostDice() const
{
    const bool grows = m_count.op != Op::Number || (!m_rule.explode.empty() && !m_compounds);
    qint64 most = grows ? limits::dice : m_count.number;
    for (const auto &[op, condition] : m_selections) {
        if (op == Op::KeepHighest || op == Op::KeepLowest) {
            most = std::min(most, condition.target);
        } else if (op != Op::Filter) {
            most = std::max<qint64>(0, most - condition.target);
        }
    }
    return most;
}

bool DiceTerm::eachCanPassAndFail(const Condition &condition) const
{
    std::vector<qint64> values;
    for (const qint64 face : m_rule.tellingFaces(condition.target)) {
        values.push_back(m_rule.clamped(face));
    }
    if (m_compounds && !values.empty()) {
        values.push_back(std::max(std::ranges::max(values), condition.target));
        values.push_back(values.back() + 1);
    }
    const auto passes = [&](qint64 value) { return condition.matches(value); };
    return std::ranges::any_of(values, passes) && !std::ranges::all_of(values, passes);
}

} // namespace gamenight::dice
