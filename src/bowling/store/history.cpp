#include "bowling/store/history.h"

#include "bowling/store/columns.h"
#include "common/model/search_key.h"
#include "common/model/strings.h"

#include <QLocale>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Tests games against the words of a search. Names and dates repeat, so each is spelled out once.
class WordFilter
{
public:
    WordFilter(const QString &text, const QHash<RecordId, QString> &leagues)
        : m_words(searchKey(text).split(u' ', Qt::SkipEmptyParts))
    {
        for (auto league = leagues.begin(); league != leagues.end(); ++league) {
            m_leagues.insert(league.key(), searchKey(league.value()));
        }
    }

    bool accepts(const GameRecord &game)
    {
        return std::all_of(m_words.cbegin(), m_words.cend(), [&](const QString &word) {
            bool isNumber = false;
            const int number = word.toInt(&isNumber);
            // "202" is a score and not the start of a year, and "3" is a day and not a part of 13.
            const bool inDate = dateText(game.date).contains(isNumber ? QString(u' ' + word + u' ') : word);
            return inDate || (isNumber && game.score == number) || nameText(game.bowler).contains(word) ||
                   m_leagues.value(game.slot.league).contains(word) || isInDetails(game.details, word);
        });
    }

private:
    bool isInDetails(const GameDetails &details, const QString &word)
    {
        return details != GameDetails() &&
               std::ranges::any_of(std::array{details.ball, details.centre, details.pattern, details.note},
                                   [&](const QString &text) { return nameText(text).contains(word); });
    }

    QString nameText(const QString &name)
    {
        if (!m_names.contains(name)) {
            m_names.insert(name, searchKey(name));
        }
        return m_names.value(name);
    }

    QString dateText(QDate date)
    {
        if (!m_dates.contains(date)) {
            const QLocale locale;
            m_dates.insert(date, searchKey(date.toString(Qt::ISODate) + locale.toString(date, u" d MMMM yyyy ") +
                                           locale.toString(date, QLocale::ShortFormat)));
        }
        return m_dates.value(date);
    }

    QStringList m_words;
    QHash<RecordId, QString> m_leagues;
    QHash<QString, QString> m_names;
    QHash<QDate, QString> m_dates;
};

bool isOfKind(const GameRecord &game, GameSearch::Kind kind)
{
    switch (kind) {
    case GameSearch::Kind::League:
        return game.slot.league != 0;
    case GameSearch::Kind::Practice:
        return game.slot.league == 0;
    case GameSearch::Kind::Guests:
        return game.bowler.isEmpty();
    case GameSearch::Kind::Unfinished:
        return !game.score;
    case GameSearch::Kind::All:
        break;
    }
    return true;
}

/// The games come by date, and keep that order among equals.
void sortGames(ClubStore &club, const GameSearch &search, std::vector<GameRecord> &games)
{
    QHash<QString, int> alphabetical;
    for (const BowlerRecord &bowler : club.bowlers()) {
        alphabetical.insert(bowler.name, static_cast<int>(alphabetical.size()) + 1);
    }
    const auto rank = [&](const GameRecord &game) {
        return search.order == GameSearch::Order::Bowler   ? alphabetical.value(game.bowler)
               : search.order == GameSearch::Order::Number ? game.number
                                                           : game.score.value_or(-1);
    };
    if (search.order != GameSearch::Order::Date) {
        std::sort(games.begin(), games.end(), [&](const GameRecord &a, const GameRecord &b) {
            return std::tuple(rank(a), a.date, a.id) < std::tuple(rank(b), b.date, b.id);
        });
    }
    if (search.descending) {
        std::reverse(games.begin(), games.end());
    }
}

} // namespace

QHash<RecordId, QString> leagueNames(ClubStore &club)
{
    QHash<RecordId, QString> names;
    club.db().forEach(u"SELECT id, name FROM leagues"_s, {},
                      [&](const QSqlQuery &row) { names.insert(row.value(0).toLongLong(), row.value(1).toString()); });
    return names;
}

FoundGames searchGames(ClubStore &club, const GameSearch &search)
{
    FoundGames found;
    found.leagueNames = leagueNames(club);
    WordFilter words(search.text, found.leagueNames);
    club.forEachGame({.progress = GameFilter::Progress::Started}, [&](const GameRecord &game) {
        found.clubIsEmpty = false;
        if (isOfKind(game, search.kind) && words.accepts(game)) {
            found.games.push_back(game);
        }
    });
    sortGames(club, search, found.games);
    return found;
}

std::vector<BowlerActivity> bowlerActivity(ClubStore &club)
{
    QHash<RecordId, BowlerActivity> played;
    const auto figure = [](const QVariant &value) {
        return value.isNull() ? std::nullopt : std::optional(value.toInt());
    };
    club.db().forEach(u"SELECT bowler_id, count(*), min(day), max(day), sum(counted) / count(counted), max(counted) "
                      "FROM (SELECT *, CASE rules WHEN 'standard' THEN score END AS counted FROM games) "
                      "WHERE score IS NOT NULL GROUP BY bowler_id"_s,
                      {}, [&](const QSqlQuery &row) {
                          played.insert(row.value(0).toLongLong(), {{},
                                                                    row.value(1).toInt(),
                                                                    dateOfColumn(row.value(2)),
                                                                    dateOfColumn(row.value(3)),
                                                                    figure(row.value(4)),
                                                                    figure(row.value(5))});
                      });
    std::vector<BowlerActivity> all;
    for (const BowlerRecord &bowler : club.bowlers()) {
        all.push_back(played.value(bowler.id));
        all.back().bowler = bowler;
    }
    return all;
}

std::vector<GameRecord> gamesOfNight(ClubStore &club, const GameRecord &game)
{
    const RecordId bowler = club.findBowler(game.bowler);
    if (bowler == 0 || !game.date.isValid()) {
        return {};
    }
    std::vector<GameRecord> night =
        club.games({.bowler = bowler, .from = game.date, .to = game.date, .rules = game.rules});
    std::erase_if(night, [&](const GameRecord &other) {
        return other.slot.league != game.slot.league || (game.slot.league != 0 && other.slot.week != game.slot.week);
    });
    std::ranges::stable_sort(night, {}, &GameRecord::number);
    return night;
}

QList<int> lastScores(ClubStore &club, RecordId bowler, int count)
{
    QList<int> scores;
    club.db().forEach(u"SELECT score FROM games WHERE bowler_id = ? AND score IS NOT NULL AND rules = 'standard' "
                      "ORDER BY day DESC, number DESC, id DESC LIMIT ?"_s,
                      {bowler, count}, [&](const QSqlQuery &row) { scores.prepend(row.value(0).toInt()); });
    return scores;
}

} // namespace gamenight::bowling
