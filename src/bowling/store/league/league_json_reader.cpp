#include "bowling/store/league/league_json.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"

#include <QHash>
#include <QJsonArray>

namespace gamenight::bowling {

namespace {

constexpr int highestStoredLane = 9999;
constexpr int highestStoredId = 1'000'000;
constexpr int highestStoredTotal = 1'000'000;

/// Version 1 knew a team by its place in the list, and had a list of entering averages.
void giveIdsToVersion1(QJsonObject &definition)
{
    QJsonArray teams;
    for (const QJsonValue written : definition.value("teams"_L1).toArray()) {
        QJsonObject team = written.toObject();
        team["id"_L1] = teams.size();
        teams << team;
    }
    QJsonArray bowlers;
    for (const QJsonValue entry : definition.take("entering_averages"_L1).toArray()) {
        bowlers << QJsonObject{{"id"_L1, entry["bowler"_L1]}, {"entering_average"_L1, entry["average"_L1]}};
    }
    definition["teams"_L1] = teams;
    definition["bowlers"_L1] = bowlers;
}

class DefinitionReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::DefinitionReader)

public:
    explicit DefinitionReader(const BowlerNameMap &names)
    {
        QHash<QString, BowlerId> byName;
        for (const auto &[id, name] : names.asKeyValueRange()) {
            const BowlerId first = byName.value(name, id);
            byName.insert(name, first);
            m_ids.insert(static_cast<int>(id), first);
            m_league.members.insert(first, {.name = name});
        }
        m_ids.insert(0, BowlerId::None);
    }

    League read(const JsonNode &root)
    {
        m_league.uid = root["uid"].text();
        m_league.rules = rules(root["rules"]);
        for (const JsonNode &period : root["earlier_rules"].list(maxWeeks)) {
            m_league.earlierRules.insert(period["last_week"].integer(1, maxWeeks), rules(period["rules"]));
        }
        m_league.teamSize = root["team_size"].integer(1, maxTeamSize);
        m_league.gamesPerNight = root["games"].integer(1, maxGamesPerNight);
        m_league.rounds = root["rounds"].integer(1, m_league.gamesPerNight, 1);
        require(m_league.gamesPerNight % m_league.rounds == 0, root["rounds"]);
        m_league.firstLane = root["first_lane"].integer(1, maxFirstLane);
        readRoster(root);
        readSeason(root);
        for (const JsonNode &night : sized(root["weeks"], 1 + m_league.playOffWeeks(), maxWeeks)) {
            m_league.weeks << week(night);
        }
        m_league.weeksBefore = root["weeks_before"].integer(0, m_league.regularWeeks(), 0);
        return m_league;
    }

private:
    static void require(bool holds, const JsonNode &node)
    {
        if (!holds) {
            node.fail(tr("This does not fit the rest of the league."));
        }
    }

    static QList<JsonNode> sized(const JsonNode &node, int fewest, int most)
    {
        QList<JsonNode> list = node.list(most);
        require(list.size() >= fewest, node);
        return list;
    }

    static QList<int> numbers(const JsonNode &node, int low, int high)
    {
        QList<int> found;
        for (const JsonNode &each : node.list(maxTeams)) {
            found << each.integer(low, high);
        }
        return found;
    }

    static Cents amount(const JsonNode &node) { return node.exists() ? node.longInteger(0, maxAmount) : 0; }

    /// A rule that is not known here would change the results unseen, so it is refused.
    static LeagueRules rules(const JsonNode &node)
    {
        LeagueRules found;
        for (const QString &key : node.keys()) {
            const QJsonValue value = node[key].value();
            const RuleField *field = findRule(key);
            const QString word = value.isBool() ? (value.toBool() ? u"yes"_s : u"no"_s) : value.toVariant().toString();
            require(field != nullptr && field->setWord(found, word), node[key]);
        }
        return found;
    }

    [[nodiscard]] BowlerId bowler(const JsonNode &node) const
    {
        const auto found = m_ids.constFind(node.integer(0, highestStoredId));
        require(found != m_ids.constEnd(), node);
        return *found;
    }

    /// Merging two spellings can make a reserve or a substitute the same bowler as someone listed already.
    void addUnlisted(QList<BowlerId> &list, const JsonNode &node)
    {
        for (const JsonNode &each : node.list()) {
            if (const BowlerId id = bowler(each);
                id != BowlerId::None && m_league.teamOf(id) == noTeam && !list.contains(id)) {
                list << id;
            }
        }
    }

    void readMember(const JsonNode &node)
    {
        const BowlerId id = bowler(node["id"]);
        require(id != BowlerId::None, node);
        Member &member = m_league.members[id];
        if (!member.enteringAverage && node["entering_average"].exists()) {
            member.enteringAverage = node["entering_average"].integer(0, perfectScore);
        }
        member.category = member.category.isEmpty() ? oneLine(node["category"].text()) : member.category;
        if (member.gamesBefore == 0) {
            member.gamesBefore = node["games_before"].integer(0, maxWeeks * maxGamesPerNight, 0);
            member.pinsBefore = node["pins_before"].integer(0, member.gamesBefore * perfectScore, 0);
            member.highGameBefore = node["high_game_before"].integer(0, perfectScore, 0);
            member.highSeriesBefore = node["high_series_before"].integer(0, maxGamesPerNight * perfectScore, 0);
        }
    }

    void readRoster(const JsonNode &root)
    {
        for (const JsonNode &node : root["bowlers"].list(highestStoredId)) {
            readMember(node);
        }
        const QList<JsonNode> teams = sized(root["teams"], minTeams, maxTeams);
        for (const JsonNode &node : teams) {
            Team team{.name = oneLine(node["name"].text()),
                      .division = oneLine(node["division"].text()),
                      .before = {node["points_before"].real(highestStoredTotal),
                                 node["points_lost_before"].real(highestStoredTotal),
                                 node["scratch_pins_before"].integer(0, highestStoredTotal, 0),
                                 node["handicap_pins_before"].integer(0, highestStoredTotal, 0)},
                      .id = node["id"].integer(0, highestStoredId)};
            require(m_league.teamWithId(team.id) == noTeam, node["id"]);
            for (const JsonNode &regular : sized(node["line_up"], m_league.teamSize, m_league.teamSize)) {
                team.lineUp << bowler(regular);
            }
            m_league.teams << team;
        }
        for (qsizetype team = 0; team < teams.size(); ++team) {
            addUnlisted(m_league.teams[team].reserves, teams[team]["reserves"]);
        }
        addUnlisted(m_league.substitutes, root["substitutes"]);
    }

    void readSeason(const JsonNode &root)
    {
        m_league.partLengths = numbers(root["segments"], 1, maxWeeks);
        m_league.positionRounds = numbers(root["position_rounds"], 1, maxWeeks);
        m_league.weeksWithoutPoints = numbers(root["no_points"], 1, maxWeeks);
        if (root["play_off"].exists()) {
            m_league.playOff = static_cast<PlayOff>(1 + root["play_off"].oneOf({"part_winners", "top_teams"}));
        }
        m_league.playOffTeams = root["play_off_teams"].integer(minTeams, maxPlayOffTeams, m_league.playOffTeams);
        for (const JsonNode &holiday : root["holidays"].list()) {
            m_league.holidays << dateFromJson(holiday);
        }
        const JsonNode money = root["money"];
        m_league.money = {amount(money["fee"]),
                          amount(money["lanes"]),
                          amount(money["awards"]),
                          amount(money["champion"]),
                          money["points_percent"].integer(0, wholePercent, 0),
                          numbers(money["place_shares"], 0, wholePercent)};
    }

    [[nodiscard]] Place place(const JsonNode &node) const
    {
        const int games = m_league.gamesPerNight;
        if (!node.value().isObject()) {
            return {.seats = QList<Seat>(games, Seat{.bowler = bowler(node)})};
        }
        Place found{.advanceDate = dateFromJson(node["advance"])};
        for (const JsonNode &each : sized(node["bowlers"], games, games)) {
            found.seats << Seat{.bowler = bowler(each)};
        }
        for (const int game : numbers(node["absent"], 0, games - 1)) {
            found.seats[game].absent = true;
        }
        const QList<JsonNode> handicaps = node["handicaps"].list(games);
        for (qsizetype game = 0; game < handicaps.size(); ++game) {
            if (handicaps[game].exists()) {
                found.seats[game].handicap = handicaps[game].integer(-perfectScore, perfectScore);
            }
        }
        return found;
    }

    [[nodiscard]] Side side(const JsonNode &node) const
    {
        Side found{.forfeits = node["forfeits"].flag()};
        for (const JsonNode &each : sized(node["places"], m_league.teamSize, m_league.teamSize)) {
            found.places << place(each);
        }
        for (const JsonNode &each : node["adjustments"].list()) {
            found.adjustments.append(
                {each["game"].integer(Adjustment::noGame, m_league.gamesPerNight - 1),
                 each["pins"].integer(-Adjustment::mostPins, Adjustment::mostPins),
                 each["half_points"].integer(-2 * Adjustment::mostPoints, 2 * Adjustment::mostPoints) / 2.0,
                 oneLine(each["reason"].text())});
        }
        return found;
    }

    [[nodiscard]] Week week(const JsonNode &node) const
    {
        const int teams = m_league.teamCount();
        Week night{.date = dateFromJson(node["date"])};
        for (const JsonNode &entry : node["matches"].list(qsizetype{teams} * m_league.rounds)) {
            const int away = entry["away"].integer(noTeam, highestStoredId);
            const Match match{
                .home = m_league.teamWithId(entry["home"].integer(0, highestStoredId)),
                .away = m_league.teamWithId(away),
                .lane = entry["lane"].integer(1, highestStoredLane),
                .timing = static_cast<Match::Timing>(entry["timing"].oneOf({"scheduled", "postponed", "advance"})),
                .date = dateFromJson(entry["date"]),
                .round = entry["round"].integer(0, m_league.rounds - 1, 0)};
            require(match.home != noTeam && match.home != match.away && night.matchOf(match.home, match.round) < 0 &&
                        (match.isBye() ? away == noTeam : night.matchOf(match.away, match.round) < 0),
                    entry);
            night.matches << match;
        }
        for (const JsonNode &entry : sized(node["sides"], teams, teams)) {
            night.sides << side(entry);
        }
        if (node["pairing"].exists()) {
            night.pairing = static_cast<Week::Pairing>(1 + node["pairing"].oneOf({"kept", "by_hand"}));
        }
        for (const JsonNode &payment : node["payments"].list()) {
            night.payments[bowler(payment["bowler"])] += amount(payment["cents"]);
        }
        return night;
    }

    QHash<int, BowlerId> m_ids;
    League m_league;
};

} // namespace

QDate dateFromJson(const JsonNode &node)
{
    const QDate day = QDate::fromString(node.text(), Qt::ISODate);
    if (!day.isValid() && !node.text().isEmpty()) {
        node.fail(DefinitionReader::tr("A date such as 2026-03-17 is expected."));
    }
    return day;
}

QJsonObject upgradedDefinition(const JsonNode &definition)
{
    return upgraded(definition, {giveIdsToVersion1});
}

League fromDefinition(const JsonNode &definition, const BowlerNameMap &names)
{
    return DefinitionReader(names).read({upgradedDefinition(definition), definition.place()});
}

} // namespace gamenight::bowling
