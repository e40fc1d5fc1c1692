#include "dice/support/dice_support.h"

#include "dice/model/wording.h"

namespace gamenight::dice {
namespace {

using Forms = QHash<QChar, QStringList>;

/// Replaces each $ and letter with a random form of that kind. Past `depth`, a kind that has leaves takes one of those.
QString expanded(const QString &pattern, const Forms &forms, const Forms &leaves, int depth, Random &random)
{
    QString text;
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        if (pattern[index] != '$') {
            text += pattern[index];
            continue;
        }
        const QChar kind = pattern[++index];
        const bool ends = leaves.contains(kind) && (depth <= 0 || random.below(5) == 0);
        text += expanded(random.pick(ends ? leaves[kind] : forms[kind]), forms, leaves, depth - 1, random);
    }
    return text;
}

} // namespace

mpq_class fraction(const BigInt &ways, const BigInt &denominator)
{
    mpq_class share(ways, denominator);
    share.canonicalize();
    return share;
}

Fractions fractionsOf(const Odds &odds)
{
    Fractions fractions;
    std::visit(
        [&](const auto &weights) {
            for (const auto &[value, ways] : weights.entries) {
                const Pool result{value};
                if (ways <= 0 || (!fractions.empty() && result <= fractions.rbegin()->first)) {
                    throw std::logic_error("Outcomes must ascend, and each must be possible");
                }
                fractions[result] = fraction(ways, weights.denominator);
            }
        },
        odds);
    return fractions;
}

mpq_class sumOf(const Fractions &fractions)
{
    mpq_class sum;
    for (const auto &[result, share] : fractions) {
        sum += share;
    }
    return sum;
}

QString textOf(const Fractions &fractions)
{
    QStringList parts;
    for (const auto &[result, share] : fractions) {
        parts << resultText(result, english()) + ':' + share.get_str().c_str();
    }
    return parts.join(' ');
}

Expression parsed(const QString &text)
{
    const QString mark = "troll ";
    return text.startsWith(mark) ? parseTroll(text.mid(mark.size())) : parseTable(text);
}

Fractions oddsOf(const QString &text)
{
    return fractionsOf(countOdds(parsed(text)));
}

Roll rollShowing(const QString &text, QList<int> faces)
{
    const Draw draw = [&](quint64 bound) {
        if (faces.isEmpty() || static_cast<quint64>(faces.first()) > bound) {
            throw std::logic_error("The roll asked for other dice");
        }
        return static_cast<quint64>(faces.takeFirst() - 1);
    };
    Budget budget;
    Roll roll = rollDice(parsed(text), draw, budget);
    if (!faces.isEmpty()) {
        throw std::logic_error("The roll left dice unused");
    }
    return roll;
}

std::optional<DiceError> errorFrom(const std::function<void()> &work)
{
    try {
        work();
    } catch (const DiceError &error) {
        return error;
    }
    return std::nullopt;
}

QString randomTable(Random &random)
{
    static const Forms forms = {
        {'E',
         {"$E+$E", "$E-$E", "$E*$E", "($E)/$E", "-($E)", "$T", "$T", "($E>=$E)", "max($E,$E)", "min($E,$E)",
          "ceil(($E)/3)", "round(($E)/2+$E)", "{$E,$E,$E}kh2", "($E)%3"}},
        {'T', {"$Nd$S$O$K$C"}},
        {'N', {"", "0", "1", "2", "2", "3", "3", "4", "(d2)"}},
        {'S', {"2", "3", "3", "4", "5", "F"}},
        {'O',
         {"", "", "", "ro$F", "r$F", "!", "!$F", "!!", "min2", "max2", "ro1min2", "!max2", "r1!", "ro<3r1", "rl$F",
          "rl", "rl1min2", "r2rl<3max3"}},
        {'F', {"1", "2", "<2", ">2", ">=4", "<=1"}},
        {'K', {"", "", "kh$A", "kl$A", "dh$A", "dl$A", "dl1dh1", "kh3kl$A", "k>1", "d<2"}},
        {'A', {"", "0", "1", "2", "3"}},
        {'C', {"", "", "", ">=2", "<3", "=2", ">0", ">=5", ">=3f1"}},
    };
    static const Forms leaves = {{'E', {"$T", "$T", "$T", "2", "3", "-2"}}};
    return expanded("$E", forms, leaves, random.between(0, 2), random);
}

QString randomTroll(Random &random)
{
    // N is a number, P a pool, X a pool where x is known, and B a body that reads x.
    static const Forms forms = {
        {'N', {"(sum $P)",     "(sum $P)",     "(sum $P)",     "(count $P)",
               "(count $P)",   "($N+$N)",      "($N-$N)",      "($N*$N)",
               "($N/$N)",      "($N mod $N)",  "(-$N)",        "(d $A)",
               "(median $P)",  "(choose $P)",  "(x:=$P; $B)",  "(if $P then $N else $N)",
               "(sgn ($N-2))", "(call f($N))", "(call g($P))", "(%1 [$N,$P])",
               "(y~$N)"}},
        {'P',
         {"($A#$P)",
          "($A#$N)",
          "(largest $A $P)",
          "(least $A $P)",
          "(largest $A $P)",
          "(max $P)",
          "(min $P)",
          "(minimal $P)",
          "(maximal $P)",
          "(different $P)",
          "($N $C $P)",
          "(2 $C $P)",
          "{$N,$P}",
          "($P U $P)",
          "($N..$N)",
          "($P drop $P)",
          "($P keep {1,3})",
          "($P keep $P)",
          "($P -- $P)",
          "($P pick $A)",
          "($P & $P)",
          "(!$P)",
          "(if $P then $P else $P)",
          "(x:=$P; $X)",
          "(foreach x in $P do $X)",
          "(repeat x:=$P until $X)",
          "(repeat x:=$N while x $C 2)",
          "($A#accumulate x:=d4 while x $C 3)",
          "(accumulate x:=$P while ?0.1)",
          "(%2 [$P,$P])",
          "(x:=[$P,$N]; %1 x U %2 x)",
          "(call h($P,$A))",
          "(call k($P))",
          "$N"}},
        {'X', {"x", "(x U x)", "(x U $P)", "(2 $C x)", "(2#x)", "(largest 2 x)", "(x -- $P)", "{$B}", "($P & x)"}},
        {'B', {"sum x", "sum x - count x", "(count 2<x) - 2*(count 1=x)", "sum x * count x", "sum $X + $N"}},
        {'A', {"0", "1", "2", "2", "3", "d2", "z2"}},
        {'C', {"<", ">", "<=", ">=", "=", "=/="}},
    };
    static const Forms leaves = {
        {'N', {"1", "2", "3", "d2", "d3", "z2", "d4"}},
        {'P', {"2d3", "3d3", "3d2", "4d2", "2d4", "2z2", "d3", "{}", "{1,2,2}", "(1..3)", "?0.3", "(3#(2*d2))"}},
        {'X', {"x"}},
    };
    static const QHash<QString, QString> declarations = {
        {"call f", " function f(n) = if 1 < n then d2 + call f(n / 2) else n"},
        {"call g", " compositional g(1, sgn, +)"},
        {"call h", " function h(p, n) = if 0 < n then (y := choose (p U 1); call h(p -- y, n - 1) U y) else {}"},
        {"call k", " compositional k({}, z, U)"},
    };
    QString text = expanded(random.below(2) == 0 ? "$N" : "$P", forms, leaves, random.between(1, 3), random);
    for (const char *call : {"call f", "call g", "call h", "call k"}) {
        text += text.contains(call) ? declarations[call] : QString();
    }
    return "troll " + text;
}

} // namespace gamenight::dice
