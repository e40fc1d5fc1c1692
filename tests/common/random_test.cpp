#include "support/test_support.h"

#include <map>

namespace gamenight {

class RandomTest : public QObject
{
    Q_OBJECT

private slots:
    void isTheStandardEngine()
    {
        // The C++ standard gives the 10,000th value of mt19937_64 from its default seed.
        Random random(5489);
        for (int skipped = 1; skipped < 10000; ++skipped) {
            random.next();
        }
        QCOMPARE(random.next(), 9981545732273789042ULL);
    }

    void aSeedGivesTheSameDiceAndShuffleEverywhere()
    {
        // From a separate implementation of the engine and of the mapping, in Python.
        Random random(1);
        QList<int> dice;
        for (int die = 0; die < 10; ++die) {
            dice += random.between(1, 6);
        }
        QCOMPARE(dice, QList<int>({3, 1, 1, 1, 1, 4, 3, 4, 3, 5}));
        std::vector<int> cards = {0, 1, 2, 3, 4, 5, 6, 7};
        random.shuffle(cards);
        QCOMPARE(cards, std::vector<int>({4, 6, 3, 7, 2, 5, 1, 0}));
    }

    void aHugeRangeIsNotBiasedTowardsItsStart()
    {
        // A plain remainder would put half of the draws in the first third.
        constexpr quint64 third = 1ULL << 62;
        Random random(2);
        int inFirstThird = 0;
        for (int draw = 0; draw < 9000; ++draw) {
            inFirstThird += random.below(3 * third) < third ? 1 : 0;
        }
        QVERIFY(std::abs(inFirstThird - 3000) < 180);
    }

    void everyOrderIsEquallyLikely()
    {
        Random random(3);
        std::map<std::vector<int>, int> seen;
        for (int deal = 0; deal < 12000; ++deal) {
            std::vector<int> cards = {1, 2, 3};
            random.shuffle(cards);
            ++seen[cards];
        }
        QCOMPARE(seen.size(), 6U);
        for (const auto &[order, count] : seen) {
            QVERIFY(std::abs(count - 2000) < 160);
        }
    }

    void theSystemSeedsDiffer() { QVERIFY(Random::systemSeed() != Random::systemSeed()); }
};

GAMENIGHT_TEST(RandomTest)

} // namespace gamenight

#include "random_test.moc"
