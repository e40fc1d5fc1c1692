#include "bowling/store/league/league_json.h"

#include "bowling/store/league/rule_fields.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gamenight::bowling {

namespace {

constexpr int leagueFormatVersion = 1;
constexpr int highestLane = 9999;

QStringList timingIds()
{
    return {u"scheduled"_s, u"postponed"_s, u"advance"_s};
}

class DefinitionWriter
{
public:
    LeagueDefinition write(const League &league)
    {
        visitRules(league.rules, *this);
        QJsonArray teams;
        for (const Team &team : league.teams) {
            teams << QJsonObject{{"name"_L1, team.name}, {"line_up"_L1, bowlers(team.lineUp)}};
        }
        QJsonArray averages;
        for (const auto &[name, average] : league.enteringAverages.asKeyValueRange()) {
            averages << QJsonObject{{"bowler"_L1, bowler(name)}, {"average"_L1, average}};
        }
        QJsonArray weeks;
        for (const Week &night : league.weeks) {
            weeks << week(night);
        }
        const QJsonObject root{{"version"_L1, leagueFormatVersion},
                               {"rules"_L1, m_rules},
                               {"team_size"_L1, league.teamSize},
                               {"games"_L1, league.gamesPerNight},
                               {"first_lane"_L1, league.firstLane},
                               {"teams"_L1, teams},
                               {"substitutes"_L1, bowlers(league.substitutes)},
                               {"entering_averages"_L1, averages},
                               {"weeks"_L1, weeks}};
        return {QJsonDocument(root).toJson(QJsonDocument::Compact), m_names};
    }

    void number(QLatin1StringView key, int value, int) { m_rules[key] = value; }
    void flag(QLatin1StringView key, bool value) { m_rules[key] = value; }
    void unopposed(QLatin1StringView key, Unopposed value) { m_rules[key] = unopposedIds()[static_cast<int>(value)]; }

private:
    int bowler(const QString &name)
    {
        if (!name.isEmpty() && !m_numbers.contains(name)) {
            m_names.append(name);
            m_numbers.insert(name, static_cast<int>(m_names.size()));
        }
        return m_numbers.value(name);
    }

    QJsonArray bowlers(const QStringList &names)
    {
        QJsonArray numbers;
        for (const QString &name : names) {
            numbers << bowler(name);
        }
        return numbers;
    }

    /// Most places are one bowler all night, which is written as that bowler's number alone.
    QJsonValue place(const Place &written)
    {
        QStringList names;
        QJsonArray absent;
        for (const Seat &seat : written.seats) {
            if (seat.absent) {
                absent << names.size();
            }
            names << seat.bowler;
        }
        if (absent.isEmpty() && !written.advanceDate.isValid() && names.count(names.first()) == names.size()) {
            return bowler(names.first());
        }
        return QJsonObject{{"bowlers"_L1, bowlers(names)},
                           {"absent"_L1, absent},
                           {"advance"_L1, written.advanceDate.toString(Qt::ISODate)}};
    }

    QJsonObject week(const Week &night)
    {
        QJsonArray matches;
        for (const Match &match : night.matches) {
            matches << QJsonObject{{"home"_L1, match.home},
                                   {"away"_L1, match.away},
                                   {"lane"_L1, match.lane},
                                   {"timing"_L1, timingIds()[static_cast<int>(match.timing)]},
                                   {"date"_L1, match.date.toString(Qt::ISODate)}};
        }
        QJsonArray sides;
        for (const Side &side : night.sides) {
            QJsonArray places;
            for (const Place &each : side.places) {
                places << place(each);
            }
            sides << QJsonObject{{"places"_L1, places}, {"forfeits"_L1, side.forfeits}};
        }
        return {{"date"_L1, night.date.toString(Qt::ISODate)}, {"matches"_L1, matches}, {"sides"_L1, sides}};
    }

    QJsonObject m_rules;
    QStringList m_names;
    QHash<QString, int> m_numbers;
};

class DefinitionReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::DefinitionReader)

public:
    DefinitionReader(const QString &name, const LeagueDefinition &definition)
        : m_root(QJsonDocument::fromJson(definition.json).object())
        , m_names(definition.bowlers)
    {
        m_league.name = name;
    }

    League read()
    {
        if (field("version"_L1).toInt() > leagueFormatVersion) {
            throw Error(tr("The league %1 was saved by a newer version of the program.").arg(m_league.name));
        }
        visitRules(m_league.rules, *this);
        m_league.teamSize = integer(field("team_size"_L1), 1, maxTeamSize);
        m_league.gamesPerNight = integer(field("games"_L1), 1, maxGamesPerNight);
        m_league.firstLane = integer(field("first_lane"_L1), 1, maxFirstLane);
        readRoster();
        for (const QJsonValue night : array(field("weeks"_L1), 1, maxWeeks)) {
            m_league.weeks << week(night);
        }
        return m_league;
    }

    void number(QLatin1StringView key, int &value, int highest) { value = integer(rule(key), 0, highest); }
    void flag(QLatin1StringView key, bool &value)
    {
        require(rule(key).isBool());
        value = rule(key).toBool();
    }
    void unopposed(QLatin1StringView key, Unopposed &value) { value = choice<Unopposed>(rule(key), unopposedIds()); }

private:
    [[nodiscard]] QJsonValue field(QLatin1StringView key) const { return m_root.value(key); }
    [[nodiscard]] QJsonValue rule(QLatin1StringView key) const { return field("rules"_L1)[key]; }
    static QDate date(const QJsonValue &value) { return QDate::fromString(value.toString(), Qt::ISODate); }

    void require(bool holds) const
    {
        if (!holds) {
            throw Error(
                tr("The league %1 is damaged and cannot be read. Restore a backup of the club.").arg(m_league.name));
        }
    }

    [[nodiscard]] int integer(const QJsonValue &value, int low, int high) const
    {
        const int found = value.toInt(low - 1);
        require(found >= low && found <= high);
        return found;
    }

    [[nodiscard]] QJsonArray array(const QJsonValue &value, int fewest, int most) const
    {
        QJsonArray found = value.toArray();
        require(found.size() >= fewest && found.size() <= most);
        return found;
    }

    template <typename Enum>
    [[nodiscard]] Enum choice(const QJsonValue &value, const QStringList &ids) const
    {
        require(ids.contains(value.toString()));
        return static_cast<Enum>(ids.indexOf(value.toString()));
    }

    [[nodiscard]] QString bowler(const QJsonValue &value) const
    {
        return m_names.value(integer(value, 0, static_cast<int>(m_names.size())) - 1);
    }

    void readRoster()
    {
        for (const QJsonValue written : array(field("teams"_L1), minTeams, maxTeams)) {
            Team team{.name = written["name"_L1].toString()};
            for (const QJsonValue regular : array(written["line_up"_L1], m_league.teamSize, m_league.teamSize)) {
                team.lineUp << bowler(regular);
            }
            m_league.teams << team;
        }
        // Merging two spellings can make a substitute the same bowler as another, or as a regular.
        for (const QJsonValue written : field("substitutes"_L1).toArray()) {
            const QString name = bowler(written);
            if (m_league.teamOf(name) == noTeam && !m_league.substitutes.contains(name)) {
                m_league.substitutes << name;
            }
        }
        for (const QJsonValue entry : field("entering_averages"_L1).toArray()) {
            m_league.enteringAverages.insert(bowler(entry["bowler"_L1]), integer(entry["average"_L1], 0, perfectScore));
        }
    }

    [[nodiscard]] Place place(const QJsonValue &written) const
    {
        const int games = m_league.gamesPerNight;
        if (!written.isObject()) {
            return {.seats = QList<Seat>(games, Seat{.bowler = bowler(written)})};
        }
        Place found{.advanceDate = date(written["advance"_L1])};
        for (const QJsonValue each : array(written["bowlers"_L1], games, games)) {
            found.seats << Seat{.bowler = bowler(each)};
        }
        for (const QJsonValue game : written["absent"_L1].toArray()) {
            found.seats[integer(game, 0, games - 1)].absent = true;
        }
        return found;
    }

    [[nodiscard]] Week week(const QJsonValue &written) const
    {
        const int teams = m_league.teamCount();
        Week night{.date = date(written["date"_L1])};
        for (const QJsonValue entry : array(written["matches"_L1], 1, teams)) {
            const Match match{.home = integer(entry["home"_L1], 0, teams - 1),
                              .away = integer(entry["away"_L1], noTeam, teams - 1),
                              .lane = integer(entry["lane"_L1], 1, highestLane),
                              .timing = choice<Match::Timing>(entry["timing"_L1], timingIds()),
                              .date = date(entry["date"_L1])};
            require(match.home != match.away && night.matchOf(match.home) < 0 &&
                    (match.isBye() || night.matchOf(match.away) < 0));
            night.matches << match;
        }
        for (const QJsonValue entry : array(written["sides"_L1], teams, teams)) {
            Side side{.forfeits = entry["forfeits"_L1].toBool()};
            for (const QJsonValue each : array(entry["places"_L1], m_league.teamSize, m_league.teamSize)) {
                side.places << place(each);
            }
            night.sides << side;
        }
        return night;
    }

    QJsonObject m_root;
    QStringList m_names;
    League m_league;
};

} // namespace

LeagueDefinition toDefinition(const League &league)
{
    return DefinitionWriter().write(league);
}

League fromDefinition(const QString &name, const LeagueDefinition &definition)
{
    return DefinitionReader(name, definition).read();
}

} // namespace gamenight::bowling
