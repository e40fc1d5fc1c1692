#pragma once

#include "slalom/model/line_search.h"

namespace gamenight::slalom {

/// From worst to best. The value is the number of stars that it is worth on the tour.
enum class Medal { None, Bronze, Silver, Gold };

/// Its name in commands. Empty for none.
[[nodiscard]] QString medalId(Medal medal);
/// Translated.
[[nodiscard]] QString medalName(Medal medal);

/// The most ticks that earn each, with ten gates.
struct MedalTimes
{
    int gold = 0;
    int silver = 0;

    friend bool operator==(const MedalTimes &, const MedalTimes &) = default;
};

/// What there is to beat on a course.
struct Par
{
    MedalTimes times;
    /// The fastest line found.
    Replay line;
    /// When a run at just the pace for gold is at each gate.
    std::array<int, gatesPerRun> goldSplits = {};
};

/// Searches the course, which takes some hundredths of a second. None for an endless slope.
[[nodiscard]] std::optional<Par> findPar(const CourseId &course, const SearchProgress &progress = {});

/// The autopilot's run for a medal. It earns a better one only where no line that it knows is slow enough.
[[nodiscard]] Replay lineFor(Medal medal, const Par &par);

/// What a run earns. It has been played to this result.
[[nodiscard]] Medal medalOf(const Replay &replay, const Result &result, const std::optional<MedalTimes> &times);

/// A result beside its course's medal times, which lets runs on different courses and levels be compared.
struct Rating
{
    Result result;
    std::optional<MedalTimes> times = std::nullopt;

    [[nodiscard]] Medal medal() const;
    /// As Result::beats(), but two finishes are compared by their share of their own time for gold.
    [[nodiscard]] bool beats(const Rating &other) const;

    friend bool operator==(const Rating &, const Rating &) = default;
};

} // namespace gamenight::slalom
