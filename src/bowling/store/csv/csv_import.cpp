#include "bowling/store/csv/csv_import.h"

#include "bowling/store/backups.h"
#include "bowling/store/club_file.h"
#include "bowling/store/columns.h"
#include "bowling/store/csv/import_plan.h"
#include "bowling/store/history.h"
#include "bowling/store/league/league_import.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QLocale>
#include <QSet>
#include <QTemporaryDir>

#include <algorithm>
#include <map>

namespace gamenight::bowling {

namespace {

class Importer
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::Importer)
    using Kind = GameMatch::Kind;

public:
    Importer(ClubStore &club, const ScoreFile &file, const ImportRequest &request, Progress progress)
        : m_club(club)
        , m_file(file)
        , m_request(request)
        , m_progress(progress ? std::move(progress) : [](double) {})
    {
        if (!request.league.isEmpty() &&
            !(request.layout.has(Column::Role::Week) && request.layout.has(Column::Role::Team))) {
            throw Error(
                tr("A league needs columns for the week, the team and the opponent, which %1 lacks.").arg(file.name));
        }
        GamesRead read = readGames(file.table, request.layout, request.dateOrder, request.bowler,
                                   [this](double done) { m_progress(done * readingShare); });
        m_games = std::move(read.games);
        m_outcome.problems = std::move(read.problems);
        m_outcome.dateDoubt = read.dateDoubt;
        chooseLeagues();
    }

    [[nodiscard]] const ImportOutcome &outcome() const { return m_outcome; }

    void plan()
    {
        m_matches = matchGames(m_club, m_games, m_file);
        QSet<QString> newNames;
        for (size_t index = 0; index < m_games.size(); ++index) {
            const GameRecord &game = m_games[index].game;
            GameMatch &match = m_matches[index];
            if (match.kind == Kind::Changed) {
                m_outcome.changes.push_back(
                    {m_games[index].line, game.bowler, game.date, match.storedScore, game.score});
                match.kind = m_request.onChange == OnChange::Add && game.score ? Kind::New : Kind::Changed;
            }
            m_outcome.imported += match.kind == Kind::New ? 1 : 0;
            m_outcome.undated += match.kind == Kind::New && !game.date.isValid() ? 1 : 0;
            m_outcome.ofGuests += match.kind == Kind::New && game.bowler.isEmpty() ? 1 : 0;
            m_outcome.duplicates += match.kind == Kind::Duplicate ? 1 : 0;
            m_outcome.corrected += match.kind == Kind::Changed && m_request.onChange == OnChange::Correct ? 1 : 0;
            if (const QString &written = m_games[index].otherSpelling; !written.isEmpty()) {
                m_outcome.recognised.insert(written, game.bowler);
            }
            if (match.kind == Kind::New && match.bowler == 0 && !game.bowler.isEmpty() &&
                !newNames.contains(game.bowler)) {
                newNames.insert(game.bowler);
                m_outcome.newBowlers.append(game.bowler);
            }
        }
        m_outcome.obstacle = obstacle();
    }

    /// After plan(), in place of store(): tells the games that fillLeague() would find to have only another date.
    void foreseeLeagues()
    {
        for (size_t index = 0; index < m_games.size(); ++index) {
            m_games[index].game.id = m_matches[index].stored;
        }
        countAsRedated(countRedatedGames(m_club, m_games));
    }

    void store()
    {
        Database &db = m_club.db();
        db.run(u"INSERT OR IGNORE INTO sources(file_name) VALUES(?)"_s, {m_file.name});
        m_source = db.value(u"SELECT id FROM sources WHERE file_name = ?"_s, {m_file.name}).toLongLong();
        insertNewGames();
        adoptKnownGames();

        std::map<QString, std::vector<ImportedGame>> byLeague;
        for (ImportedGame &entry : m_games) {
            if (!entry.league.isEmpty()) {
                byLeague[entry.league].push_back(std::move(entry));
            }
        }
        for (const auto &[league, games] : byLeague) {
            fillLeague(league, games);
        }
        m_progress(1);
    }

private:
    static constexpr double readingShare = 0.4;

    /// A row with another date looks like a new game, until it takes the seat of the one that the league had.
    void fillLeague(const QString &league, const std::vector<ImportedGame> &games)
    {
        const auto countGames = [this] { return m_club.db().value(u"SELECT count(score) FROM games"_s).toInt(); };
        const int before = countGames();
        importLeague(m_club, league, {.handicap = m_request.handicap}, games);
        countAsRedated(before - countGames());
    }

    void countAsRedated(int games)
    {
        const int replaced = std::clamp(games, 0, m_outcome.imported);
        m_outcome.redated += replaced;
        m_outcome.imported -= replaced;
        m_outcome.corrected += replaced;
        m_outcome.undated = std::min(m_outcome.undated, m_outcome.imported);
    }

    /// A league column counts only beside the columns that place each game in its league.
    void chooseLeagues()
    {
        const bool followColumn = m_request.layout.hasLeagueColumns();
        const bool hasHandicaps = m_request.layout.has(Column::Role::Handicap);
        for (ImportedGame &entry : m_games) {
            if (!m_request.league.isEmpty()) {
                entry.league = m_request.league;
            } else if (!followColumn || entry.week == 0) {
                entry.league.clear();
            }
            m_outcome.passesOverHandicaps = m_outcome.passesOverHandicaps || (hasHandicaps && !entry.league.isEmpty());
        }
    }

    [[nodiscard]] ImportOutcome::Obstacle obstacle() const
    {
        using enum ImportOutcome::Obstacle;
        if (!m_request.layout.hasScores()) {
            return NoScores;
        }
        if (m_outcome.dateDoubt && !m_request.dateOrder) {
            return DateOrder;
        }
        if (!m_outcome.problems.empty() && !m_request.skipBad) {
            return BadRows;
        }
        return !m_outcome.changes.empty() && !m_request.onChange ? Changes : None;
    }

    void insertNewGames()
    {
        QHash<QString, RecordId> added;
        for (const QString &name : std::as_const(m_outcome.newBowlers)) {
            added.insert(name, m_club.ensureBowler(name));
        }
        constexpr int gamesBetweenReports = 1024;
        Database &db = m_club.db();
        QSqlQuery insert =
            db.prepare(u"INSERT INTO games(id, bowler_id, day, number, rules, balls, score, week, source_id) "
                       "VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?)"_s);
        const QStringList rules = rulesIds();
        RecordId nextId = newRecordIds(m_outcome.imported);
        for (size_t index = 0; index < m_games.size(); ++index) {
            if (index % gamesBetweenReports == 0) {
                m_progress(readingShare +
                           (1 - readingShare) * static_cast<double>(index) / static_cast<double>(m_games.size()));
            }
            if (m_matches[index].kind != Kind::New) {
                continue;
            }
            GameRecord &game = m_games[index].game;
            game.id = nextId++;
            m_games[index].isNew = true;
            const RecordId bowler = m_matches[index].bowler != 0 ? m_matches[index].bowler : added.value(game.bowler);
            db.run(insert,
                   {game.id, idColumn(bowler), dateColumn(game.date), game.number, rules[static_cast<int>(game.rules)],
                    game.balls, game.score.value_or(0), m_games[index].week, m_source});
        }
    }

    void adoptKnownGames()
    {
        for (size_t index = 0; index < m_games.size(); ++index) {
            const GameMatch &match = m_matches[index];
            GameRecord &game = m_games[index].game;
            if (match.kind == Kind::Duplicate || match.kind == Kind::Changed) {
                game.id = match.stored;
                game.slot = match.storedSlot;
            }
            const bool corrected = match.kind == Kind::Changed && m_request.onChange == OnChange::Correct;
            if (corrected && !game.score) {
                m_club.deleteGame(game.id);
            } else if (corrected) {
                m_club.db().run(u"UPDATE games SET balls = ?, score = ?, source_id = ? WHERE id = ?"_s,
                                {game.balls, game.score.value_or(0), m_source, game.id});
            }
        }
    }

    ClubStore &m_club;
    const ScoreFile &m_file;
    const ImportRequest &m_request;
    Progress m_progress;
    std::vector<ImportedGame> m_games;
    std::vector<GameMatch> m_matches;
    ImportOutcome m_outcome;
    RecordId m_source = 0;
};

} // namespace

QString ScoreChange::describe() const
{
    const QString who = bowler.isEmpty() ? Importer::tr("Guest") : bowler;
    const QString when = date.isValid() ? QLocale().toString(date, QLocale::ShortFormat) : Importer::tr("undated");
    if (!after) {
        return Importer::tr("%1, %2: %3 is now an absence.").arg(who, when, QString::number(before));
    }
    if (before == after) {
        return Importer::tr("%1, %2: the game of %3 has other balls.").arg(who, when, QString::number(*after));
    }
    return Importer::tr("%1, %2: %3 is now %4.").arg(who, when, QString::number(before), QString::number(*after));
}

int ImportOutcome::badRows() const
{
    QSet<int> lines;
    for (const ImportProblem &problem : problems) {
        lines.insert(problem.line);
    }
    return static_cast<int>(lines.size());
}

QString ImportOutcome::describeRecognised(const QString &written) const
{
    return Importer::tr("“%1” is taken for %2.").arg(quotable(written), quotable(recognised.value(written)));
}

QStringList ImportOutcome::cautions() const
{
    QStringList sentences;
    if (undated > 0) {
        sentences.append(Importer::tr("%Ln game(s) without a date.", nullptr, undated));
    }
    if (ofGuests > 0) {
        sentences.append(Importer::tr("%Ln game(s) without a name.", nullptr, ofGuests));
    }
    if (passesOverHandicaps) {
        sentences.append(
            Importer::tr("The file’s handicaps are not kept: the league works them out by its own rules."));
    }
    if (!recognised.isEmpty()) {
        sentences.append(describeRecognised(recognised.firstKey()));
    }
    if (const int others = static_cast<int>(recognised.size()) - 1; others > 0) {
        sentences.append(Importer::tr("Likewise for %Ln other name(s).", nullptr, others));
    }
    return sentences;
}

QString ImportOutcome::describe() const
{
    QStringList sentences{Importer::tr("%Ln game(s) imported.", nullptr, imported)};
    sentences += cautions();
    if (corrected > 0) {
        sentences.append(Importer::tr("%Ln game(s) corrected.", nullptr, corrected));
    }
    if (duplicates > 0) {
        sentences.append(Importer::tr("%Ln game(s) already in the club.", nullptr, duplicates));
    }
    if (!problems.empty()) {
        sentences.append(Importer::tr("%Ln bad row(s) skipped.", nullptr, badRows()));
    }
    return sentences.join(u' ');
}

ImportOutcome previewImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request,
                            const Progress &progress)
{
    Importer importer(club, file, request, progress);
    club.db().snapshot([&] {
        importer.plan();
        importer.foreseeLeagues();
    });
    return importer.outcome();
}

ImportOutcome runImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request, const Progress &progress,
                        const std::function<void()> &beforeChanging)
{
    Importer importer(club, file, request, progress);
    club.db().transaction([&] {
        importer.plan();
        const ImportOutcome &planned = importer.outcome();
        if (planned.obstacle != ImportOutcome::Obstacle::None) {
            return;
        }
        if (beforeChanging && planned.imported + planned.corrected > 0) {
            beforeChanging();
        }
        importer.store();
    });
    return importer.outcome();
}

ImportOutcome importIntoClub(const QString &dataDir, const ScoreFile &file, const ImportRequest &request,
                             const Progress &progress)
{
    const bool hadClub = QFileInfo::exists(ClubStore::filePath(dataDir));
    ClubStore club(dataDir);
    if (hadClub) {
        checkIntact(club.db());
        backUpAutomatically(dataDir, QDate::currentDate(), BackupMoment::StartOfDay);
    }
    return runImport(club, file, request, progress, [&] {
        if (hadClub) {
            backUpBefore(dataDir, QDateTime::currentDateTime(), BackupMoment::BeforeImport);
        }
    });
}

ImportOutcome rehearseImport(const QString &dataDir, const ScoreFile &file, const ImportRequest &request)
{
    const QTemporaryDir emptyClub;
    ClubStore club(QFileInfo::exists(ClubStore::filePath(dataDir)) ? dataDir : emptyClub.path());
    ImportOutcome outcome;
    club.db().rehearse([&] { outcome = runImport(club, file, request); });
    return outcome;
}

QString leagueOfFile(ClubStore &club, const ScoreFile &file)
{
    if (!file.guessed.hasLeagueColumns()) {
        return {};
    }
    QHash<RecordId, int> counts;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
        GamesRead read = readGames(file.table, file.guessed, order);
        for (const GameMatch &match : matchGames(club, read.games, file)) {
            ++counts[match.storedSlot.league];
        }
    }
    counts.remove(0);
    const auto most = std::max_element(counts.cbegin(), counts.cend());
    return most == counts.cend() ? QString() : leagueNames(club).value(most.key());
}

} // namespace gamenight::bowling
