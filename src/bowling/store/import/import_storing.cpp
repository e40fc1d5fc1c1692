#include "bowling/store/import/import_plan.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace gamenight::bowling {

namespace {

class ImportWriter
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ImportWriter)
    using Kind = GameMatch::Kind;

public:
    ImportWriter(ClubStore &club, ImportPlan &plan, const ImportRequest &request)
        : m_club(club)
        , m_plan(plan)
        , m_matches(plan.matching.matches)
        , m_request(request)
        , m_corrects(request.onChange == OnChange::Correct)
    {
    }

    void run(const QString &fileName, const Progress &progress)
    {
        keepAnswers(m_club.db(), m_plan.outcome.reading.answers);
        if (m_plan.outcome.imported + m_plan.outcome.corrected > 0) {
            m_source = m_plan.matching.source != 0 ? m_plan.matching.source : newSource(fileName);
        }
        if (m_corrects) {
            renameMisspeltBowlers();
        }
        addBowlers();
        insertNewGames(progress);
        for (size_t index = 0; index < m_matches.size(); ++index) {
            adoptKnownGame(m_plan.games[index], m_matches[index]);
        }
        fillLeagues();
        for (const RecordId bowler : std::as_const(m_formerBowlers)) {
            m_club.dropBowlerWithoutGames(bowler);
        }
        progress(1);
    }

private:
    /// Another file of the same name, such as next year's, gets a number after a slash, which no file's name has.
    RecordId newSource(const QString &fileName)
    {
        Database &db = m_club.db();
        const bool isTaken = !db.value(u"SELECT 1 FROM sources WHERE file_name = ?"_s, {fileName}).isNull();
        const QString number = QString::number(db.value(u"SELECT max(id) + 1 FROM sources"_s).toLongLong());
        return m_club.sourceId(isTaken ? QString(fileName + u'/' + number) : fileName);
    }

    /// A bowler all of whose games the file now gives to one new name keeps their place in leagues under it.
    void renameMisspeltBowlers()
    {
        std::map<RecordId, QMap<QString, int>> moves;
        for (size_t index = 0; index < m_matches.size(); ++index) {
            if (m_matches[index].kind == Kind::OtherName) {
                ++moves[m_plan.matching.partner(m_matches[index]).bowler][m_plan.games[index].game.bowler];
            }
        }
        QHash<QString, RecordId> &bowlers = m_plan.names.bowlers;
        for (const auto &[bowler, names] : moves) {
            const auto isOwn = [id = bowler](const StoredGame &game) { return game.bowler == id && !game.isDeleted; };
            const QString name = names.firstKey();
            if (bowler != 0 && !name.isEmpty() && bowlers.value(name) == 0 && bowlers.key(bowler).isEmpty() &&
                names.first() == std::ranges::count_if(m_plan.matching.stored, isOwn)) {
                m_club.respellBowler(bowler, name);
                bowlers.insert(name, bowler);
            }
        }
    }

    void addBowlers()
    {
        QHash<QString, RecordId> &bowlers = m_plan.names.bowlers;
        const auto add = [&](const QString &name) {
            if (!name.isEmpty() && bowlers.value(name) == 0) {
                bowlers.insert(name, m_club.ensureBowler(name));
            }
            return bowlers.value(name);
        };
        for (size_t index = 0; index < m_matches.size(); ++index) {
            if (m_matches[index].kind == Kind::New || (m_matches[index].kind == Kind::OtherName && m_corrects)) {
                add(m_plan.games[index].game.bowler);
            }
        }
        // So that neither answer is asked for again.
        for (const NameDoubt &doubt : m_plan.names.doubts) {
            if (const QString same = doubt.answer.value_or(QString()); same.isEmpty()) {
                std::ranges::for_each(doubt.alike + QStringList{doubt.written}, add);
            } else {
                m_club.addSpelling(add(same), doubt.written);
            }
        }
    }

    void insertNewGames(const Progress &progress)
    {
        constexpr int gamesBetweenReports = 1024;
        RecordId nextId = m_firstId = newRecordIds(m_plan.outcome.imported);
        m_lastId = m_firstId + m_plan.outcome.imported - 1;
        for (size_t index = 0; index < m_matches.size(); ++index) {
            if (index % gamesBetweenReports == 0) {
                progress(static_cast<double>(index) / static_cast<double>(m_matches.size()));
            }
            if (m_matches[index].kind != Kind::New) {
                continue;
            }
            GameRecord &game = m_plan.games[index].game;
            game.id = nextId++;
            m_plan.games[index].isNew = true;
            game.slot.week = m_plan.games[index].week;
            m_club.insertGame(game, m_plan.names.bowlers.value(game.bowler), m_source);
            if (m_matches[index].stored >= 0) {
                m_club.forgetDeleted(m_plan.matching.partner(m_matches[index]).id);
            }
        }
    }

    void adoptKnownGame(ImportedGame &entry, const GameMatch &match)
    {
        if (match.kind == Kind::Deleted) {
            entry.attendance = ImportedGame::Attendance::Blank;
            entry.game.score.reset();
        }
        if (match.kind != Kind::Duplicate && !match.isQuestion()) {
            return;
        }
        const StoredGame &stored = m_plan.matching.partner(match);
        entry.game.id = stored.id;
        entry.game.slot = {.league = stored.league, .week = stored.week};
        if (match.kind == Kind::Duplicate) {
            return;
        }
        GameRecord game = m_club.game(stored.id).value_or(entry.game);
        if (m_corrects && !entry.game.score) {
            m_club.deleteGame(game.id);
            return;
        }
        if (m_corrects) {
            game.bowler = entry.game.bowler;
            game.date = entry.game.date.isValid() || match.kind == Kind::OtherDate ? entry.game.date : game.date;
            game.score = entry.game.score;
            game.balls = entry.game.balls;
            game.details = entry.game.details == GameDetails() ? game.details : entry.game.details;
            m_club.saveGame(game);
            m_club.setSource(game.id, m_source);
            m_formerBowlers.insert(match.kind == Kind::OtherName ? stored.bowler : 0);
        }
        // The league is told of the game as the club now has it.
        entry.game = game;
        entry.attendance = ImportedGame::Attendance::Played;
    }

    void fillLeagues()
    {
        std::map<QString, std::vector<ImportedGame>> byLeague;
        for (ImportedGame &entry : m_plan.games) {
            if (!entry.league.isEmpty()) {
                byLeague[entry.league].push_back(std::move(entry));
            }
        }
        LeagueStore leagues(m_club);
        for (const auto &[name, games] : byLeague) {
            const bool isNew = leagues.find(name) == 0;
            try {
                fillLeague(name, games, isNew);
            } catch (const StoreError &) {
                throw;
            } catch (const Error &error) {
                m_plan.outcome.leagueProblems.append(tr("League “%1”: %2").arg(quotable(name), error.message()));
                // Beside a league that has games of these weeks, plain scores could count twice.
                if (!isNew || (!m_request.league.isEmpty() && !m_request.leagueIsOffered)) {
                    m_plan.outcome.obstacle = ImportOutcome::Obstacle::League;
                }
            }
        }
    }

    void fillLeague(const QString &name, const std::vector<ImportedGame> &games, bool isNew)
    {
        ImportOutcome &outcome = m_plan.outcome;
        QSet<std::pair<int, int>> rows;
        for (size_t index = 0; index < games.size() && !m_plan.leagueProblems.empty(); ++index) {
            rows.insert({games[index].sheet, games[index].line});
        }
        for (const ImportProblem &problem : m_plan.leagueProblems) {
            if (rows.contains({problem.sheet, problem.line})) {
                throw Error(tr("%1: %2").arg(outcome.reading.place(problem.sheet, problem.line), problem.message));
            }
        }
        const auto countGames = [this] { return m_club.db().value(u"SELECT count(score) FROM games"_s).toInt(); };
        const int before = countGames();
        m_club.db().transaction([&] {
            importLeague(m_club, name, m_request.leagueChoices, games);
            if (const QString mended = m_plan.renamedLeagues.value(name); !mended.isEmpty()) {
                LeagueStore leagues(m_club);
                const RecordId id = leagues.find(name);
                leagues.checkNameIsFree(mended, id);
                leagues.edit(id, [&](League &league) { league.name = mended; });
            }
        });
        if (isNew) {
            outcome.newLeagues.insert(name, rulesOfImport(games));
        }
        // A game that was entered in the window under another date looks new, until it takes that one's seat.
        const int replaced = std::clamp(before - countGames(), 0, outcome.imported);
        outcome.imported -= replaced;
        outcome.corrected += replaced;
        // Its weeks may have dated some.
        const QVariant undated = m_club.db().value(
            u"SELECT count(*) FROM games WHERE id BETWEEN ? AND ? AND day IS NULL"_s, {m_firstId, m_lastId});
        outcome.undated = std::min(undated.toInt(), outcome.imported);
    }

    ClubStore &m_club;
    ImportPlan &m_plan;
    const std::vector<GameMatch> &m_matches;
    const ImportRequest &m_request;
    bool m_corrects;
    RecordId m_source = 0;
    /// Of the new games.
    RecordId m_firstId = 0;
    RecordId m_lastId = 0;
    QSet<RecordId> m_formerBowlers;
};

} // namespace

void storeImport(ClubStore &club, ImportPlan &plan, const ScoreFile &file, const ImportRequest &request,
                 const Progress &progress)
{
    ImportWriter(club, plan, request).run(file.name, progress);
}

} // namespace gamenight::bowling
