#include "bowling/store/import/import_plan.h"

#include "bowling/model/names.h"
#include "bowling/store/league/league_store.h"

#include <QCollator>
#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// The newest league in which each of these games' teams has its week still to bowl.
QString leagueAwaiting(ClubStore &club, const std::vector<ImportedGame> &games)
{
    QSet<std::pair<int, QString>> sides;
    for (const ImportedGame &entry : games) {
        if (entry.week > 0 && !entry.team.isEmpty() && entry.league.isEmpty()) {
            sides.insert({entry.week, entry.team});
        }
    }
    LeagueStore store(club);
    for (const LeagueEntry &entry : sides.isEmpty() ? QList<LeagueEntry>() : store.leagues()) {
        try {
            const League league = store.load(entry.id);
            QHash<QString, int> teams;
            for (int team = 0; team < league.teams.size(); ++team) {
                teams.insert(nameKey(league.teamName(team)), team);
            }
            const auto isAwaited = [&](const std::pair<int, QString> &side) {
                const int team = teams.value(nameKey(side.second), noTeam);
                return team != noTeam && side.first <= league.weekCount() &&
                       !league.night(side.first).sides[team].isStarted();
            };
            if (std::ranges::all_of(sides, isAwaited)) {
                return entry.name;
            }
        } catch (const Error &) {
            // A damaged league is reported where it is shown.
            continue;
        }
    }
    return {};
}

class Planner
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Planner)
    using Kind = GameMatch::Kind;
    using Role = Column::Role;

public:
    Planner(ImportPlan &plan, const ScoreFile &file, const ImportRequest &request)
        : m_plan(plan)
        , m_outcome(plan.outcome)
        , m_file(file)
        , m_request(request)
    {
    }

    void run(ClubStore &club, const Progress &progress)
    {
        checkLeagueChoices(m_request.leagueChoices);
        GamesRead read;
        m_outcome.reading = readScoreFile(m_file, m_request, readKeptAnswers(club.db()), read, progress);
        m_plan.games = std::move(read.games);
        m_outcome.problems = std::move(read.problems);
        m_outcome.figureRows = std::move(read.figureRows);
        m_outcome.repeatsDates = read.repeatsDates;
        m_outcome.followsKeptDateOrder = !m_request.dateOrder;
        m_outcome.restoresDeleted = m_request.restoreDeleted;
        chooseLeagues();
        m_plan.leagueProblems = m_request.skipBad ? std::vector<ImportProblem>() : std::move(read.leagueProblems);

        ClubGames stored;
        club.db().snapshot([&] {
            m_plan.names = matchNames(club, m_plan.games, m_request);
            stored = ClubGames::read(club);
            for (const BowlerRecord &bowler : club.bowlers()) {
                m_clubNames.insert(bowler.id, bowler.name);
            }
        });
        m_outcome.nameDoubts = m_plan.names.doubts;
        const MatchedFile matched{m_plan.games, m_plan.names, m_file.name,
                                  m_outcome.reading.findChosen(&Layout::isExport) >= 0};
        stored.goByWeeksOf(matched);
        followTwinLeagues(findTwinLeagues(stored, matched));
        if (m_request.leagueIsOffered && m_request.league.isEmpty() && m_outcome.formerLeague.isEmpty()) {
            m_outcome.formerLeague = leagueAwaiting(club, m_plan.games);
        }
        m_outcome.couldBeLeague = m_outcome.couldBeLeague || !m_outcome.formerLeague.isEmpty();
        m_plan.matching = matchGames(std::move(stored), matched);
        applyAnswers();
        tally();
        m_outcome.obstacle = obstacle();
    }

private:
    /// A league column counts only beside the columns that place each game in its league.
    void chooseLeagues()
    {
        const FileReading &reading = m_outcome.reading;
        std::vector<std::pair<bool, bool>> followsAndHasHandicaps;
        followsAndHasHandicaps.reserve(reading.sheets.size());
        for (const SheetReading &sheet : reading.sheets) {
            followsAndHasHandicaps.emplace_back(sheet.layout.has(Role::Team) && sheet.layout.has(Role::Opponent),
                                                sheet.layout.has(Role::Handicap));
        }
        for (ImportedGame &entry : m_plan.games) {
            const auto [follows, hasHandicaps] = followsAndHasHandicaps[static_cast<size_t>(entry.sheet)];
            m_outcome.couldBeLeague =
                m_outcome.couldBeLeague || (entry.league.isEmpty() && entry.week > 0 && !entry.opponent.isEmpty());
            if (!m_request.league.isEmpty()) {
                entry.league = m_request.league;
            } else if (!follows || entry.week == 0 || m_request.withoutLeague) {
                entry.league.clear();
            }
            m_outcome.passesOverHandicaps = m_outcome.passesOverHandicaps || (hasHandicaps && !entry.league.isEmpty());
        }
        const auto isSeated = [](const ImportedGame &entry) { return entry.week > 0; };
        const auto hasTeams = [](const Layout &layout) { return layout.has(Role::Team); };
        if (!m_request.league.isEmpty() && !m_request.leagueIsOffered && !m_plan.games.empty() &&
            (reading.findChosen(hasTeams) < 0 || std::ranges::none_of(m_plan.games, isSeated))) {
            throw Error(
                tr("A league needs columns for the week, the team and the opponent, which %1 lacks.").arg(m_file.name));
        }
    }

    /// Unless they are added to count a second time, games stay in the league that has them.
    void followTwinLeagues(QMap<QString, QString> twins)
    {
        m_outcome.formerLeague = twins.take({});
        m_outcome.twinLeagues = twins;
        if (twins.isEmpty() || m_request.onChange == OnChange::Add) {
            return;
        }
        for (ImportedGame &entry : m_plan.games) {
            entry.league = twins.value(entry.league, entry.league);
        }
        for (const auto &[named, twin] : twins.asKeyValueRange()) {
            if (m_request.onChange == OnChange::Correct) {
                m_plan.renamedLeagues.insert(twin, named);
            }
        }
    }

    void applyAnswers()
    {
        for (size_t index = 0; index < m_plan.games.size(); ++index) {
            const ImportedGame &entry = m_plan.games[index];
            GameMatch &match = m_plan.matching.matches[index];
            if (match.isQuestion()) {
                const StoredGame &stored = m_plan.matching.partner(match);
                m_outcome.changes.push_back({match.kind,
                                             {entry.sheet, entry.line},
                                             entry.game.bowler,
                                             entry.game.date,
                                             stored.score,
                                             entry.game.score,
                                             m_clubNames.value(stored.bowler),
                                             stored.date});
                if (m_request.onChange == OnChange::Add && entry.game.score) {
                    match = {Kind::New};
                    // Its games were not that file's after all.
                    m_plan.matching.source = m_outcome.changes.back().kind == Kind::Alike ? 0 : m_plan.matching.source;
                } else if (match.kind == Kind::Alike) {
                    match.kind = stored.isDeleted ? Kind::Deleted : Kind::Duplicate;
                }
            }
            m_outcome.deleted += match.kind == Kind::Deleted ? 1 : 0;
            match.kind = match.kind == Kind::Deleted && m_request.restoreDeleted ? Kind::New : match.kind;
        }
    }

    void noteAbsence(const ImportedGame &entry)
    {
        const bool isVacancy = entry.attendance == ImportedGame::Attendance::Vacant;
        const ImportedAbsence absence{
            {entry.sheet, entry.line}, isVacancy ? QString() : entry.game.bowler, entry.game.date};
        const auto isSameNight = [&](const ImportedAbsence &last) {
            return last.place.sheet == entry.sheet && last.bowler == absence.bowler && last.date == absence.date &&
                   (last.place.line == entry.line || (last.date.isValid() && !isVacancy));
        };
        if (m_outcome.absences.empty() || !isSameNight(m_outcome.absences.back())) {
            m_outcome.absences.push_back(absence);
        }
    }

    void tally()
    {
        QHash<QString, ImportedBowler> bowlers;
        for (size_t index = 0; index < m_plan.games.size(); ++index) {
            const ImportedGame &entry = m_plan.games[index];
            const GameMatch &match = m_plan.matching.matches[index];
            m_outcome.duplicates += match.kind == Kind::Duplicate ? 1 : 0;
            m_outcome.corrected += match.isQuestion() && m_request.onChange == OnChange::Correct ? 1 : 0;
            if (!entry.game.score) {
                if (entry.attendance != ImportedGame::Attendance::Blank) {
                    noteAbsence(entry);
                }
                continue;
            }
            ImportedBowler &bowler = bowlers[entry.game.bowler];
            ++bowler.games;
            bowler.pins += *entry.game.score;
            if (match.kind == Kind::New) {
                ++bowler.newGames;
                ++m_outcome.imported;
                m_outcome.undated += static_cast<int>(!entry.game.date.isValid());
                m_outcome.ofGuests += static_cast<int>(entry.game.bowler.isEmpty());
                m_outcome.ofZero += static_cast<int>(entry.game.score == 0);
            }
        }
        for (const auto &[name, bowler] : bowlers.asKeyValueRange()) {
            bowler.name = name;
            bowler.isNewToClub = !name.isEmpty() && m_plan.names.bowlers.value(name) == 0;
            m_outcome.bowlers.push_back(bowler);
        }
        std::ranges::sort(m_outcome.bowlers, QCollator(), &ImportedBowler::name);
    }

    /// Last time's encoding is trusted only as far as it gives names that the club knows, or that need none.
    [[nodiscard]] bool asksEncoding() const
    {
        const auto isDoubtful = [](const ImportedBowler &bowler) {
            return bowler.isNewToClub && bowler.name.toUtf8().size() != bowler.name.size();
        };
        return !m_outcome.reading.tables ||
               (m_outcome.reading.encodingIsRemembered && std::ranges::any_of(m_outcome.bowlers, isDoubtful));
    }

    [[nodiscard]] ImportOutcome::Obstacle obstacle() const
    {
        using Obstacle = ImportOutcome::Obstacle;
        const FileReading &reading = m_outcome.reading;
        const std::initializer_list<std::pair<Obstacle, bool>> questions{
            {Obstacle::Encoding, asksEncoding()},
            {Obstacle::Sheets, reading.asksSheets || reading.chosen().empty()},
            {Obstacle::Summary, reading.findChosen(&Layout::isSummary) >= 0},
            {Obstacle::Columns, reading.findChosen(&Layout::hasDoubts) >= 0},
            {Obstacle::NoScores, reading.findChosen(std::not_fn(&Layout::hasScores)) >= 0},
            {Obstacle::Bowler, reading.asksBowler},
            {Obstacle::BowlerColumns, reading.asksBowlerColumns},
            {Obstacle::DateOrder, reading.dateDoubt && !reading.dateOrder},
            {Obstacle::BadRows, !m_outcome.problems.empty() && !m_request.skipBad},
            {Obstacle::Names, m_plan.names.hasOpenDoubts()},
            {Obstacle::Changes, m_outcome.hasChanges() && !m_request.onChange}};
        const auto *open = std::ranges::find(questions, true, &std::pair<Obstacle, bool>::second);
        return open == questions.end() ? Obstacle::None : open->first;
    }

    ImportPlan &m_plan;
    ImportOutcome &m_outcome;
    const ScoreFile &m_file;
    const ImportRequest &m_request;
    QHash<RecordId, QString> m_clubNames;
};

} // namespace

bool ImportPlan::fillsLeagues() const
{
    return std::ranges::any_of(games, [](const ImportedGame &entry) { return !entry.league.isEmpty(); });
}

ImportPlan planImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request, const Progress &progress)
{
    ImportPlan plan;
    Planner(plan, file, request).run(club, progress);
    return plan;
}

} // namespace gamenight::bowling
