#pragma once

#include "bowling/model/league/league_plan.h"
#include "bowling/store/imported_game.h"
#include "bowling/store/league/export_words.h"

#include <QHash>

namespace gamenight::bowling {

/// One row, as a league reads it.
struct ImportedCell
{
    const ImportedGame *row = nullptr;
    ImportedGame::Attendance attendance = ImportedGame::Attendance::Played;
    /// Its place among the file's bowlers; -1 for a vacancy, or a row with no name.
    int name = -1;
    /// Known once the plan has been extended.
    BowlerId bowler = BowlerId::None;
    SeatDetails details = {};
};

/// What a spreadsheet says of one team's night.
struct ImportedSide
{
    /// The first line that speaks of it.
    int line = 0;
    int week = 1;
    /// Its place among the file's teams.
    int name = 0;
    /// The league's, once the plan has been extended.
    int team = noTeam;
    /// By game, as places among the file's teams; -1 for a bye.
    QList<int> opponents = {};
    /// By game, then as in the file.
    QList<QList<ImportedCell>> games = {};

    /// The date that most of its rows have, leaving out bowlers who bowl in advance. Invalid if they have none.
    [[nodiscard]] QDate date() const;
    /// What an export says on the first row from that game on. Its team's and its match's parts hold for the others.
    [[nodiscard]] SeatDetails details(int game = 0) const;
};

/// A spreadsheet's rows, read as a season. It points into them. Whatever throws Error names the line.
class LeagueFile
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueFile)

public:
    /// Rows of other days with no week, team or opponent are practice games, and are left out. Each bowler's name goes
    /// once through the speller.
    LeagueFile(const std::vector<ImportedGame> &rows, const std::function<QString(const QString &)> &speller);

    [[nodiscard]] const QList<ImportedSide> &sides() const { return m_sides; }
    /// Otherwise the league's own schedule has to say who met whom.
    [[nodiscard]] bool namesOpponents() const { return m_namesOpponents; }
    /// By week: the night that an export names, else the date that most of the week's rows have, if they have one.
    [[nodiscard]] QMap<int, QDate> dates() const;
    /// Whom a side meets in a round of this league; noTeam on a bye. Call extend() first.
    [[nodiscard]] int opponentOf(const ImportedSide &side, const LeagueSetup &league, int round) const;

    /// Sizes a new league's teams and nights after the file's. Throws Error if it names no opponent.
    void shape(LeaguePlan &plan) const;
    /// Gives a new league the rules that an export names, if the file is one.
    void applyExportedRules(LeaguePlan &plan) const;
    /// Adds the teams, bowlers, entering averages and weeks that the plan lacks.
    void extend(LeaguePlan &plan);

private:
    /// Names, each once whatever its case and spacing. Each spelling is looked at once, since files repeat them.
    struct NameList
    {
        QStringList names;
        QHash<QString, int> bySpelling;
        QHash<QString, int> byKey;

        /// -1 for a blank.
        int placeOf(const QString &written, const std::function<QString(const QString &)> &speller);
    };

    void add(const ImportedGame &row, int bowler);
    [[nodiscard]] bool fitsRounds(int gamesPerMatch) const;
    [[nodiscard]] QList<BowlerId> regularsOf(int name, const LeaguePlan &plan) const;
    void addTeams(LeaguePlan &plan);

    QList<ImportedSide> m_sides;
    QHash<std::pair<int, int>, qsizetype> m_sideIndex;
    NameList m_bowlers;
    NameList m_teams;
    /// For each of m_teams, the league's; noTeam for an opponent that is no team.
    QList<int> m_leagueTeams;
    bool m_namesOpponents = false;
};

/// An error about a line of the file.
[[nodiscard]] Error errorOnLine(int line, const QString &message);

} // namespace gamenight::bowling
