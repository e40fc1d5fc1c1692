#pragma once

#include "bowling/model/league/league.h"
#include "bowling/store/club_store.h"

#include <QHash>

namespace gamenight::bowling {

/// The league's cells in a row of an export. All are empty for a practice game.
struct LeagueCells
{
    QString league;
    QString team;
    /// Empty on a bye.
    QString opponent;
    std::optional<int> enteringAverage;
    QString rules;
    QString details;
};

/// The club's leagues, read once, as an export tells them.
class LeagueExport
{
public:
    explicit LeagueExport(ClubStore &club);

    [[nodiscard]] LeagueCells cellsOf(const GameRecord &game) const;
    /// The seats that have no score, in the weeks that bear on the standings, each as a game that was not bowled.
    /// A league whose games alone tell an import all of them gives none, so that its export holds only games.
    void forEachEmptySeat(const std::function<void(const GameRecord &, const Seat &)> &visit) const;

private:
    QMap<RecordId, League> m_leagues;
    QHash<RecordId, QString> m_rules;
};

} // namespace gamenight::bowling
