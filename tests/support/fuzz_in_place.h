#pragma once

#include "support/test_support.h"

namespace gamenight::test {

/// As fuzz(), for a binary format, in which nothing is found again once it has shifted: a few bytes change where they
/// are, though none of the zeros that pad it. Some must be read, and some refused.
inline void fuzzInPlace(const QByteArray &sample, int rounds, const std::function<void(const QByteArray &)> &read)
{
    std::vector<qsizetype> places;
    for (qsizetype at = 1; at < sample.size(); ++at) {
        if (sample[at] != 0 || sample[at - 1] != 0) {
            places.push_back(at);
        }
    }
    Random random(3);
    qint64 refused = 0;
    for (qint64 round = 0; round < fuzzRounds(rounds) && !QTest::currentTestFailed(); ++round) {
        QByteArray bytes = sample;
        for (int edits = random.between(1, 3); edits > 0; --edits) {
            const qsizetype at = random.pick(places);
            bytes[at] = static_cast<char>(random.between(0, random.between(0, 255)));
        }
        try {
            read(bytes);
        } catch (const Error &error) {
            QVERIFY(!error.message().isEmpty());
            ++refused;
        }
    }
    QVERIFY(refused > 0 && refused < fuzzRounds(rounds));
}

} // namespace gamenight::test
