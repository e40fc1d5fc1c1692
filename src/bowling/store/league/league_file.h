#pragma once

#include "bowling/model/league/league_plan.h"
#include "bowling/store/csv/imported_game.h"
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
    /// By game, then as in the file.
    QList<QList<ImportedGame>> games = {};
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
    /// The date that most of a week's rows have, or of one team's in it. Invalid if they have none.
    [[nodiscard]] QDate dateOf(int week, const QString &team = {}) const;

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
