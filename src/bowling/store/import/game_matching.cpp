#include "bowling/store/import/game_matching.h"

#include "bowling/store/import/game_pairing.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Decides which of the club's games a file's are. Equal games of one date are the same. All else depends on whether
/// the file that the club's game came from is an earlier state of this one, which its games have to show.
class Matcher
{
    using Kind = GameMatch::Kind;
    using Pairs = std::vector<GamePairing::Pair>;
    using enum GamePairing::Compared;

public:
    Matcher(const ClubGames &club, const MatchedFile &file)
        : m_club(club)
        , m_file(file)
        , m_pairing(club, file)
        , m_matches(file.games.size())
    {
        for (int index = 0; index < std::ssize(file.games); ++index) {
            if (m_pairing.game(index).game.score) {
                m_matches[static_cast<size_t>(index)].kind = Kind::New;
                m_waiting.push_back(index);
            }
        }
        m_fileSize = std::ssize(m_waiting);
        for (int index = 0; index < std::ssize(club.games); ++index) {
            Source &source = m_sources[m_pairing.stored(index).source];
            source.left.push_back(index);
            ++source.size;
        }
    }

    MatchPlan run()
    {
        pairOfOneNight();
        pairUndated();
        pairOtherScores();
        for (auto &[id, source] : m_sources) {
            if (id != 0 || m_file.isExport) {
                pairMended(id, source);
            }
        }
        RecordId former = 0;
        for (const auto &[id, source] : m_sources) {
            former = id != 0 && source.found > 0 && source.isThisFile() ? id : former;
        }
        return {{}, std::move(m_matches), former};
    }

private:
    struct Source
    {
        qsizetype size = 0;
        qsizetype found = 0;
        /// Its games that have no partner yet.
        std::vector<int> left;

        /// At least half of its games are found again.
        [[nodiscard]] bool isThisFile() const { return 2 * found >= size; }
    };

    void take(const Pairs &pairs, Kind kind)
    {
        std::map<RecordId, Pairs> bySource;
        for (const GamePairing::Pair &pair : pairs) {
            const StoredGame &stored = m_pairing.stored(pair.stored);
            const bool isGone = stored.isDeleted && kind != Kind::Alike;
            m_matches[static_cast<size_t>(pair.game)] = {isGone ? Kind::Deleted : kind, pair.stored};
            bySource[stored.source].push_back(pair);
        }
        std::vector<int> none;
        GamePairing::remove(pairs, m_waiting, none);
        for (const auto &[id, own] : bySource) {
            GamePairing::remove(own, none, m_sources[id].left);
            m_sources[id].found += kind == Kind::Duplicate || kind == Kind::Alike ? std::ssize(own) : 0;
        }
    }

    /// The club's own before the deleted, as they were read.
    template <typename Test>
    [[nodiscard]] std::vector<int> leftOver(Test test) const
    {
        std::vector<int> indexes;
        for (const auto &[id, source] : m_sources) {
            std::ranges::copy_if(source.left, std::back_inserter(indexes),
                                 [&](int index) { return test(m_pairing.stored(index)); });
        }
        std::ranges::sort(indexes);
        return indexes;
    }

    [[nodiscard]] bool isNamesake(RecordId source) const { return m_club.sources.value(source) == m_file.name; }

    /// Within its league, a week is as good as a date.
    void pairOfOneNight()
    {
        take(m_pairing.findEqual(m_waiting, leftOver([](const StoredGame &game) { return game.date.isValid(); })),
             Kind::Duplicate);
        std::vector<int> ofLeagues = m_waiting;
        std::erase_if(ofLeagues, [this](int index) { return m_pairing.leagueOf(index) <= 0; });
        take(m_pairing.findEqual(ofLeagues, leftOver([](const StoredGame &game) { return game.league != 0; })),
             Kind::Duplicate);
    }

    /// Equal undated games are the same if too many of their file's are found again for it to be chance, new if only a
    /// few are, and otherwise a question.
    void pairUndated()
    {
        // Two games of one bowler have the same score about once in so many.
        constexpr double spread = 60;
        constexpr double unlikely = 0.01;
        QHash<std::pair<RecordId, int>, int> gamesOfBowler;
        std::vector<int> undated;
        for (const int index : m_waiting) {
            if (!m_pairing.game(index).game.date.isValid()) {
                ++gamesOfBowler[{m_pairing.bowlerOf(index), m_pairing.game(index).week}];
                undated.push_back(index);
            }
        }
        const auto chanceOf = [&](int index) {
            const double games = gamesOfBowler.value({m_pairing.stored(index).bowler, m_pairing.stored(index).week});
            return m_pairing.stored(index).date.isValid() ? 0 : games / (games + spread);
        };
        std::vector<std::pair<RecordId, Kind>> verdicts;
        for (const auto &[id, source] : undated.empty() ? decltype(m_sources)() : m_sources) {
            const Pairs pairs = m_pairing.findEqual(undated, source.left);
            double expected = 0;
            double chance = source.found > 0 ? 0 : 1;
            std::ranges::for_each(source.left, [&](int index) { expected += chanceOf(index); });
            std::ranges::for_each(pairs, [&](const GamePairing::Pair &pair) { chance *= chanceOf(pair.stored); });
            const qsizetype found = source.found + std::ssize(pairs);
            const bool isWhole = found == source.size && (m_file.isExport || (isNamesake(id) && found == m_fileSize));
            if (isWhole || (chance<unlikely &&static_cast<double>(2 * found - source.size)> expected)) {
                verdicts.emplace(verdicts.begin(), id, Kind::Duplicate);
            } else if (2 * found >= source.size || 2 * pairs.size() >= undated.size()) {
                verdicts.emplace_back(id, Kind::Alike);
            }
        }
        for (const auto &[id, kind] : verdicts) {
            take(m_pairing.findEqual(m_waiting, m_sources[id].left), kind);
        }
    }

    /// What is left over on both sides of a night was corrected, if the club's game came from this file. Games from
    /// elsewhere are other games of that night, unless they carry the same number.
    void pairOtherScores()
    {
        const auto fromThisFile = [this](const StoredGame &game) {
            return (game.source != 0 || m_file.isExport) &&
                   (m_sources.at(game.source).isThisFile() || (isNamesake(game.source) && game.date.isValid()));
        };
        const auto isNumbered = [&](const StoredGame &game) {
            const bool hasNight = game.date.isValid() || game.league != 0;
            return !game.isDeleted &&
                   ((game.number != 0 && hasNight && (game.source != 0 || game.league != 0)) || fromThisFile(game));
        };
        // "Absent" where the club has a score is a correction too.
        std::vector<int> withAbsences = m_waiting;
        for (int index = 0; index < std::ssize(m_file.games); ++index) {
            if (m_pairing.game(index).attendance == ImportedGame::Attendance::Absent && m_pairing.bowlerOf(index) > 0) {
                withAbsences.push_back(index);
            }
        }
        take(m_pairing.find(Bowler | Night | Number, withAbsences, leftOver(isNumbered)), Kind::OtherScore);
        const auto isOwn = [&](const StoredGame &game) { return !game.isDeleted && fromThisFile(game); };
        take(m_pairing.find(Bowler | Night, m_waiting, leftOver(isOwn)), Kind::OtherScore);
    }

    /// The pairs that move a whole night of three or more different scores, which chance hardly ever does.
    [[nodiscard]] Pairs wholeNights(const Pairs &pairs) const
    {
        constexpr size_t fewestGames = 3;
        std::map<std::tuple<RecordId, QDate, RecordId, QDate>, Pairs> byMove;
        for (const GamePairing::Pair &pair : pairs) {
            const StoredGame &from = m_pairing.stored(pair.stored);
            if (from.date.isValid()) {
                byMove[{from.bowler, from.date, m_pairing.bowlerOf(pair.game), m_pairing.game(pair.game).game.date}]
                    .push_back(pair);
            }
        }
        Pairs kept;
        for (const auto &[move, night] : byMove) {
            QSet<int> scores;
            std::ranges::for_each(night, [&](const auto &pair) { scores.insert(m_pairing.stored(pair.stored).score); });
            if (static_cast<size_t>(scores.size()) >= fewestGames) {
                kept.insert(kept.end(), night.begin(), night.end());
            }
        }
        return kept;
    }

    /// Games that an earlier state of this file had under another name or date. Equal scores are common, so these must
    /// explain most of what that file lost.
    void pairMended(RecordId id, Source &source)
    {
        std::vector<int> games = m_waiting;
        std::vector<int> left = source.left;
        std::erase_if(left, [this](int index) { return m_pairing.stored(index).isDeleted; });
        const qsizetype lost = std::ssize(left);
        const auto mayBeRenamed = [&](const ImportedGame &entry, const StoredGame &game) {
            const auto isSomeoneElse = [&](const NameDoubt &doubt) { return doubt.written == entry.game.bowler; };
            // Without a date, a name is all that a game has: it is only mended in a file that is known again.
            return (game.date.isValid() || source.found > 0 || isNamesake(id)) &&
                   std::ranges::none_of(m_file.names.doubts, isSomeoneElse);
        };
        const auto sameWeek = [](const ImportedGame &entry, const StoredGame &game) {
            return entry.game.date != game.date && (entry.week == 0 || game.week == 0 || entry.week == game.week);
        };
        Pairs renamed = m_pairing.find(Night | Number | Score | Balls, games, left, mayBeRenamed);
        GamePairing::remove(renamed, games, left);
        Pairs redated = m_pairing.find(Bowler | Number | Score | Balls, games, left, sameWeek);

        const qsizetype mended = std::ssize(renamed) + std::ssize(redated);
        const bool explainsLoss = source.isThisFile() && 2 * mended >= lost;
        const bool explainsAll = 10 * (lost - mended) <= source.size && std::ssize(m_waiting) <= 3 * source.size &&
                                 (mended > 1 || isNamesake(id));
        if (!explainsLoss && !explainsAll) {
            const bool isRelated = source.found > 0 || isNamesake(id) || 2 * mended >= m_fileSize;
            renamed = isRelated ? wholeNights(renamed) : Pairs();
            redated = isRelated ? wholeNights(redated) : Pairs();
        }
        take(renamed, Kind::OtherName);
        take(redated, Kind::OtherDate);
    }

    const ClubGames &m_club;
    const MatchedFile &m_file;
    GamePairing m_pairing;
    std::vector<GameMatch> m_matches;
    /// The file's games that have no partner yet.
    std::vector<int> m_waiting;
    qsizetype m_fileSize = 0;
    std::map<RecordId, Source> m_sources;
};

} // namespace

MatchPlan matchGames(ClubGames club, const MatchedFile &file)
{
    MatchPlan plan = Matcher(club, file).run();
    plan.stored = std::move(club.games);
    return plan;
}

} // namespace gamenight::bowling
