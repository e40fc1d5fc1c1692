#include "bowling/model/league/league_setup.h"

#include "bowling/model/names.h"

#include <algorithm>
#include <bit>

namespace gamenight::bowling {

int LeagueSetup::playOffWeeks() const
{
    if (playOff != PlayOff::TopTeams) {
        return playOff == PlayOff::None ? 0 : 1;
    }
    const auto entrants = static_cast<unsigned>(qMax(minTeams, qMin(playOffTeams, teamCount())));
    return std::countr_zero(std::bit_ceil(entrants));
}

const LeagueRules &LeagueSetup::rulesIn(int week) const
{
    const auto earlier = earlierRules.lowerBound(week);
    return earlier == earlierRules.end() ? rules : *earlier;
}

void LeagueSetup::changeRules(const LeagueRules &wanted, int fromWeek)
{
    if (fromWeek > 1) {
        earlierRules.insert(fromWeek - 1, LeagueRules(rulesIn(fromWeek - 1)));
    }
    for (auto period = earlierRules.lowerBound(fromWeek); period != earlierRules.end(); ++period) {
        for (const RuleField &field : ruleFields()) {
            if (field.get(wanted) != field.get(rules)) {
                field.set(*period, field.get(wanted));
            }
        }
    }
    rules = wanted;
    for (const int last : earlierRules.keys()) {
        if (earlierRules.value(last) == rulesIn(last + 1)) {
            earlierRules.remove(last);
        }
    }
}

QString LeagueSetup::teamName(int team) const
{
    const Team &named = teams[team];
    if (!named.name.isEmpty()) {
        return named.name;
    }
    const BowlerId first = named.lineUp.value(0);
    return isSingles() && first != BowlerId::None ? nameOf(first) : tr("Team %1").arg(team + 1);
}

int LeagueSetup::teamWithId(int teamId) const
{
    const auto found = std::ranges::find(teams, teamId, &Team::id);
    return found == teams.end() ? noTeam : static_cast<int>(found - teams.begin());
}

int LeagueSetup::teamOf(BowlerId bowler) const
{
    for (int team = 0; team < teamCount() && bowler != BowlerId::None; ++team) {
        if (teams[team].lineUp.contains(bowler) || teams[team].reserves.contains(bowler)) {
            return team;
        }
    }
    return noTeam;
}

QStringList LeagueSetup::divisions() const
{
    QStringList names;
    for (const Team &team : teams) {
        names << team.division;
    }
    names.removeDuplicates();
    return names == QStringList{QString()} ? QStringList() : names;
}

QStringList LeagueSetup::categories() const
{
    QStringList names;
    for (const Member &member : members) {
        if (!member.category.isEmpty() && !names.contains(member.category)) {
            names << member.category;
        }
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

BowlerId LeagueSetup::findBowler(const QString &bowlerName) const
{
    auto found = std::find_if(members.begin(), members.end(), [&](const Member &of) { return of.name == bowlerName; });
    if (found == members.end()) {
        const QString key = nameKey(bowlerName);
        found = std::find_if(members.begin(), members.end(), [&](const Member &of) { return nameKey(of.name) == key; });
    }
    return found == members.end() ? BowlerId::None : found.key();
}

BowlerId LeagueSetup::enrol(const QString &bowlerName)
{
    const BowlerId known = findBowler(bowlerName);
    if (known != BowlerId::None || nameKey(bowlerName).isEmpty()) {
        return known;
    }
    const auto added = static_cast<BowlerId>(members.isEmpty() ? 1 : static_cast<int>(members.lastKey()) + 1);
    members.insert(added, {.name = tidyName(bowlerName)});
    return added;
}

void LeagueSetup::setEnteringAverage(BowlerId bowler, const QString &text)
{
    bool isNumber = false;
    const int average = text.toInt(&isNumber);
    if (!text.isEmpty() && (!isNumber || average < 0 || average > perfectScore)) {
        throw Error(tr("“%1” is not an average. Type a whole number from 0 to 300, or nothing.").arg(text));
    }
    if (members.contains(bowler)) {
        members[bowler].enteringAverage = isNumber ? std::optional(average) : std::nullopt;
    }
}

Side LeagueSetup::regularSide(int team) const
{
    Side side;
    for (const BowlerId bowler : teams[team].lineUp) {
        side.places.append({.seats = QList<Seat>(gamesPerNight, Seat{.bowler = bowler})});
    }
    return side;
}

} // namespace gamenight::bowling
