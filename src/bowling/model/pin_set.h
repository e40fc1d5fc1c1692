#pragma once

#include <QString>

#include <initializer_list>
#include <optional>

namespace gamenight::bowling {

constexpr int pinCount = 10;

/// Some of the ten pins, by their numbers: 1 is the headpin, 7 to 10 are the back row.
class PinSet
{
public:
    constexpr PinSet() = default;
    constexpr PinSet(std::initializer_list<int> pins)
    {
        for (const int pin : pins) {
            m_bits |= bit(pin);
        }
    }

    /// Bit 0 is the headpin.
    [[nodiscard]] static constexpr PinSet fromBits(unsigned bits)
    {
        PinSet pins;
        pins.m_bits = static_cast<quint16>(bits & allBits);
        return pins;
    }
    [[nodiscard]] static constexpr PinSet all() { return fromBits(allBits); }
    /// Reads "7-10". Nothing unless it is a list of different pins.
    [[nodiscard]] static std::optional<PinSet> fromText(QStringView text);

    [[nodiscard]] constexpr unsigned bits() const { return m_bits; }
    [[nodiscard]] constexpr bool contains(int pin) const { return (m_bits & bit(pin)) != 0; }
    [[nodiscard]] constexpr bool isWithin(PinSet other) const { return (m_bits & ~other.m_bits) == 0; }
    [[nodiscard]] constexpr PinSet toggled(int pin) const { return fromBits(m_bits ^ bit(pin)); }
    [[nodiscard]] int count() const;
    /// Whether these pins, left standing by a first ball, are a split.
    [[nodiscard]] bool isSplit() const;
    /// As bowlers say it: "7-10".
    [[nodiscard]] QString toText() const;

    bool operator==(const PinSet &) const = default;

private:
    static constexpr unsigned allBits = (1U << pinCount) - 1;
    static constexpr quint16 bit(int pin) { return static_cast<quint16>(1U << (pin - 1)); }

    quint16 m_bits = 0;
};

/// Where a pin stands, seen by the bowler: row 0 holds the headpin, column 0 the 7 pin and column 6 the 10 pin.
struct PinSpot
{
    int row = 0;
    int column = 0;
};

[[nodiscard]] PinSpot pinSpot(int pin);

} // namespace gamenight::bowling
