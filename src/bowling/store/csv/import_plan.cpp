#include "bowling/store/csv/import_plan.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "bowling/store/columns.h"
#include "bowling/store/history.h"
#include "common/model/strings.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <unordered_map>

namespace gamenight::bowling {

namespace {

struct StoredGame
{
    RecordId id = 0;
    RecordId bowler = 0;
    QDate date;
    int number = 0;
    Rules rules = Rules::Standard;
    QString balls;
    int score = 0;
    LeagueSlot slot;
    RecordId source = 0;
    bool taken = false;
};

/// What two games must share to be paired. The fields that a pass does not compare stay at their defaults.
struct PairingKey
{
    RecordId bowler = 0;
    qint64 day = 0;
    int week = 0;
    Rules rules = Rules::Standard;
    int number = 0;
    int score = 0;
    QString balls{};

    bool operator==(const PairingKey &) const = default;
};

struct PairingHash
{
    size_t operator()(const PairingKey &key) const
    {
        return qHashMulti(0, key.bowler, key.day, key.week, key.number, key.score, key.balls);
    }
};

/// The pins alone, so that a game entered pin by pin equals its plain marks in a file.
QString plainPins(const QString &balls, Rules rules)
{
    QString pins;
    try {
        for (const Frame &frame : parseMarks(balls, rules).frames()) {
            for (const int ball : frame.balls) {
                pins += QChar(u'a' + ball);
            }
        }
    } catch (const BowlingError &) {
        // Damaged balls equal no others, so the file's are offered as a correction.
        return u"?"_s;
    }
    return pins;
}

/// Pairs a file's games with the club's, in passes from the surest likeness to the loosest.
class Matcher
{
public:
    enum Compared : unsigned { Number = 1, Score = 2, Balls = 4, Pins = 8 };
    using Eligible = std::function<bool(const GameRecord &, const StoredGame &)>;

    Matcher(ClubStore &club, std::vector<ImportedGame> &games)
        : m_club(club)
        , m_games(games)
        , m_matches(games.size())
        , m_leagues(leagueNames(club))
    {
        findBowlers();
        loadStored();
    }

    std::vector<GameMatch> run(const ScoreFile &file)
    {
        using enum GameMatch::Kind;
        const auto any = [](const GameRecord &, const StoredGame &) { return true; };
        pair(Number | Score | Balls, Duplicate, any);
        pair(Score | Balls, Duplicate, any);
        pair(Score | Pins, Duplicate, any);
        pair(Score, Duplicate, [](const GameRecord &game, const StoredGame &stored) {
            return game.balls.isEmpty() || stored.balls.isEmpty();
        });

        // What is left over on both sides was corrected, if the club's game came from this file. Games from elsewhere
        // are other games of that night, unless they carry the same number.
        weighSources();
        const RecordId namesake =
            m_club.db().value(u"SELECT id FROM sources WHERE file_name = ?"_s, {file.name}).toLongLong();
        // An export holds the games that were entered in the window too.
        const bool isExport = file.guessed.has(Column::Role::PinByPin);
        const auto hasNight = [](const StoredGame &stored) { return stored.date.isValid() || stored.slot.week != 0; };
        const auto fromThisFile = [&](const GameRecord &, const StoredGame &stored) {
            return (stored.source != 0 || isExport) &&
                   (m_balance.value(stored.source) >= 0 ||
                    (namesake != 0 && stored.source == namesake && hasNight(stored)));
        };
        admitAbsences();
        pair(Number, Changed, [&](const GameRecord &game, const StoredGame &stored) {
            const bool numbered =
                stored.number != 0 && hasNight(stored) && (stored.source != 0 || stored.slot.league != 0);
            return numbered || fromThisFile(game, stored);
        });
        pair(0, Changed, [&](const GameRecord &game, const StoredGame &stored) {
            return game.score && fromThisFile(game, stored);
        });
        for (size_t index = 0; index < m_games.size(); ++index) {
            if (m_matches[index].kind == New && !m_games[index].game.score) {
                m_matches[index].kind = NoGame;
            }
        }
        return std::move(m_matches);
    }

private:
    void findBowlers()
    {
        QHash<QString, BowlerRecord> byKey;
        // Present names come last, and so prevail over former ones.
        for (const auto &sql : {u"SELECT former_names.key, id, name FROM former_names JOIN bowlers ON id = bowler_id"_s,
                                u"SELECT key, id, name FROM bowlers"_s}) {
            m_club.db().forEach(sql, {}, [&](const QSqlQuery &row) {
                byKey.insert(row.value(0).toString(), {row.value(1).toLongLong(), row.value(2).toString()});
            });
        }
        const QHash<QString, BowlerRecord> alike = otherSpellings(byKey);
        byKey.insert(alike);
        QHash<QString, BowlerRecord> bySpelling;
        for (size_t index = 0; index < m_games.size(); ++index) {
            QString &name = m_games[index].game.bowler;
            auto found = bySpelling.constFind(name);
            if (found == bySpelling.constEnd()) {
                const QString key = nameKey(name);
                byKey.insert(key, byKey.value(key, {0, name}));
                found = bySpelling.insert(name, byKey.value(key));
                m_games[index].otherSpelling = alike.contains(key) ? name : QString();
            }
            name = found->name;
            m_matches[index].bowler = found->id;
            if (m_games[index].game.score) {
                m_matches[index].kind = GameMatch::Kind::New;
            }
        }
    }

    /// By their nameKey(), the file's unknown names that are spelled nearly as one bowler's is or was. A file that also
    /// has that bowler's own name means two people.
    [[nodiscard]] QHash<QString, BowlerRecord> otherSpellings(const QHash<QString, BowlerRecord> &known) const
    {
        QSet<QString> written;
        for (const ImportedGame &entry : m_games) {
            written.insert(entry.game.bowler);
        }
        QSet<RecordId> named;
        for (const QString &name : std::as_const(written)) {
            named.insert(known.value(nameKey(name)).id);
        }
        QHash<QString, QHash<RecordId, BowlerRecord>> byLooseKey;
        for (const auto &[key, bowler] : known.asKeyValueRange()) {
            byLooseKey[looseNameKey(key)].insert(bowler.id, bowler);
        }
        QHash<QString, BowlerRecord> found;
        for (const QString &name : std::as_const(written)) {
            const QList<BowlerRecord> alike = byLooseKey.value(looseNameKey(name)).values();
            if (alike.size() == 1 && !named.contains(alike.first().id) && !known.contains(nameKey(name))) {
                found.insert(nameKey(name), alike.first());
            }
        }
        return found;
    }

    /// "Absent" where the club has a score is a correction too.
    void admitAbsences()
    {
        for (size_t index = 0; index < m_games.size(); ++index) {
            if (m_games[index].attendance == ImportedGame::Attendance::Absent && m_matches[index].bowler != 0) {
                m_matches[index].kind = GameMatch::Kind::New;
            }
        }
    }

    void loadStored()
    {
        m_club.db().forEach(u"SELECT id, bowler_id, day, number, rules, balls, score, league_id, week, team, position, "
                            "source_id FROM games WHERE score IS NOT NULL ORDER BY id"_s,
                            {}, [&](const QSqlQuery &row) {
                                int column = 0;
                                const auto next = [&] { return row.value(column++); };
                                m_stored.push_back(
                                    {next().toLongLong(),
                                     next().toLongLong(),
                                     dateOfColumn(next()),
                                     next().toInt(),
                                     rulesFromId(next().toString()).value_or(Rules::Standard),
                                     next().toString(),
                                     next().toInt(),
                                     {next().toLongLong(), next().toInt(), next().toInt(), next().toInt()},
                                     next().toLongLong()});
                            });
    }

    template <typename Game>
    static PairingKey keyOf(unsigned compared, const Game &game, RecordId bowler, int week, int score)
    {
        const bool dated = game.date.isValid();
        PairingKey key{bowler, dated ? game.date.toJulianDay() : 0, dated ? 0 : week, game.rules};
        key.number = (compared & Number) != 0 ? game.number : 0;
        key.score = (compared & Score) != 0 ? score : 0;
        if ((compared & Balls) != 0) {
            key.balls = game.balls;
        } else if ((compared & Pins) != 0) {
            key.balls = plainPins(game.balls, game.rules);
        }
        return key;
    }

    /// The file's games that have no partner yet and could have one.
    [[nodiscard]] std::vector<size_t> waiting() const
    {
        std::vector<size_t> indexes;
        for (size_t index = 0; !m_stored.empty() && index < m_games.size(); ++index) {
            const bool isKnown = m_matches[index].bowler != 0 || m_games[index].game.bowler.isEmpty();
            if (m_matches[index].kind == GameMatch::Kind::New && isKnown) {
                indexes.push_back(index);
            }
        }
        return indexes;
    }

    [[nodiscard]] PairingKey keyOf(unsigned compared, size_t index) const
    {
        const ImportedGame &entry = m_games[index];
        return keyOf(compared, entry.game, m_matches[index].bowler, entry.week, entry.game.score.value_or(0));
    }

    static PairingKey keyOf(unsigned compared, const StoredGame &stored)
    {
        return keyOf(compared, stored, stored.bowler, stored.slot.week, stored.score);
    }

    void pair(unsigned compared, GameMatch::Kind kind, const Eligible &eligible)
    {
        const std::vector<size_t> indexes = waiting();
        // Reading marks is slow, so only the club's games of the nights in question are looked at.
        std::unordered_map<PairingKey, bool, PairingHash> nights;
        for (const size_t index : indexes) {
            nights.emplace(keyOf(0, index), false);
        }
        std::unordered_map<PairingKey, std::vector<StoredGame *>, PairingHash> candidates;
        for (auto stored = m_stored.rbegin(); !indexes.empty() && stored != m_stored.rend(); ++stored) {
            if (const auto night = stored->taken ? nights.end() : nights.find(keyOf(0, *stored));
                night != nights.end()) {
                night->second = true;
                candidates[keyOf(compared, *stored)].push_back(&*stored);
            }
        }
        for (const size_t index : indexes) {
            const auto found = nights[keyOf(0, index)] ? candidates.find(keyOf(compared, index)) : candidates.end();
            if (found != candidates.end()) {
                takeFirst(found->second, index, kind, eligible);
            }
        }
    }

    /// The candidates are in reverse order, which makes the first cheap to remove.
    void takeFirst(std::vector<StoredGame *> &candidates, size_t index, GameMatch::Kind kind, const Eligible &eligible)
    {
        // A night has a handful of games; only undated ones pile up, and they must not make the search quadratic.
        constexpr std::ptrdiff_t mostTried = 200;
        const ImportedGame &entry = m_games[index];
        const auto last = candidates.rbegin() + std::min(std::ssize(candidates), mostTried);
        const auto chosen = std::find_if(candidates.rbegin(), last, [&](const StoredGame *stored) {
            const bool otherLeague = stored->slot.league != 0 && !entry.league.isEmpty() &&
                                     nameKey(m_leagues.value(stored->slot.league)) != nameKey(entry.league);
            return !otherLeague && eligible(entry.game, *stored);
        });
        if (chosen != last) {
            StoredGame &stored = **chosen;
            stored.taken = true;
            m_matches[index] = {kind, m_matches[index].bowler, stored.id, stored.score, stored.slot};
            candidates.erase(std::next(chosen).base());
        }
    }

    /// An earlier file is this one under any name if at least half of its games are found again.
    void weighSources()
    {
        for (const StoredGame &stored : m_stored) {
            m_balance[stored.source] += stored.taken ? 1 : -1;
        }
    }

    ClubStore &m_club;
    std::vector<ImportedGame> &m_games;
    std::vector<GameMatch> m_matches;
    std::vector<StoredGame> m_stored;
    QHash<RecordId, QString> m_leagues;
    /// By source: its games that the file has, less those that it lacks.
    QHash<RecordId, int> m_balance;
};

} // namespace

std::vector<GameMatch> matchGames(ClubStore &club, std::vector<ImportedGame> &games, const ScoreFile &file)
{
    return Matcher(club, games).run(file);
}

} // namespace gamenight::bowling
