#include "bowling/model/league/awards.h"

#include <algorithm>
#include <array>

namespace gamenight::bowling {

namespace {

struct AwardKind
{
    Award award;
    /// Null for those that go by averages.
    int Highs::*high;
    bool needsHandicap;
    const char *title;
};

/// In the order of Award.
constexpr std::array awardKinds{
    AwardKind{Award::HighGame, &Highs::game, false, QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "High game")},
    AwardKind{Award::HighSeries, &Highs::series, false, QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "High series")},
    AwardKind{Award::HandicapGame, &Highs::handicapGame, true,
              QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Game with handicap")},
    AwardKind{Award::HandicapSeries, &Highs::handicapSeries, true,
              QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Series with handicap")},
    AwardKind{Award::HighAverage, nullptr, false, QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "High average")},
    AwardKind{Award::MostImproved, nullptr, false, QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Most improved")},
    AwardKind{Award::TeamGame, &Highs::game, false, QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Team game")},
    AwardKind{Award::TeamSeries, &Highs::series, false, QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Team series")},
    AwardKind{Award::TeamHandicapGame, &Highs::handicapGame, true,
              QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Team game with handicap")},
    AwardKind{Award::TeamHandicapSeries, &Highs::handicapSeries, true,
              QT_TRANSLATE_NOOP("gamenight::bowling::Awards", "Team series with handicap")}};

const AwardKind &kindOfAward(Award award)
{
    return awardKinds.at(static_cast<size_t>(award));
}

/// In whole numbers, so that equal fractions come out equal.
double toThousandths(qint64 pins, int games)
{
    constexpr qint64 thousand = 1000;
    const qint64 thousandths = pins * thousand / games;
    return static_cast<double>(thousandths) / thousand;
}

/// Those that are level stay in the order given.
QList<Placing> firstPlaces(const QList<Placing> &entrants)
{
    constexpr int placesListed = 3;
    QList<Placing> placings;
    for (Placing placing : entrants) {
        const auto isAhead = [&](const Placing &other) { return other.value > placing.value; };
        placing.rank = 1 + static_cast<int>(std::ranges::count_if(entrants, isAhead));
        if (placing.value > 0 && placing.rank <= placesListed) {
            placings.insert(std::ranges::count_if(placings, [&](const Placing &p) { return p.rank <= placing.rank; }),
                            placing);
        }
    }
    return placings;
}

QList<Placing> teamPlaces(const League &league, const QList<TeamStanding> &teams, Award award)
{
    QList<Placing> entrants;
    for (const TeamStanding &team : teams) {
        entrants.append({0, league.teamName(team.team), static_cast<double>(team.highs.*kindOfAward(award).high)});
    }
    return firstPlaces(entrants);
}

} // namespace

Awards::Awards(Season season)
    : m_season(std::move(season))
    , m_bowlers(m_season.bowlers())
{
}

int Awards::gamesNeeded() const
{
    const League &league = m_season.league();
    const int games = qMin(m_season.weeksCounted(), league.regularWeeks()) * league.gamesPerNight;
    const int percent = league.rulesIn(m_season.weeksCounted()).awardPercent;
    // Rounded up: the rest of the games is what may be missed.
    return qMax(1, games - (percent == twoThirds ? games / 3 : shareOf(games, wholePercent - percent)));
}

bool Awards::isIn(const BowlerStanding &bowler, const QString &category) const
{
    return category.isEmpty() || m_season.league().members.value(bowler.id).category == category;
}

std::optional<double> Awards::improvement(const BowlerStanding &bowler) const
{
    std::optional<int> start = m_season.league().members.value(bowler.id).enteringAverage;
    if (!start && bowler.openingGames > 0 && bowler.games > bowler.openingGames) {
        start = bowler.openingPins / bowler.openingGames;
    }
    if (!start || bowler.games == 0) {
        return std::nullopt;
    }
    return toThousandths(bowler.pins - qint64{*start} * bowler.games, bowler.games);
}

AwardList Awards::list(Award award, const QString &category) const
{
    AwardList found{award, category};
    if (found.isForTeams()) {
        found.placings = teamPlaces(m_season.league(), m_season.teams(), award);
        return found;
    }
    QList<Placing> entrants;
    const int needed = gamesNeeded();
    for (const BowlerStanding &bowler : m_bowlers) {
        if (bowler.games < needed || !isIn(bowler, category)) {
            continue;
        }
        const double value = award == Award::HighAverage    ? toThousandths(bowler.pins, bowler.games)
                             : award == Award::MostImproved ? improvement(bowler).value_or(0)
                                                            : bowler.highs.*kindOfAward(award).high;
        entrants.append({0, bowler.name, value});
    }
    found.placings = firstPlaces(entrants);
    return found;
}

QList<AwardList> Awards::offered() const
{
    const League &league = m_season.league();
    QStringList categories = league.categories();
    // Whoever has no category would otherwise be in no list.
    if (std::ranges::any_of(m_bowlers, [&](const BowlerStanding &bowler) {
            return bowler.team != noTeam && league.members.value(bowler.id).category.isEmpty();
        })) {
        categories.prepend(QString());
    }
    const LeagueRules &rules = league.rules;
    QList<AwardList> ofBowlers;
    QList<AwardList> ofTeams;
    for (const QString &category : std::as_const(categories)) {
        for (const AwardKind &kind : awardKinds) {
            if (kind.award < Award::TeamGame &&
                (!kind.needsHandicap || (rules.hasHandicap() && !rules.handicapByDifference))) {
                ofBowlers.append({kind.award, category});
            }
        }
    }
    for (const AwardKind &kind : awardKinds) {
        if (kind.award >= Award::TeamGame && !league.isSingles() && (!kind.needsHandicap || rules.hasHandicap())) {
            ofTeams.append(AwardList{kind.award});
        }
    }
    return ofBowlers + ofTeams;
}

QList<AwardList> Awards::ofSeason() const
{
    QList<AwardList> lists = offered();
    for (AwardList &each : lists) {
        each = list(each.award, each.category);
    }
    return lists;
}

QList<AwardList> Awards::ofWeek(int week) const
{
    const WeekResult &result = m_season.weekResult(week);
    QList<AwardList> lists = offered();
    for (AwardList &each : lists) {
        int Highs::*const high = kindOfAward(each.award).high;
        QList<Placing> entrants;
        for (const BowlerStanding &bowler : m_bowlers) {
            if (high != nullptr && !each.isForTeams() && isIn(bowler, each.category)) {
                entrants.append({0, bowler.name, static_cast<double>(result.bowlerHighs.value(bowler.id).*high)});
            }
        }
        each.placings =
            each.isForTeams() ? teamPlaces(m_season.league(), result.teams, each.award) : firstPlaces(entrants);
    }
    lists.removeIf([](const AwardList &each) { return each.placings.isEmpty(); });
    return lists;
}

QString Awards::title(const AwardList &list)
{
    const QString name = tr(kindOfAward(list.award).title);
    //: An award and a category of bowlers, as in "High game (Women)".
    return list.category.isEmpty() ? name : tr("%1 (%2)").arg(name, list.category);
}

} // namespace gamenight::bowling
