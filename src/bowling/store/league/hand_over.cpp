#include "bowling/store/league/hand_over.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "bowling/store/league/league_games.h"
#include "bowling/store/league/league_json.h"
#include "bowling/store/league/league_store.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <map>

namespace gamenight::bowling {

namespace {

constexpr auto leagueFileFormat = "gamenight-league"_L1;
constexpr int leagueFileVersion = 1;

QJsonObject handedGame(const GameRecord &game, const League &league, const SeatId &at)
{
    QJsonObject object{
        {"week"_L1, at.week}, {"team"_L1, game.slot.team}, {"position"_L1, at.position + 1}, {"game"_L1, game.number}};
    if (game.score) {
        object["score"_L1] = *game.score;
    }
    if (game.date != league.dateOf(at)) {
        object["date"_L1] = game.date.toString(Qt::ISODate);
    }
    // A game's note is the bowler's own, and stays in the club.
    for (const auto &[key, text] :
         {std::pair("balls"_L1, game.balls), std::pair("ball"_L1, game.details.ball),
          std::pair("centre"_L1, game.details.centre), std::pair("pattern"_L1, game.details.pattern)}) {
        if (!text.isEmpty()) {
            object[key] = text;
        }
    }
    return object;
}

class LeagueReceiver
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueReceiver)

public:
    LeagueReceiver(ClubStore &club, const JsonNode &file, HandOverChoices choices)
        : m_club(club)
        , m_store(club)
        , m_choices(std::move(choices))
    {
        if (file["format"].value() != leagueFileFormat) {
            file.fail(tr("This is not a league that Game Night handed over."));
        }
        file.checkVersion(leagueFileVersion);
        BowlerNameMap names;
        for (const JsonNode &bowler : file["bowlers"].list()) {
            const QString name = club.spelling(bowler["name"].requiredText());
            if (nameKey(name).isEmpty()) {
                bowler["name"].fail(tr("A bowler needs a name."));
            }
            names.insert(static_cast<BowlerId>(bowler["id"].integer(1, highestBowlerId)), name);
        }
        m_sent = fromDefinition(file["league"], names);
        m_sent.name = tidyName(file["name"].requiredText());
        if (QUuid::fromString(m_sent.uid).isNull() || m_sent.name.isEmpty()) {
            file["league"].fail(tr("This is not a league that Game Night handed over."));
        }
        constexpr qsizetype mostGames = qsizetype{maxWeeks} * maxTeams * maxTeamSize * maxGamesPerNight;
        for (const JsonNode &game : file["games"].list(mostGames)) {
            readGame(game);
        }
    }

    HandOverOutcome receive()
    {
        m_sent.id = m_store.findHandedOver(m_sent.uid);
        m_outcome.updated = m_sent.id != 0;
        League before = m_outcome.updated ? m_store.load(m_sent.id) : League();
        m_sent.name = m_outcome.updated          ? before.name
                      : m_choices.name.isEmpty() ? m_sent.name
                                                 : tidyName(m_choices.name);
        m_outcome.league = m_sent.name;
        for (const SeatId &at : before.allSeats()) {
            compare(before, at);
        }
        if (m_outcome.conflicts > 0 && !m_choices.fileWins) {
            return m_outcome;
        }
        if (!m_outcome.updated) {
            if (m_store.find(m_sent.name) != 0) {
                throw Error(tr("The club already has another league called %1. Rename that one, or import this one "
                               "under another name.")
                                .arg(m_sent.name));
            }
            before.id = m_sent.id = m_store.add(m_sent);
        }
        const QSet<RecordId> stored = storeNewGames();
        m_store.save(before, editedLeague(m_sent, [](League &) {}), stored);
        return m_outcome;
    }

private:
    static constexpr int highestBowlerId = 1'000'000;

    void readGame(const JsonNode &node)
    {
        const LeagueSlot slot{0, node["week"].integer(1, maxWeeks), node["team"].integer(0, highestBowlerId),
                              node["position"].integer(1, maxTeamSize) - 1};
        const std::optional<SeatId> at = m_sent.seatOf(slot, node["game"].integer(1, maxGamesPerNight));
        if (!at || !m_sent.seat(*at).isPresent() || m_sent.seat(*at).isStarted()) {
            node.fail(tr("The league has no place for this game."));
        }
        Seat &seat = m_sent.seat(*at);
        seat.balls = node["balls"].text();
        if (node["score"].exists() || seat.balls.isEmpty()) {
            seat.pins = node["score"].integer(0, perfectScore);
        }
        try {
            const BowlingGame balls = parseMarks(seat.balls);
            if (!seat.balls.isEmpty() &&
                (balls.isComplete() ? std::optional(balls.score()) : std::nullopt) != seat.pins) {
                node.fail(tr("These balls do not make this score."));
            }
        } catch (const BowlingError &error) {
            node["balls"].fail(error.message());
        }
        GameRecord game{.bowler = m_sent.nameOf(seat.bowler),
                        .date = node.has("date") ? dateFromJson(node["date"]) : m_sent.dateOf(*at),
                        .number = at->game + 1,
                        .balls = seat.balls,
                        .score = seat.pins};
        game.details = {
            tidyName(node["ball"].text()), tidyName(node["centre"].text()), tidyName(node["pattern"].text()), {}};
        m_games.emplace_back(*at, game);
    }

    /// Of one of the club's own seats.
    void compare(const League &own, const SeatId &at)
    {
        const Seat &kept = own.seat(at);
        const std::optional<SeatId> there = m_sent.seatOf(own.slotOf(at), at.game + 1);
        if (!kept.isStarted()) {
            return;
        }
        const Seat sent = there ? m_sent.seat(*there) : Seat();
        const bool sameBowler = m_sent.nameOf(sent.bowler) == own.nameOf(kept.bowler);
        // A game that was under way may have been finished since.
        const bool agrees = sameBowler && (kept.pins ? sent.pins == kept.pins : sent.isStarted());
        m_outcome.conflicts += agrees ? 0 : 1;
        m_outcome.duplicates += agrees && kept.pins ? 1 : 0;
        if (agrees) {
            m_sent.seat(*there).gameId = kept.gameId;
            m_sent.seat(*there).balls = kept.pins && sent.balls.isEmpty() ? kept.balls : sent.balls;
            m_outcome.added += !kept.pins && sent.pins ? 1 : 0;
        } else if (m_choices.fileWins == true) {
            ++m_outcome.corrected;
            if (sent.isStarted()) {
                m_sent.seat(*there).gameId = kept.gameId;
            }
        } else if (m_choices.fileWins == false && there) {
            const BowlerId bowler = m_sent.enrol(own.nameOf(kept.bowler));
            (m_sent.seat(*there) = kept).bowler = bowler;
        } else if (m_choices.fileWins == false) {
            throw Error(tr("The file's league has no place for the club's games of week %1.").arg(at.week));
        }
    }

    QSet<RecordId> storeNewGames()
    {
        const auto keyOf = [](const GameRecord &game) {
            return std::tuple(game.bowler, game.date, game.number, game.score, game.balls);
        };
        // A league that was deleted left its games behind.
        std::multimap<decltype(keyOf({})), RecordId> practice;
        m_club.forEachGame({.kind = GameFilter::Kind::Practice, .rules = Rules::Standard}, [&](const GameRecord &game) {
            if (game.date.isValid() || game.slot.week != 0) {
                practice.emplace(keyOf(game), game.id);
            }
        });
        QHash<QString, RecordId> bowlers;
        QSet<RecordId> stored;
        for (auto &[at, game] : m_games) {
            Seat &seat = m_sent.seat(at);
            if (seat.gameId != 0) {
                continue;
            }
            if (const auto known = practice.find(keyOf(game)); known != practice.end()) {
                seat.gameId = practice.extract(known).mapped();
                ++m_outcome.duplicates;
            } else {
                RecordId &bowler = bowlers[game.bowler];
                bowler = bowler != 0 ? bowler : m_club.ensureBowler(game.bowler);
                seat.gameId = game.id = newRecordId();
                m_club.insertGame(game, bowler);
                m_outcome.added += game.score ? 1 : 0;
            }
            stored.insert(seat.gameId);
        }
        return stored;
    }

    ClubStore &m_club;
    LeagueStore m_store;
    HandOverChoices m_choices;
    League m_sent;
    std::vector<std::pair<SeatId, GameRecord>> m_games;
    HandOverOutcome m_outcome;
};

} // namespace

QByteArray leagueToFile(ClubStore &club, RecordId league)
{
    League loaded;
    QJsonArray games;
    club.db().snapshot([&] {
        loaded = LeagueStore(club).load(league);
        club.forEachGame({.progress = GameFilter::Progress::Started, .league = league}, [&](const GameRecord &game) {
            const std::optional<SeatId> at = loaded.seatOf(game.slot, game.number);
            if (at && std::as_const(loaded).seat(*at).gameId == game.id) {
                games << handedGame(game, loaded, *at);
            }
        });
    });
    QJsonArray bowlers;
    for (const auto &[id, member] : loaded.members.asKeyValueRange()) {
        bowlers << QJsonObject{{"id"_L1, static_cast<int>(id)}, {"name"_L1, member.name}};
    }
    const QJsonObject file{
        {"format"_L1, leagueFileFormat}, {"version"_L1, leagueFileVersion},   {"name"_L1, loaded.name},
        {"bowlers"_L1, bowlers},         {"league"_L1, toDefinition(loaded)}, {"games"_L1, games}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact) + '\n';
}

HandOverOutcome importLeagueFile(ClubStore &club, const QByteArray &bytes, const QString &fileName,
                                 const HandOverChoices &choices)
{
    const JsonNode file(parseJsonObject(bytes, fileName), fileName);
    HandOverOutcome outcome;
    club.db().transaction([&] { outcome = LeagueReceiver(club, file, choices).receive(); });
    return outcome;
}

} // namespace gamenight::bowling
