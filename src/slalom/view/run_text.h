#pragma once

#include "slalom/model/medals.h"

namespace gamenight::slalom {

/// The phrases that several cards share, in the user's language.
class RunText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::slalom::RunText)

public:
    /// Stands in for a missing name.
    [[nodiscard]] static QString player(const Replay &replay);
    /// Short enough for a sentence.
    [[nodiscard]] static QString shortName(const QString &name);
    [[nodiscard]] static QString clock(int ticks);
    /// With its sign, such as "+0.12".
    [[nodiscard]] static QString gap(int ticks);
    /// Such as "9 gates in 14.20 s".
    [[nodiscard]] static QString result(const Result &result);
    /// Such as "0.12 s from gold". Empty without ten gates.
    [[nodiscard]] static QString toNextMedal(const Rating &rating);
    /// What a course's table is for: its level and mode, its date, or its name.
    [[nodiscard]] static QString table(const CourseId &course);
    /// One line to paste to a friend, who can enter it as a code.
    [[nodiscard]] static QString boast(const SlalomGame &game, const Rating &rating, Medal medal);
};

} // namespace gamenight::slalom
