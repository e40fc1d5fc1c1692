#pragma once

#include "common/model/language.h"

#include <QDate>
#include <QStringList>

// People and scores for the guide's pictures. None is real.

namespace gamenight::test {

struct MadeUpClub
{
    QStringList family;
    QString league;
    QStringList teams;
    /// Three to a team.
    QStringList bowlers;
    QString hero;
    QString sheetHeadings;

    [[nodiscard]] static MadeUpClub in(Language language);

    /// As cells copied from a spreadsheet.
    [[nodiscard]] QString roster() const;
    /// A score that a member of the league could bowl.
    [[nodiscard]] int score(int bowler, int game) const;
    /// Half a year of practice, pin by pin, as CSV.
    [[nodiscard]] QString practice(QDate lastNight) const;
    /// One night as a secretary might keep it, with a name spelt another way and an absence, as CSV.
    [[nodiscard]] QString nightSheet(QDate night) const;
};

} // namespace gamenight::test
