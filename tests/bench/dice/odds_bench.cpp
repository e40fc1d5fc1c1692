#include "bench/support/bench_support.h"
#include "dice/model/notation/parser.h"
#include "dice/model/odds/odds.h"

#include <QDir>
#include <QProcess>

#include <array>

namespace gamenight::dice {
namespace {

struct OddsCase
{
    QString expression;
    bool troll = false;
    /// The same roll in icepool.
    QString python;
    int required = 0;
    int aim = 0;
};

/// Prints what `dice odds --json` does, less the moments.
const char *const icepoolScript = R"(
import json, sys
sys.setrecursionlimit(10000)
sys.path.insert(0, sys.argv[1])
from icepool import d
die = eval(sys.argv[2])
outcomes = [{"value": value, "ways": str(ways)} for value, ways in die.items()]
print(json.dumps({"denominator": str(die.denominator()), "outcomes": outcomes}))
)";

QStringList oddsArguments(const QString &expression, bool troll)
{
    return QStringList{"dice", "odds", expression, "--json"} + (troll ? QStringList{"--troll"} : QStringList{});
}

double programMilliseconds(const QStringList &arguments)
{
    constexpr int runs = 31;
    bench::Samples samples;
    for (int run = 0; run < runs; ++run) {
        samples.values.push_back(bench::runProcess(bench::programPath(), arguments).milliseconds);
    }
    return samples.median();
}

} // namespace

/// Both sides are whole processes: started, counting, and printing every outcome.
GAMENIGHT_BENCHMARK(oddsBesideIcepool)
{
    const std::array cases = {
        OddsCase{"100d20kh50", false, "d(20).highest(100, 50)", 30, 100},
        OddsCase{"sum largest 50 100d20", true, "d(20).highest(100, 50)", 30, 100},
        OddsCase{"1000d6", false, "1000 @ d(6)", 100, 1000},
    };
    const QString checkout = qEnvironmentVariable("ICEPOOL");
    if (checkout.isEmpty()) {
        bench::reportFigure("icepool", "not compared: set ICEPOOL to a checkout of icepool 2.2.2");
    }
    bench::reportFigure("dice odds 1 (the start alone)",
                        QString("%1 ms").arg(programMilliseconds(oddsArguments("1", false)), 0, 'f', 1));
    for (const OddsCase &one : cases) {
        const Expression expression = parse(one.expression, one.troll ? Notation::Troll : Notation::Table);
        const double counting = bench::measure(11, [&] { static_cast<void>(countOdds(expression)); }).median();
        const double ours = programMilliseconds(oddsArguments(one.expression, one.troll));
        bench::reportFigure("dice odds " + one.expression,
                            QString("%1 ms, of which counting %2 ms").arg(ours, 0, 'f', 1).arg(counting, 0, 'f', 2));
        if (checkout.isEmpty()) {
            continue;
        }
        const QStringList script = {"-c", icepoolScript, QDir(checkout).filePath("src"), one.python};
        const double theirs = bench::runProcess("python3", script).milliseconds;
        bench::reportFigure("  icepool " + one.python,
                            QString("%1 ms: %2 times as long (at least %3; the aim is %4)")
                                .arg(theirs, 0, 'f', 0)
                                .arg(theirs / ours, 0, 'f', 0)
                                .arg(one.required)
                                .arg(one.aim),
                            theirs / ours >= one.required);
    }
}

/// Expressions that use up the whole budget, each in another part of the counter.
GAMENIGHT_BENCHMARK(slowestRefusals)
{
    const std::initializer_list<std::pair<QString, bool>> cases = {
        {"100000d6", false},
        {"400d20dh100dl100", false},
        {"d3000*d3000", false},
        {"40d10!5dl1", false},
        {"x := 14d10; max x - min x", true},
        {"count different 300d300", true},
        {"(1..52) pick 13", true},
        {"function f(n) = if ?0.3 then call f(2*n) + call f(2*n+1) else n call f(1)", true},
        {"repeat y := count accumulate x := d2 while x = 2 until y < 0", true},
    };
    for (const auto &[expression, troll] : cases) {
        QProcess process;
        const double taken = bench::milliseconds([&] {
            process.start(bench::programPath(), oddsArguments(expression, troll));
            process.waitForFinished();
        });
        bench::reportFigure("refusing " + expression, QString("%1 ms (at most 1000)").arg(taken, 0, 'f', 0),
                            process.exitCode() == 1 && taken < 1000);
    }
}

} // namespace gamenight::dice
