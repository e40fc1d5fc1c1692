#pragma once

#include "slalom/model/skier.h"

#include <QStringList>

#include <array>

namespace gamenight::slalom {

enum class Level { Green, Blue, Red, Black };
inline constexpr std::array allLevels = {Level::Green, Level::Blue, Level::Red, Level::Black};

/// The names in files and commands, in the order of the levels.
[[nodiscard]] QStringList levelIds();
[[nodiscard]] QString levelId(Level level);
/// Translated.
[[nodiscard]] QString levelName(Level level);

/// The version of the rules that new courses use. Codes and replays name theirs, and keep it for ever.
constexpr int currentRules = 2;

/// Both ends included.
struct Span
{
    int low = 0;
    int high = 0;
};

/// What makes a level. Lengths are in pixels.
struct Tuning
{
    Pace pace;
    int firsPerThousandPixels = 0;
    /// The room that firs and snowballs leave on either side of a skier who takes the safe line.
    int room = 0;
    /// That an endless slope reaches.
    int topSpeed = 0;

    // Version 1 draws each gate by itself, and has a child at every so many.
    /// From one gate to the next: downhill, and across.
    Span drop = {};
    Span shift = {};
    int gatesPerChild = 0;

    // Version 2 lays figures.
    int childrenInTenGates = 0;
    /// No fir stands anywhere between one gate's columns and the next one's, so a turn at any moment is safe.
    bool forgiving = false;
};

/// The rules are from 1 to currentRules.
[[nodiscard]] const Tuning &tuning(int rules, Level level);

} // namespace gamenight::slalom
