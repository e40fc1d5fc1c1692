#include "bowling/model/pin_set.h"

#include <QStringTokenizer>

#include <array>
#include <bit>

namespace gamenight::bowling {

namespace {

constexpr std::array<PinSpot, pinCount> spots{
    {{0, 3}, {1, 2}, {1, 4}, {2, 1}, {2, 3}, {2, 5}, {3, 0}, {3, 2}, {3, 4}, {3, 6}}};
constexpr int headpin = 1;

bool hasEmptyColumnInside(PinSet pins)
{
    unsigned columns = 0;
    for (int pin = 1; pin <= pinCount; ++pin) {
        if (pins.contains(pin)) {
            columns |= 1U << pinSpot(pin).column;
        }
    }
    return columns != 0 && !std::has_single_bit((columns >> std::countr_zero(columns)) + 1);
}

} // namespace

PinSpot pinSpot(int pin)
{
    return spots.at(static_cast<size_t>(pin - 1));
}

std::optional<PinSet> PinSet::fromText(QStringView text)
{
    PinSet pins;
    for (const QStringView part : text.tokenize(u'-')) {
        const int pin = part.toInt();
        if (pin < 1 || pin > pinCount || pins.contains(pin)) {
            return std::nullopt;
        }
        pins = pins.toggled(pin);
    }
    return pins;
}

int PinSet::count() const
{
    return std::popcount(m_bits);
}

bool PinSet::isSplit() const
{
    // The rule has a second case: the pin just ahead of two side-by-side pins is down. That pin's column lies between
    // theirs, so it only adds something when the pin behind it fills the column.
    constexpr std::array<std::pair<PinSet, int>, 3> sideBySide{{{{2, 3}, 1}, {{4, 5}, 2}, {{5, 6}, 3}}};
    if (contains(headpin)) {
        return false;
    }
    for (const auto &[pair, ahead] : sideBySide) {
        if (pair.isWithin(*this) && !contains(ahead)) {
            return true;
        }
    }
    return hasEmptyColumnInside(*this);
}

QString PinSet::toText() const
{
    QString text;
    for (int pin = 1; pin <= pinCount; ++pin) {
        if (contains(pin)) {
            text.append(QString::number(pin)).append(u'-');
        }
    }
    text.chop(1);
    return text;
}

} // namespace gamenight::bowling
