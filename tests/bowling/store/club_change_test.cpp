#include "bowling/club_support.h"
#include "bowling/store/club_change.h"

namespace gamenight::bowling {

class ClubChangeTest : public QObject
{
    Q_OBJECT

    static QStringList everyRow(ClubStore &store)
    {
        QStringList rows;
        for (const QString &table : store.db().tables()) {
            store.db().forEach("SELECT json_array(" + store.db().columns(table).join(',') + ") FROM " + table, {},
                               [&](const QSqlQuery &row) { rows.append(table + row.value(0).toString()); });
        }
        rows.sort();
        return rows;
    }

    static void verifyUndoAndRedo(ClubStore &store, const std::function<void()> &work)
    {
        const QStringList before = everyRow(store);
        ClubChange change = recordChange(store.db(), work);
        const QStringList after = everyRow(store);
        QVERIFY(after != before);
        revertChange(store.db(), change);
        QCOMPARE(everyRow(store), before);
        revertChange(store.db(), change);
        QCOMPARE(everyRow(store), after);
    }

private slots:
    void mergingAndDeletingAreUndoneToTheLastRow()
    {
        const TestClub club;
        writeFile(club.file, readFile(test::fixturePath("bowling/club-v1.sqlite"), 1 << 20));
        ClubStore store = club.open();
        for (const QString &name : test::awkwardNames()) {
            store.saveGame({.bowler = name, .score = 1, .details = {.ball = "[1]", .note = name}});
        }
        store.renameBowler(store.findBowler("Ann"), "Anne");
        store.renameBowler(store.findBowler("Cyd"), "Ann");
        verifyUndoAndRedo(store, [&] { store.mergeBowlers(store.findBowler("Ann"), store.findBowler("Benoît")); });
        verifyUndoAndRedo(store,
                          [&] { store.deleteAndRemember(store.games({.progress = GameFilter::Progress::Any})); });
        QCOMPARE(store.db().value("SELECT sum(score) FROM deleted_games").toInt(), 140 + 160 + 120 + 130 + 180);
    }

    void laterWorkIsKept()
    {
        const TestClub club;
        ClubStore store = club.open();
        ClubChange change = recordChange(store.db(), [&] { store.saveGame({.bowler = "Ann", .score = 150}); });
        club.add("Bob", 99);
        revertChange(club.open().db(), change);
        QCOMPARE(club.games(), QStringList("Bob 2026-03-17 99"));
        QCOMPARE(club.names(), QStringList("Bob"));
    }

    void laterWorkInTheWayStopsTheUndo()
    {
        const TestClub club;
        ClubStore store = club.open();
        RecordId id = 0;
        ClubChange change = recordChange(store.db(), [&] { id = store.saveGame({.bowler = "Ann", .score = 150}); });
        store.db().run("UPDATE games SET score = 151, balls = '' WHERE id = ?", {id});
        QVERIFY(failureOf([&] { revertChange(store.db(), change); }).contains("worked on since"));
        store.db().run("UPDATE games SET score = 150, balls = '' WHERE id = ?", {id});
        club.add("Ann", 99);
        QVERIFY(failureOf([&] { revertChange(store.db(), change); }).contains("worked on since"));
        QCOMPARE(club.games(), QStringList({"Ann - 150", "Ann 2026-03-17 99"}));
    }

    void aLeagueSeatNeverGetsTwoGames()
    {
        const TestClub club;
        writeFile(club.file, readFile(test::fixturePath("bowling/club-v1.sqlite"), 1 << 20));
        ClubStore store = club.open();
        GameRecord game = store.games({.kind = GameFilter::Kind::League}).front();
        ClubChange change = recordChange(store.db(), [&] { store.deleteGame(game.id); });
        game.id = 0;
        store.saveGame(game);
        QVERIFY(failureOf([&] { revertChange(store.db(), change); }).contains("worked on since"));
    }

    void detailsAreKeptOfferedAndFiltered()
    {
        const TestClub club;
        ClubStore store = club.open();
        const GameDetails first{"Phaze", "Elm Lanes", "House", "Sore thumb"};
        const RecordId id = store.saveGame({.bowler = "Ann", .date = {2026, 1, 1}, .score = 150, .details = first});
        store.insertGame({.id = newRecordId(), .date = {2026, 1, 2}, .score = 160, .details = {.ball = "Zen"}},
                         store.findBowler("Ann"));
        store.db().run("UPDATE games SET score = 151, balls = '' WHERE id = ?", {id});
        QVERIFY(store.game(id).value_or(GameRecord()).details == first);
        QVERIFY(store.lastDetails("ann") == (GameDetails{"Zen", "Elm Lanes", "House"}));
        QVERIFY(store.lastDetails("Bob") == (GameDetails{"", "Elm Lanes", "House"}));
        QCOMPARE(store.detailValues(GameDetail::Ball), QStringList({"Zen", "Phaze"}));
        QCOMPARE(store.games({.ball = "Phaze"}).size(), 1U);
        QCOMPARE(store.games({.centre = QString()}).at(0).score, 160);
    }
};

GAMENIGHT_TEST(ClubChangeTest)

} // namespace gamenight::bowling

#include "club_change_test.moc"
