#pragma once

#include <QString>

namespace gamenight::bowling {

/// What a bowler may say of a game beyond its score. Each is free text, and empty if not said.
struct GameDetails
{
    QString ball{};
    QString centre{};
    /// The lane's oil pattern.
    QString pattern{};
    QString note{};

    bool operator==(const GameDetails &) const = default;
};

/// The details that many games share, by which they can be compared.
enum class GameDetail { Ball, Centre, Pattern };

} // namespace gamenight::bowling
