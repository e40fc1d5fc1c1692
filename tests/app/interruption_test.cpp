#include "app/features.h"
#include "app/victim.h"
#include "bowling/store/backups.h"
#include "bowling/store/club_file.h"
#include "bowling/store/club_store.h"
#include "bowling/store/schema.h"
#include "bowling/store/table/workbook_writer.h"
#include "character/model/character_file.h"
#include "character/store/homebrew_library.h"
#include "character/store/roster.h"
#include "common/model/files.h"
#include "common/model/unicode_upgrade.h"
#include "dice/store/tray_store.h"
#include "slalom/store/score_store.h"
#include "support/folders.h"
#include "support/test_support.h"

#include <QElapsedTimer>

namespace gamenight::app {
namespace {

using test::Files;

void requireNoProblem(const QString &problem)
{
    if (!problem.isEmpty()) {
        throw Error(problem);
    }
}

QString outputOf(const QDir &folder, const QStringList &line)
{
    const test::CommandResult result = test::runCommand(allCommands(), line + QStringList{"--data-dir", folder.path()});
    if (result.status != 0) {
        throw Error(result.err);
    }
    return result.out;
}

/// The games that count, as their number and their pins. The file must be sound.
std::pair<int, int> gamesAndPins(const QString &clubPath)
{
    const auto club = bowling::openForReading(clubPath);
    if (!club) {
        return {0, 0};
    }
    bowling::checkIntact(*club);
    return {club->value("SELECT count(score) FROM games").toInt(), club->value("SELECT sum(score) FROM games").toInt()};
}

/// Work in steps, each of which is confirmed or refused.
class Errand
{
public:
    Errand() = default;
    virtual ~Errand() = default;
    Q_DISABLE_COPY_MOVE(Errand)

    [[nodiscard]] virtual int steps() const = 0;
    /// What the data folder holds at first.
    [[nodiscard]] virtual Files start() = 0;
    /// From 1. Throws Error if it is refused. Doing it again does no harm.
    virtual void take(const QDir &folder, int step) const = 0;
    /// The steps up to `done` are there, those after `begun` are not, and no part of one is.
    virtual void verify(const QDir &folder, int done, int begun) const = 0;
};

/// Every format of version 1 is moved forward, as the tabs do it.
class UpgradeErrand : public Errand
{
public:
    [[nodiscard]] int steps() const override { return static_cast<int>(m_upgraded.size()); }

    [[nodiscard]] Files start() override
    {
        m_old = test::filesIn(test::fixturePath("app/data-v1"));
        m_old["characters/h2.json"].replace("Hero 2", "Zo\xe9");
        m_old[m_upgraded.first()] = readFile(test::fixturePath("slalom/replay-v1.json"), 1 << 20);
        // As version 1 left it when it was killed: its last change is only in the log.
        const QTemporaryDir scratch;
        test::writeFiles(scratch.path(), m_old);
        bowling::Database club(scratch.filePath("club.sqlite"), bowling::Database::Access::Write);
        club.run("INSERT INTO games(id, score) VALUES(1, 123)");
        m_old["club.sqlite-wal"] = readFile(scratch.filePath("club.sqlite-wal"), 1 << 20);
        m_games = {club.value("SELECT count(score) FROM games").toInt(),
                   club.value("SELECT sum(score) FROM games").toInt()};

        const QTemporaryDir undisturbed;
        test::writeFiles(undisturbed.path(), m_old);
        for (int step = 1; step <= steps(); ++step) {
            take(undisturbed.path(), step);
        }
        m_new = test::filesIn(undisturbed.path());
        m_export = outputOf(undisturbed.path(), {"bowling", "export"});
        return m_old;
    }

    void take(const QDir &folder, int step) const override
    {
        const QString name = m_upgraded[step - 1];
        if (name == "club.sqlite") {
            const bowling::ClubStore club(folder.path());
        } else if (name.startsWith("characters")) {
            upgradeTextToUnicode(folder.path(), true);
            requireNoProblem(character::Roster(folder.path()).problems().join(' '));
            // A roster that cannot be written opens without a word.
            for (const QString &file : {name, QString("characters/h2.json")}) {
                requireNoProblem(versionOf(folder.filePath(file)) == 1 ? file : QString());
            }
        } else if (name.startsWith("homebrew")) {
            character::HomebrewLibrary library(folder.filePath("homebrew"));
            const character::HomebrewEntry entry = library.entries().first();
            library.save(entry, entry.json);
        } else if (name.startsWith("dice")) {
            dice::TrayStore tray;
            tray.open(folder.filePath(name));
            tray.addFavourite({"Sword", "1d8+3"});
            requireNoProblem(tray.problem());
        } else if (const slalom::ScoreStore scores(folder.path()); name.contains("ghosts")) {
            slalom::Replay best = scores.best({.level = slalom::Level::Red, .seed = 7, .rules = 1}).value();
            best.player = "Ann";
            scores.keepBest(best);
        } else {
            scores.rename(slalom::rated(scores.table({.rules = 1})).front(), "Ann");
        }
    }

    void verify(const QDir &folder, int done, int /*begun*/) const override
    {
        QCOMPARE(gamesAndPins(folder.filePath("club.sqlite")), m_games);
        QCOMPARE(outputOf(folder, {"bowling", "export"}), m_export);
        const bool isClubUpgraded = bowling::clubVersion(*bowling::openAsStored(folder.filePath("club.sqlite"))) > 1;
        const QFileInfoList backups = QDir(folder.filePath("backups")).entryInfoList({"club-version-1*.sqlite"});
        QVERIFY(isClubUpgraded ? !backups.isEmpty() : done < steps());
        for (const QFileInfo &backup : backups) {
            QCOMPARE(gamesAndPins(backup.filePath()), m_games);
        }
        const Files files = test::filesIn(folder);
        for (const QString &name : m_old.keys().filter(".json")) {
            QVERIFY2(files[name] == m_old[name] || files["before-upgrade/1/" + name] == m_old[name], qPrintable(name));
            QVERIFY2(files[name] == m_old[name] || versionOf(folder.filePath(name)) > 0, qPrintable(name));
            if (m_upgraded.first(done).contains(name) || done == steps()) {
                QCOMPARE(versionOf(folder.filePath(name)), 2);
                QCOMPARE(files[name], m_new[name]);
            }
        }
        QCOMPARE(QDir(folder.filePath("characters")).entryList({"*.json"}).size(), 2);
    }

private:
    static int versionOf(const QString &path)
    {
        return parseJsonObject(readFile(path, 1 << 20), path)["version"].toInt();
    }

    /// By step. The club needs the most room, so it comes last, or a full disk would stop no other.
    QStringList m_upgraded{"slalom/ghosts/R1-0007K4.json",     "dice-tray.json",     "slalom/scores-green.json",
                           "homebrew/homebrew-version-1.json", "characters/h1.json", "club.sqlite"};
    Files m_old;
    Files m_new;
    std::pair<int, int> m_games;
    QString m_export;
};

/// A league's workbook grows by a week, and is imported each time.
class WorkbookErrand : public Errand
{
public:
    explicit WorkbookErrand(bool intoOldClub)
        : m_intoOldClub(intoOldClub)
    {
    }

    [[nodiscard]] int steps() const override { return 3; }

    [[nodiscard]] Files start() override
    {
        Files files;
        if (m_intoOldClub) {
            const QTemporaryDir scratch;
            files["club.sqlite"] = readFile(test::fixturePath("app/data-v1/club.sqlite"), 1 << 20);
            test::writeFiles(scratch.path(), files);
            m_before = gamesAndPins(scratch.filePath("club.sqlite"));
        }
        for (int step = 1; step <= steps(); ++step) {
            bowling::WorkbookWriter book;
            book.addSheet("Scores", {"Week", "Date", "Team", "Opponent", "Bowler", "Game 1", "Game 2"});
            for (int row = 0; row < step * bowlers; ++row) {
                const int week = row / bowlers + 1;
                const int team = row % bowlers / 2;
                book.addRow({week, QDate(2028, 1, 7 * week), QString("Side %1").arg(team),
                             QString("Side %1").arg(team ^ 1), QString("Kim %1").arg(row % bowlers), 101 + row,
                             pinsInRow - 101 - row});
            }
            files[QString("week%1.xlsx").arg(step)] = book.finish();
        }
        return files;
    }

    void take(const QDir &folder, int step) const override
    {
        outputOf(folder, {"bowling", "import", folder.filePath(QString("week%1.xlsx").arg(step)), "--league", "Fri"});
    }

    void verify(const QDir &folder, int done, int begun) const override
    {
        const int weeks = weeksIn(folder.filePath("club.sqlite"));
        QCOMPARE_GE(weeks, done);
        QCOMPARE_LE(weeks, begun);
        if (weeks > 0) {
            QVERIFY(outputOf(folder, {"bowling", "standings", "Fri"}).contains(QString("After week %1").arg(weeks)));
        }
        for (const bowling::BackupFile &backup : bowling::listBackups(folder.path())) {
            QCOMPARE_GE(weeksIn(backup.path), 0);
        }
    }

private:
    static constexpr int bowlers = 16;
    static constexpr int pinsInRow = 351;

    /// -1 unless it holds the games from before and whole weeks.
    [[nodiscard]] int weeksIn(const QString &clubPath) const
    {
        const std::pair<int, int> found = gamesAndPins(clubPath);
        const int weeks = (found.first - m_before.first) / (2 * bowlers);
        const std::pair whole(m_before.first + weeks * 2 * bowlers, m_before.second + weeks * bowlers * pinsInRow);
        return found == whole ? weeks : -1;
    }

    bool m_intoOldClub;
    std::pair<int, int> m_before;
};

/// `character play` on a file of version 1, two events at a time.
class PlayErrand : public Errand
{
public:
    [[nodiscard]] int steps() const override { return 4; }

    [[nodiscard]] Files start() override { return {{name, readFile(original(), 1 << 20)}}; }

    void take(const QDir &folder, int step) const override
    {
        outputOf(folder, {"character", "play", folder.filePath(name), QString("temp=%1").arg(step),
                          QString("exhaustion=%1").arg(step)});
    }

    void verify(const QDir &folder, int done, int begun) const override
    {
        character::Character hero = character::readCharacter(folder.filePath(name));
        const int played = hero.play().temporary;
        QCOMPARE_GE(played, done);
        QCOMPARE_LE(played, begun);
        QCOMPARE(hero.play().exhaustion, played);
        hero.setPlay({});
        QVERIFY(hero == character::readCharacter(original()));
        QCOMPARE(test::filesIn(folder).value(played > 0 ? "before-upgrade/1/" + QString(name) : name),
                 readFile(original(), 1 << 20));
    }

private:
    static constexpr const char *name = "characters/h1.json";
    static QString original() { return test::fixturePath("app/data-v1/" + QString(name)); }
};

std::unique_ptr<Errand> errandNamed(const QString &name)
{
    if (name == "upgrade") {
        return std::make_unique<UpgradeErrand>();
    }
    if (name == "play") {
        return std::make_unique<PlayErrand>();
    }
    return std::make_unique<WorkbookErrand>(name.endsWith("old club"));
}

} // namespace

/// Upgrades, imports and play, cut short. Each round starts from the same folder, and takes the work up again after.
class InterruptionTest : public QObject
{
    Q_OBJECT

    Random m_random{7};

    static void addErrands()
    {
        QTest::addColumn<int>("roomBits");
        QTest::newRow("upgrade") << 18;
        QTest::newRow("workbooks into no club") << 19;
        QTest::newRow("workbooks into an old club") << 20;
        QTest::newRow("play") << 14;
    }

    static void verifyAndResume(const Errand &errand, const QDir &folder, int done, int begun)
    {
        errand.verify(folder, done, begun);
        for (int step = done + 1; step <= errand.steps(); ++step) {
            errand.take(folder, step);
        }
        errand.verify(folder, errand.steps(), errand.steps());
    }

private slots:
    void initTestCase()
    {
        const QStringList orders = Victim::orders();
        if (orders.isEmpty()) {
            return;
        }
        const auto errand = errandNamed(orders[0]);
        // The rules are read here, so that the kills fall on the writing instead.
        std::ignore = character::readCharacter(test::fixturePath("app/data-v1/characters/h1.json"));
        Victim::say("ready");
        try {
            for (int step = 1; step <= errand->steps(); ++step) {
                errand->take(orders[1], step);
                Victim::say("done", step);
            }
        } catch (const Error &) {
            Victim::say("refused");
        }
        std::_Exit(0);
    }

    void aKillLosesNothing_data() { addErrands(); }
    void aKillLosesNothing()
    {
        const auto errand = errandNamed(QTest::currentDataTag());
        const Files start = errand->start();
        qint64 wholeRun = 0;
        QList<int> stoppedIn(errand->steps() + 1, 0);
        // The first round runs to its end, to time the work.
        for (int round = 0; round <= killRounds(1) && !QTest::currentTestFailed(); ++round) {
            const CrampedFolder place;
            test::writeFiles(place.filePath("data"), start);
            Victim victim(*this, {QTest::currentDataTag(), place.filePath("data")}, place);
            if (round == 0) {
                QElapsedTimer timer;
                timer.start();
                victim.waitForEnd();
                wholeRun = timer.nsecsElapsed() / 1000;
                QCOMPARE(victim.last("done"), errand->steps());
            } else {
                victim.killAfter(static_cast<qint64>(m_random.below(static_cast<quint64>(wholeRun))));
                ++stoppedIn[victim.last("done")];
            }
            QCOMPARE(victim.count("refused"), 0);
            verifyAndResume(*errand, place.filePath("data"), victim.last("done"), victim.last("done") + 1);
        }
        qInfo() << "Kills, by the number of steps done:" << stoppedIn;
    }

    void aFullDiskLosesNothing_data() { addErrands(); }
    void aFullDiskLosesNothing()
    {
        if (!CrampedFolder::canBeFull()) {
            QSKIP("A limit on the size of files, which stands in for a full disk, is POSIX's");
        }
        QFETCH(int, roomBits);
        const auto errand = errandNamed(QTest::currentDataTag());
        const Files start = errand->start();
        QList<int> stoppedIn(errand->steps() + 1, 0);
        for (int round = 0; round < killRounds(2) && !QTest::currentTestFailed(); ++round) {
            const CrampedFolder place;
            test::writeFiles(place.filePath("data"), start);
            // The first round has room for next to nothing.
            const auto limit = place.fill(m_random, round == 0 ? 8 : roomBits);
            Victim victim(*this, {QTest::currentDataTag(), place.filePath("data")}, place, limit);
            victim.waitForEnd();
            place.makeRoom();
            ++stoppedIn[victim.last("done")];
            verifyAndResume(*errand, place.filePath("data"), victim.last("done"), victim.last("done"));
        }
        QCOMPARE_GT(stoppedIn.first(), 0);
        qInfo() << "Runs, by the number of steps done:" << stoppedIn;
    }
};

GAMENIGHT_TEST(InterruptionTest)

} // namespace gamenight::app

#include "interruption_test.moc"
