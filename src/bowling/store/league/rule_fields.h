#pragma once

#include "bowling/model/bowling_game.h"
#include "bowling/model/league/league_rules.h"
#include "common/model/strings.h"

#include <QStringList>

namespace gamenight::bowling {

/// In the order of Unopposed.
inline QStringList unopposedIds()
{
    return {u"earns"_s, u"wins"_s, u"nothing"_s};
}

/// Names each rule once, for reading and writing both a stored league and an export.
template <typename AnyRules, typename Visitor>
void visitRules(AnyRules &rules, Visitor &visit)
{
    visit.number("handicap_percent"_L1, rules.handicapPercent, LeagueRules::maxPercent);
    visit.number("handicap_base"_L1, rules.handicapBase, perfectScore);
    visit.flag("negative_handicaps"_L1, rules.negativeHandicaps);
    visit.flag("handicap_fixed_for_night"_L1, rules.handicapFixedForNight);
    visit.number("games_for_average"_L1, rules.gamesForAverage, LeagueRules::maxGamesForAverage);
    visit.flag("nights_own_average"_L1, rules.nightsOwnAverage);
    visit.number("absence_penalty"_L1, rules.absencePenalty, perfectScore);
    visit.flag("absentee_keeps_handicap"_L1, rules.absenteeKeepsHandicap);
    visit.number("vacancy_score"_L1, rules.vacancyScore, perfectScore);
    visit.flag("vacancy_has_handicap"_L1, rules.vacancyHasHandicap);
    visit.number("game_points"_L1, rules.stakes.game, LeagueRules::maxPoints);
    visit.number("total_points"_L1, rules.stakes.total, LeagueRules::maxPoints);
    visit.number("bowler_game_points"_L1, rules.stakes.bowlerGame, LeagueRules::maxPoints);
    visit.number("bowler_series_points"_L1, rules.stakes.bowlerSeries, LeagueRules::maxPoints);
    visit.flag("points_with_handicap"_L1, rules.pointsWithHandicap);
    visit.flag("tie_splits_points"_L1, rules.tieSplitsPoints);
    visit.flag("rank_by_handicap_pins"_L1, rules.rankByHandicapPins);
    visit.unopposed("on_bye"_L1, rules.onBye);
    visit.unopposed("on_forfeit"_L1, rules.onForfeit);
    visit.number("earning_margin"_L1, rules.earningMargin, perfectScore);
}

} // namespace gamenight::bowling
