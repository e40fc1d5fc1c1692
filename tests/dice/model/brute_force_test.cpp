#include "dice/support/dice_support.h"

#include <algorithm>
#include <numeric>

namespace gamenight::dice {
namespace {

/// Runs the roller on every way that its dice can fall, so it shares none of the counter's mathematics.
struct EveryRoll
{
    Fractions results;
    /// Rolls that were given up as too rare or too many.
    mpq_class skipped = 1;
    bool failed = false;
};

EveryRoll rollEveryWay(const Expression &expression)
{
    constexpr int mostRolls = 700;
    constexpr quint64 rarest = 20'000;
    constexpr std::size_t mostDraws = 30;
    struct TooRare : std::exception
    {
    };
    EveryRoll every;
    // Like an odometer: each wheel is a draw, and its bound.
    std::vector<std::pair<quint64, quint64>> wheels;
    for (int rolls = 0; rolls < mostRolls; ++rolls) {
        std::size_t next = 0;
        quint64 oneIn = 1;
        const Draw draw = [&](quint64 bound) {
            oneIn *= bound;
            if (oneIn > rarest || next > mostDraws) {
                throw TooRare();
            }
            if (next == wheels.size()) {
                wheels.emplace_back(0, bound);
            }
            return wheels[next++].first;
        };
        try {
            Budget budget(1e6);
            const Pool total = rollDice(expression, draw, budget).total;
            const mpq_class share(1, static_cast<unsigned long>(oneIn));
            every.results[total] += share;
            every.skipped -= share;
        } catch (const DiceError &) {
            every.failed = true;
            break;
        } catch (const TooRare &) { // NOLINT(bugprone-empty-catch): its share stays among those skipped.
        }
        while (!wheels.empty() && wheels.back().first + 1 == wheels.back().second) {
            wheels.pop_back();
        }
        if (wheels.empty()) {
            break;
        }
        ++wheels.back().first;
    }
    return every;
}

/// Every throw of so many dice, in ascending order, scored by a rule that is written out in the test.
Fractions scoreEveryThrow(int count, const QList<int> &faces, const std::function<qint64(const QList<int> &)> &score)
{
    qsizetype throws = 1;
    for (int die = 0; die < count; ++die) {
        throws *= faces.size();
    }
    Fractions fractions;
    for (qsizetype index = 0; index < throws; ++index) {
        QList<int> dice;
        for (qsizetype rest = index; dice.size() < count; rest /= faces.size()) {
            dice << faces[rest % faces.size()];
        }
        std::sort(dice.begin(), dice.end());
        fractions[{score(dice)}] += mpq_class(1, static_cast<unsigned long>(throws));
    }
    return fractions;
}

} // namespace

class BruteForceTest : public QObject
{
    Q_OBJECT

private slots:
    void countsEqualEveryWayToRoll_data()
    {
        QTest::addColumn<bool>("troll");
        QTest::newRow("table") << false;
        QTest::newRow("Troll") << true;
    }

    void countsEqualEveryWayToRoll()
    {
        QFETCH(bool, troll);
        Random random(4);
        const qint64 rounds = test::fuzzRounds(troll ? 500 : 150);
        int exact = 0;
        for (qint64 round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            exact += compare(troll ? randomTroll(random) : randomTable(random)) ? 1 : 0;
        }
        qInfo("%d of %lld expressions were compared in full", exact, rounds);
        QVERIFY(exact > rounds / 3);
    }

    void everyRunOfRanksEqualsAPlainLoop_data()
    {
        QTest::addColumn<QString>("die");
        QTest::addColumn<QList<int>>("faces");
        QTest::newRow("fair") << "d4" << QList{1, 2, 3, 4};
        QTest::newRow("fudge") << "dF" << QList{-1, 0, 1};
        QTest::newRow("a gap") << "d4r2" << QList{1, 3, 4};
        QTest::newRow("clamped") << "d4min2" << QList{2, 2, 3, 4};
        QTest::newRow("re-rolled once") << "d2ro1" << QList{1, 2, 2, 2};
    }

    void everyRunOfRanksEqualsAPlainLoop()
    {
        QFETCH(QString, die);
        QFETCH(QList<int>, faces);
        constexpr int count = 5;
        for (int low = 0; low <= count; ++low) {
            for (int high = 0; low + high <= count; ++high) {
                const QString text = QString("%1%2dl%3dh%4").arg(count).arg(die).arg(low).arg(high);
                const auto sum = [&](const QList<int> &dice) {
                    return std::accumulate(dice.begin() + low, dice.end() - high, 0);
                };
                const auto twos = [&](const QList<int> &dice) {
                    return std::count(dice.begin() + low, dice.end() - high, 2);
                };
                QCOMPARE(textOf(oddsOf(text)), textOf(scoreEveryThrow(count, faces, sum)));
                // Dice that cannot show a 2 are compared as a total.
                const auto totalIsTwo = [&](const QList<int> &dice) { return sum(dice) == 2 ? 1 : 0; };
                QCOMPARE(textOf(oddsOf(text + "=2")),
                         textOf(faces.contains(2) ? scoreEveryThrow(count, faces, twos)
                                                  : scoreEveryThrow(count, faces, totalIsTwo)));
            }
        }
    }

    void oneDieOfTwoIsRolledAgain_data()
    {
        QTest::addColumn<int>("least");
        QTest::addColumn<bool>("better");
        QTest::newRow("2d20rl1kh1") << 1 << true;
        QTest::newRow("1d20rl1 dis") << 1 << false;
        QTest::newRow("2d20rl1min10kh1") << 10 << true;
        QTest::newRow("2d20rl1min10kl1") << 10 << false;
    }

    void oneDieOfTwoIsRolledAgain()
    {
        QFETCH(int, least);
        QFETCH(bool, better);
        Fractions expected;
        for (int index = 0; index < 8000; ++index) {
            int first = 1 + index % 20;
            int second = 1 + index / 20 % 20;
            if (first == 1 || second == 1) {
                (first == 1 ? first : second) = 1 + index / 400;
            }
            expected[{std::max(least, better ? std::max(first, second) : std::min(first, second))}] +=
                mpq_class(1, 8000);
        }
        QCOMPARE(textOf(oddsOf(QTest::currentDataTag())), textOf(expected));
    }

private:
    static void verifyAgreement(const QByteArray &name, Fractions &counted, const std::optional<DiceError> &error,
                                const EveryRoll &every)
    {
        if (error || every.failed) {
            QVERIFY2(error, name);
            QVERIFY2(every.failed || every.skipped > 0, name + ": " + error->what());
            return;
        }
        const mpq_class cutOff = 1 - sumOf(counted);
        QVERIFY2(cutOff >= 0 && cutOff < limits::cutOff, name);
        QVERIFY2(every.skipped > 0 || counted == every.results, name);
        for (const auto &[result, share] : every.results) {
            QVERIFY2(share <= counted[result] + cutOff && counted[result] <= share + every.skipped, name);
        }
    }

    /// True if every roll could be tried.
    static bool compare(const QString &text)
    {
        Expression expression;
        if (errorFrom([&] { expression = parsed(text); })) {
            return false;
        }
        Fractions counted;
        const auto error = errorFrom([&] { counted = fractionsOf(countOdds(expression, Budget(2e7))); });
        const EveryRoll every = rollEveryWay(expression);
        verifyAgreement(text.toUtf8(), counted, error, every);
        return !error && every.skipped == 0;
    }
};

GAMENIGHT_TEST(BruteForceTest)

} // namespace gamenight::dice

#include "brute_force_test.moc"
