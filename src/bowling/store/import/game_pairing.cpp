#include "bowling/store/import/game_pairing.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace gamenight::bowling {

namespace {

/// The fields that are not compared stay at their defaults.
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

template <typename Game>
PairingKey pairingKey(unsigned compared, const Game &game, RecordId bowler, int week, int score)
{
    using enum GamePairing::Compared;
    PairingKey key{.bowler = (compared & Bowler) != 0 ? bowler : 0, .rules = game.rules};
    if ((compared & Night) != 0) {
        key.day = game.date.isValid() ? game.date.toJulianDay() : 0;
        key.week = game.date.isValid() ? 0 : week;
    }
    key.number = (compared & Number) != 0 ? game.number : 0;
    key.score = (compared & Score) != 0 ? score : 0;
    if ((compared & Balls) != 0) {
        key.balls = game.balls;
    } else if ((compared & Pins) != 0 && !game.balls.isEmpty()) {
        key.balls = plainPins(game.balls, game.rules);
    }
    return key;
}

} // namespace

GamePairing::GamePairing(const ClubGames &club, const MatchedFile &file)
    : m_club(club)
    , m_file(file)
{
    QHash<QString, RecordId> bowlers = file.names.bowlers;
    RecordId unknown = 0;
    for (const auto &[name, id] : bowlers.asKeyValueRange()) {
        id = id != 0 || name.isEmpty() ? id : --unknown;
    }
    m_bowlers.reserve(file.games.size());
    for (const ImportedGame &entry : file.games) {
        m_bowlers.push_back(bowlers.value(entry.game.bowler));
        if (!entry.league.isEmpty() && !m_leagues.contains(entry.league)) {
            const auto known =
                std::ranges::find_if(club.leagues, [&](const QString &name) { return isSameName(name, entry.league); });
            m_leagues.insert(entry.league, known == club.leagues.end() ? -1 : known.key());
        }
    }
}

std::vector<GamePairing::Pair> GamePairing::find(unsigned compared, const std::vector<int> &games,
                                                 const std::vector<int> &candidates, const Eligible &eligible,
                                                 bool ignoreLeagues) const
{
    // A night has a handful of games; only undated ones pile up, and they must not make the search quadratic.
    constexpr std::ptrdiff_t mostTried = 200;
    std::vector<Pair> pairs;
    if (games.empty() || candidates.empty()) {
        return pairs;
    }
    const auto keyOfGame = [this](unsigned fields, int index) {
        const ImportedGame &entry = game(index);
        return pairingKey(fields, entry.game, bowlerOf(index), entry.week, entry.game.score.value_or(0));
    };
    const auto keyOfStored = [this](unsigned fields, int index) {
        const StoredGame &each = stored(index);
        return pairingKey(fields, each, each.bowler, each.week, each.score);
    };
    // Reading marks is slow, so only those of games that are alike in all else are read.
    const unsigned rough = compared & ~unsigned{Pins};
    std::unordered_map<PairingKey, bool, PairingHash> isShared;
    for (size_t index = 0; rough != compared && index < games.size(); ++index) {
        isShared.emplace(keyOfGame(rough, games[index]), false);
    }
    // In reverse order, which makes the first cheap to remove.
    std::unordered_map<PairingKey, std::vector<int>, PairingHash> byKey;
    for (const int index : std::views::reverse(candidates)) {
        if (rough == compared || isShared.contains(keyOfStored(rough, index))) {
            isShared[rough == compared ? PairingKey() : keyOfStored(rough, index)] = true;
            byKey[keyOfStored(compared, index)].push_back(index);
        }
    }
    for (const int index : games) {
        const auto found = rough == compared || isShared[keyOfGame(rough, index)]
                               ? byKey.find(keyOfGame(compared, index))
                               : byKey.end();
        if (found == byKey.end()) {
            continue;
        }
        std::vector<int> &alike = found->second;
        const RecordId league = ignoreLeagues ? 0 : leagueOf(index);
        const auto last = alike.rbegin() + std::min(std::ssize(alike), mostTried);
        const auto chosen = std::find_if(alike.rbegin(), last, [&](int each) {
            const bool sameLeague = league == 0 || stored(each).league == 0 || stored(each).league == league;
            return sameLeague && (!eligible || eligible(game(index), stored(each)));
        });
        if (chosen != last) {
            pairs.push_back({index, *chosen});
            alike.erase(std::next(chosen).base());
        }
    }
    return pairs;
}

std::vector<GamePairing::Pair> GamePairing::findEqual(std::vector<int> games, std::vector<int> candidates) const
{
    constexpr unsigned equal = Bowler | Night | Score;
    const Eligible oneLacksBalls = [](const ImportedGame &entry, const StoredGame &each) {
        return entry.game.balls.isEmpty() || each.balls.isEmpty();
    };
    std::vector<Pair> all;
    for (const unsigned compared : {equal | Number | Balls, equal | Balls, equal | Pins, equal}) {
        const std::vector<Pair> pairs =
            find(compared, games, candidates, compared == equal ? oneLacksBalls : Eligible());
        all.insert(all.end(), pairs.begin(), pairs.end());
        remove(pairs, games, candidates);
    }
    return all;
}

void GamePairing::remove(const std::vector<Pair> &pairs, std::vector<int> &games, std::vector<int> &candidates)
{
    if (pairs.empty()) {
        return;
    }
    QSet<int> paired;
    QSet<int> taken;
    for (const Pair &pair : pairs) {
        paired.insert(pair.game);
        taken.insert(pair.stored);
    }
    std::erase_if(games, [&](int index) { return paired.contains(index); });
    std::erase_if(candidates, [&](int index) { return taken.contains(index); });
}

} // namespace gamenight::bowling
