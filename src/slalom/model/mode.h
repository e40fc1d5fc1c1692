#pragma once

#include <QStringList>

#include <span>

namespace gamenight::slalom {

enum class Mode { Classic, Endless, Race, Day, Tour };

/// What a course's seed stands for.
enum class SeedKind { Chance, Date, Stage };

/// All that sets one way to play apart from the others. Nothing else asks which mode a course is in.
struct ModeInfo
{
    Mode mode = Mode::Classic;
    /// For ever: its name in files and commands, and its letter in a code.
    const char *id = "";
    const char *letter = "";
    int firstRules = 1;
    SeedKind seed = SeedKind::Chance;
    /// It has no last gate and no medals, speeds up, and ends at the third miss.
    bool endless = false;
    bool tucks = false;
    /// A run with more pauses than this is practice.
    int pausesAllowed = 0;
    const char *sourceName = "";
    const char *sourceGoal = "";

    /// Random courses share their level's table. A day or a stage has its own.
    [[nodiscard]] bool hasTablePerCourse() const { return seed != SeedKind::Chance; }
    // Translated.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString goal() const;
};

/// In the order of Mode.
[[nodiscard]] std::span<const ModeInfo> allModes();
[[nodiscard]] const ModeInfo &modeInfo(Mode mode);
[[nodiscard]] QStringList modeIds();

} // namespace gamenight::slalom
