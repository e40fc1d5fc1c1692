#pragma once

#include "bowling/model/league/league_plan.h"
#include "bowling/store/imported_game.h"
#include "bowling/store/league/export_words.h"
#include "common/model/error.h"

#include <QHash>

namespace gamenight::bowling {

/// What a spreadsheet says of one team's night.
struct ImportedSide
{
    /// The first line that speaks of it.
    int line = 0;
    int week = 0;
    QString team = {};
    /// Empty for a bye.
    QString opponent = {};
    /// What an export says on that line, of which the team's and the match's parts hold for the whole side.
    SeatDetails details = {};
    /// By game, then as in the file.
    QList<QList<ImportedGame>> games = {};

    /// The date that most of its rows have, leaving out bowlers who bowl in advance. Invalid if they have none.
    [[nodiscard]] QDate date() const;
};

/// A spreadsheet's rows, read as a season. Whatever throws Error names the line.
class LeagueFile
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueFile)

public:
    /// Rows of other days with no week, team or opponent are practice games, and are left out.
    explicit LeagueFile(const std::vector<ImportedGame> &rows);

    [[nodiscard]] const QList<ImportedSide> &sides() const { return m_sides; }
    /// Otherwise the league's own schedule has to say who met whom.
    [[nodiscard]] bool namesOpponents() const;
    /// The night that an export names, else the date that most of the week's rows have. Invalid if they have none.
    [[nodiscard]] QDate dateOf(int week) const;

    /// Sizes a new league's teams and nights after the file's. Throws Error if it names no opponent.
    void shape(LeaguePlan &plan) const;
    /// Adds the teams, bowlers, entering averages and weeks that the plan lacks.
    void extend(LeaguePlan &plan) const;

private:
    void add(const ImportedGame &row);
    [[nodiscard]] QStringList regularsOf(const QString &team, const LeaguePlan &plan) const;

    QList<ImportedSide> m_sides;
    QHash<std::pair<int, QString>, qsizetype> m_sideIndex;
};

/// Whatever the case and spacing of its name; noTeam if the league has none such.
[[nodiscard]] int findTeam(const LeagueSetup &league, const QString &name);
/// An error about a line of the file.
[[nodiscard]] Error errorOnLine(int line, const QString &message);

} // namespace gamenight::bowling
