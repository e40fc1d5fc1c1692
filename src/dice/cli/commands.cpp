#include "dice/cli/commands.h"

#include "common/model/strings.h"
#include "dice/cli/json_output.h"
#include "dice/model/chances.h"
#include "dice/model/dice_error.h"
#include "dice/model/notation/description.h"
#include "dice/model/notation/parser.h"
#include "dice/model/wording.h"

#include <QIODevice>

#include <algorithm>

namespace gamenight::dice {
namespace {

constexpr int mostTimes = 1'000'000;

struct DiceCommands
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::DiceCommands)
};

void appendRollText(std::string &text, const Roll &roll)
{
    QStringList dice;
    for (const RolledDie &die : roll.dice) {
        dice << dieText(die);
    }
    QString total = resultText(roll.total, QLocale());
    if (roll.compared) {
        //: 1 or 0, "Success" or "Failure", and the total that was compared.
        total =
            DiceCommands::tr("%1 (%2 with %3)").arg(total, verdictText(roll.total), QLocale().toString(*roll.compared));
    }
    text += (dice.isEmpty() ? total : u"%1  [%2]"_s.arg(total, dice.join(u", "))).toStdString();
}

/// Nothing is printed until every roll has succeeded, so the whole series is bounded as one roll is.
void checkPace(double spent, int done, int times)
{
    constexpr double mostWork = 9 * limits::work;
    constexpr double fairSample = limits::work / 10;
    if (spent > fairSample && spent / done * times > mostWork) {
        throw Error(DiceCommands::tr("This is too much work: it passes the limit. Ask for fewer rolls with --times."));
    }
}

void printRolls(const Invocation &call, const Expression &expression)
{
    const int times = call.integer(u"times"_s, 1, 1, mostTimes);
    Random random(call.context.seedOrRandom());
    const Draw draw = [&random](quint64 bound) { return random.below(bound); };
    std::string output = call.json ? "{\"rolls\": [\n" : "";
    if (!call.json && needsWords(expression)) {
        output = describe(expression, QLocale()).toStdString() + '\n';
    }
    double spent = 0;
    for (int done = 1; done <= times; ++done) {
        Budget budget;
        (call.json ? appendRollJson : appendRollText)(output, rollDice(expression, draw, budget));
        output += call.json && done < times ? ",\n" : "\n";
        spent += budget.spent();
        constexpr double stepsPerByte = 10;
        checkPace(spent + stepsPerByte * static_cast<double>(output.size()), done, times);
    }
    output += call.json ? "]}\n" : "";
    call.out.device()->write(output.data(), std::ssize(output));
}

void printChances(QTextStream &out, const Chances &chances)
{
    constexpr int column = 11;
    constexpr int longestBar = 30;
    const QLocale locale;
    const auto printRow = [&](const QStringList &cells, const QString &tail) {
        for (const QString &cell : cells) {
            out << cell.rightJustified(column);
        }
        out << (tail.isEmpty() ? "" : "  ") << tail << '\n';
    };
    if (!chances.areNumbers()) {
        printRow({DiceCommands::tr("Exactly")}, DiceCommands::tr("Result"));
        for (const auto &[index, luck] : chances.outcomes) {
            printRow({percentText(luck.same, locale, 2)},
                     resultText(chances.pools[static_cast<std::size_t>(index)], locale));
        }
        return;
    }
    out << momentsText(chances.mean, chances.standardDeviation, locale) << '\n';
    printRow({DiceCommands::tr("Result"), DiceCommands::tr("Exactly"), DiceCommands::tr("At least"),
              DiceCommands::tr("At most")},
             {});
    const double likeliest =
        std::ranges::max(chances.outcomes, {}, [](const auto &one) { return one.luck.same; }).luck.same;
    for (const auto &[value, luck] : chances.outcomes) {
        printRow({resultText({value}, locale), percentText(luck.same, locale, 2),
                  percentText(shareOf(luck, Reading::AtLeast), locale, 2),
                  percentText(shareOf(luck, Reading::AtMost), locale, 2)},
                 QString(qRound(longestBar * luck.same / likeliest), u'#'));
    }
}

void printOdds(const Invocation &call, const Expression &expression)
{
    if (call.json) {
        writeOddsJson(*call.out.device(), countOdds(expression));
        return;
    }
    const Chances chances = chancesOf(expression);
    call.out << describe(expression, QLocale()) << '\n';
    printChances(call.out, chances);
    if (!chances.complete) {
        call.out << endlessNote() << '\n';
    }
}

/// Reads the expression for a command, and shows where any mistake is.
auto withExpression(void (*print)(const Invocation &, const Expression &))
{
    return [print](const Invocation &call) {
        const QString &text = call.arguments.front();
        const Notation notation = call.has(u"troll"_s) ? Notation::Troll : Notation::Table;
        try {
            print(call, parse(text, notation));
        } catch (const DiceError &error) {
            QStringList lines = {error.pointingAt(text)};
            if (belongsToOtherNotation(text, notation)) {
                lines << (notation == Notation::Troll
                              ? DiceCommands::tr("This looks like table notation: leave out --troll.")
                              : DiceCommands::tr("This looks like Troll: add --troll."));
            }
            throw Error(lines.join(u'\n'));
        }
    };
}

} // namespace

std::vector<Command> commands()
{
    const Option troll{u"troll"_s, {}, DiceCommands::tr("Read EXPR as Troll rather than as table notation")};
    const Option times{u"times"_s, u"N"_s, DiceCommands::tr("Roll N times")};
    return {
        {u"dice"_s,
         u"roll"_s,
         DiceCommands::tr("Roll dice, such as 4d6kh3"),
         {u"EXPR"_s},
         {troll, times},
         withExpression(printRolls)},
        {u"dice"_s,
         u"odds"_s,
         DiceCommands::tr("Count the exact odds of a roll"),
         {u"EXPR"_s},
         {troll},
         withExpression(printOdds)},
    };
}

} // namespace gamenight::dice
