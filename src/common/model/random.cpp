#include "common/model/random.h"

#include <QRandomGenerator>

namespace gamenight {

Random::Random(quint64 seed)
    : m_engine(seed)
{
}

quint64 Random::systemSeed()
{
    return QRandomGenerator::system()->generate64();
}

quint64 Random::below(quint64 bound)
{
    Q_ASSERT(bound > 0);
    // The lowest 2^64 mod bound values would make the small results more likely, so they are drawn again.
    const quint64 surplus = (0 - bound) % bound;
    quint64 bits = next();
    while (bits < surplus) {
        bits = next();
    }
    return bits % bound;
}

int Random::between(int low, int high)
{
    const auto count = static_cast<quint64>(qint64{high} - low) + 1;
    return static_cast<int>(low + static_cast<qint64>(below(count)));
}

} // namespace gamenight
