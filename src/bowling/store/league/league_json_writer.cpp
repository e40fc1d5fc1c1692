#include "bowling/store/league/league_json.h"
#include "common/model/strings.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace gamenight::bowling {

namespace {

/// Less the keys that hold nothing: they are the most, and read back as such.
QJsonObject sparse(std::initializer_list<std::pair<QLatin1StringView, QJsonValue>> members)
{
    QJsonObject object;
    for (const auto &[key, value] : members) {
        if (!value.isNull() && value != false && value != QString() && value != QJsonArray() &&
            value != QJsonObject()) {
            object.insert(key, value);
        }
    }
    return object;
}

QJsonValue unlessZero(double number)
{
    return number == 0 ? QJsonValue() : number;
}

QJsonValue ifAny(std::optional<int> number)
{
    return number ? *number : QJsonValue();
}

template <typename Value, typename Write>
QJsonArray jsonList(const QList<Value> &values, Write write)
{
    QJsonArray array;
    for (const Value &value : values) {
        array.append(write(value));
    }
    return array;
}

template <typename Value>
QJsonArray jsonNumbers(const QList<Value> &values)
{
    return jsonList(values, [](Value value) { return static_cast<int>(value); });
}

QString isoDay(QDate date)
{
    return date.toString(Qt::ISODate);
}

QJsonObject rulesJson(const LeagueRules &rules)
{
    QJsonObject object;
    for (const RuleField &field : ruleFields()) {
        bool isNumber = false;
        const int number = field.word(rules).toInt(&isNumber);
        object[field.key] = field.kind == RuleField::Kind::Flag ? QJsonValue(field.get(rules) != 0)
                            : isNumber                          ? QJsonValue(number)
                                                                : QJsonValue(field.word(rules));
    }
    return object;
}

QJsonObject teamJson(const Team &team)
{
    return sparse({{"id"_L1, team.id},
                   {"name"_L1, team.name},
                   {"line_up"_L1, jsonNumbers(team.lineUp)},
                   {"reserves"_L1, jsonNumbers(team.reserves)},
                   {"division"_L1, team.division},
                   {"points_before"_L1, unlessZero(team.before.points)},
                   {"points_lost_before"_L1, unlessZero(team.before.pointsLost)},
                   {"scratch_pins_before"_L1, unlessZero(team.before.scratchPins)},
                   {"handicap_pins_before"_L1, unlessZero(team.before.handicapPins)}});
}

QJsonObject memberJson(BowlerId id, const Member &member)
{
    return sparse({{"id"_L1, static_cast<int>(id)},
                   {"entering_average"_L1, ifAny(member.enteringAverage)},
                   {"category"_L1, member.category},
                   {"games_before"_L1, unlessZero(member.gamesBefore)},
                   {"pins_before"_L1, unlessZero(member.pinsBefore)},
                   {"high_game_before"_L1, unlessZero(member.highGameBefore)},
                   {"high_series_before"_L1, unlessZero(member.highSeriesBefore)}});
}

/// Most places are one bowler all night, which is written as that bowler's id alone.
QJsonValue placeJson(const Place &place)
{
    const BowlerId first = place.seats.first().bowler;
    const auto isPlain = [first](const Seat &seat) { return seat.bowler == first && !seat.absent && !seat.handicap; };
    if (!place.advanceDate.isValid() && std::ranges::all_of(place.seats, isPlain)) {
        return static_cast<int>(first);
    }
    QJsonArray absent;
    for (qsizetype game = 0; game < place.seats.size(); ++game) {
        if (place.seats[game].absent) {
            absent << game;
        }
    }
    const bool byHand = std::ranges::any_of(place.seats, [](const Seat &seat) { return seat.handicap.has_value(); });
    return sparse(
        {{"bowlers"_L1, jsonList(place.seats, [](const Seat &seat) { return static_cast<int>(seat.bowler); })},
         {"absent"_L1, absent},
         {"handicaps"_L1,
          byHand ? jsonList(place.seats, [](const Seat &seat) { return ifAny(seat.handicap); }) : QJsonArray()},
         {"advance"_L1, isoDay(place.advanceDate)}});
}

QJsonObject sideJson(const Side &side)
{
    const auto adjustmentJson = [](const Adjustment &adjustment) {
        return sparse({{"game"_L1, adjustment.game},
                       {"pins"_L1, adjustment.pins},
                       {"half_points"_L1, qRound(2 * adjustment.points)},
                       {"reason"_L1, adjustment.reason}});
    };
    return sparse({{"places"_L1, jsonList(side.places, placeJson)},
                   {"forfeits"_L1, side.forfeits},
                   {"adjustments"_L1, jsonList(side.adjustments, adjustmentJson)}});
}

QJsonObject weekJson(const League &league, const Week &week)
{
    constexpr std::array timings{"scheduled"_L1, "postponed"_L1, "advance"_L1};
    constexpr std::array pairings{""_L1, "kept"_L1, "by_hand"_L1};
    const auto matchJson = [&](const Match &match) {
        return sparse({{"home"_L1, league.teams[match.home].id},
                       {"away"_L1, match.isBye() ? noTeam : league.teams[match.away].id},
                       {"lane"_L1, match.lane},
                       {"timing"_L1, timings.at(static_cast<size_t>(match.timing))},
                       {"date"_L1, isoDay(match.date)},
                       {"round"_L1, unlessZero(match.round)}});
    };
    const auto paymentJson = [&](BowlerId bowler) {
        return sparse({{"bowler"_L1, static_cast<int>(bowler)}, {"cents"_L1, week.payments.value(bowler)}});
    };
    return sparse({{"date"_L1, isoDay(week.date)},
                   {"matches"_L1, jsonList(week.matches, matchJson)},
                   {"sides"_L1, jsonList(week.sides, sideJson)},
                   {"pairing"_L1, pairings.at(static_cast<size_t>(week.pairing))},
                   {"payments"_L1, jsonList(week.payments.keys(), paymentJson)}});
}

} // namespace

QJsonObject toDefinition(const League &league)
{
    constexpr std::array playOffs{""_L1, "part_winners"_L1, "top_teams"_L1};
    const auto periodJson = [&](int last) {
        return sparse({{"last_week"_L1, last}, {"rules"_L1, rulesJson(league.earlierRules.value(last))}});
    };
    const auto bowlerJson = [&](BowlerId id) { return memberJson(id, league.members.value(id)); };
    const MoneyRules &money = league.money;
    return sparse({{"version"_L1, leagueFormatVersion},
                   {"uid"_L1, league.uid},
                   {"rules"_L1, rulesJson(league.rules)},
                   {"earlier_rules"_L1, jsonList(league.earlierRules.keys(), periodJson)},
                   {"team_size"_L1, league.teamSize},
                   {"games"_L1, league.gamesPerNight},
                   {"rounds"_L1, league.rounds},
                   {"first_lane"_L1, league.firstLane},
                   {"bowlers"_L1, jsonList(league.members.keys(), bowlerJson)},
                   {"teams"_L1, jsonList(league.teams, teamJson)},
                   {"substitutes"_L1, jsonNumbers(league.substitutes)},
                   {"segments"_L1, jsonNumbers(league.partLengths)},
                   {"position_rounds"_L1, jsonNumbers(league.positionRounds)},
                   {"no_points"_L1, jsonNumbers(league.weeksWithoutPoints)},
                   {"play_off"_L1, playOffs.at(static_cast<size_t>(league.playOff))},
                   {"play_off_teams"_L1, league.playOffTeams},
                   {"holidays"_L1, jsonList(league.holidays, isoDay)},
                   {"weeks_before"_L1, league.weeksBefore},
                   {"money"_L1, sparse({{"fee"_L1, money.fee},
                                        {"lanes"_L1, money.lanes},
                                        {"awards"_L1, money.awards},
                                        {"champion"_L1, money.champion},
                                        {"points_percent"_L1, money.pointsPercent},
                                        {"place_shares"_L1, jsonNumbers(money.placeShares)}})},
                   {"weeks"_L1, jsonList(league.weeks, [&](const Week &week) { return weekJson(league, week); })}});
}

} // namespace gamenight::bowling
