#include "bowling/club_support.h"
#include "bowling/model/league/sample_league.h"
#include "bowling/store/league/hand_over.h"
#include "bowling/store/league/league_store.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::bowling {

class HandOverTest : public QObject
{
    Q_OBJECT

    struct Clubhouse
    {
        QTemporaryDir folder;
        ClubStore club{folder.path()};

        RecordId id() { return LeagueStore(club).find("Tuesday"); }
        void edit(const std::function<void(League &)> &change) { LeagueStore(club).edit(id(), change); }
        QByteArray file() { return leagueToFile(club, id()); }
        HandOverOutcome take(const QByteArray &bytes, const HandOverChoices &choices = {})
        {
            return importLeagueFile(club, bytes, "sent.gnleague", choices);
        }

        /// Less the ids that each club gives for itself.
        League league()
        {
            League loaded = LeagueStore(club).load(id());
            loaded.id = 0;
            for (const SeatId &at : loaded.allSeats()) {
                loaded.seat(at).gameId = 0;
            }
            return loaded;
        }
    };

    std::unique_ptr<Clubhouse> m_sender;
    std::unique_ptr<Clubhouse> m_receiver;

private slots:
    void init()
    {
        m_sender = std::make_unique<Clubhouse>();
        m_receiver = std::make_unique<Clubhouse>();
        LeaguePlan plan = samplePlan();
        plan.money.fee = 1300;
        plan.holidays = {QDate(2027, 1, 19)};
        LeagueStore(m_sender->club).add(plan.create());
        m_sender->edit([](League &league) {
            bowlSampleNight(league);
            league.seat({}).pins = 300;
            league.seat({}).balls = "X X X X X X X X X XXX";
            NightEditor(league).pay(1, league.findBowler("Di"), 1300);
            NightEditor(league).changeLineUp({3, 1, 0}, league.enrol("Flo"));
            league.night(3).matches[0].postpone();
        });
    }

    void allOfALeagueJoinsAnotherClub()
    {
        m_receiver->club.saveGame({.bowler = "ANN", .score = 99});
        QCOMPARE(m_receiver->take(m_sender->file()).added, 12);
        League expected = m_sender->league();
        expected.members[expected.findBowler("Ann")].name = "ANN";
        QCOMPARE(m_receiver->league(), expected);
        QCOMPARE(m_receiver->club.games({.kind = GameFilter::Kind::Practice}).size(), 1U);
    }

    void aFileOfVersion1StaysReadable()
    {
        m_receiver->take(readFile(test::fixturePath("bowling/hand-over-v1.gnleague"), maxLeagueFileBytes));
        League expected = m_sender->league();
        expected.uid = m_receiver->league().uid;
        QCOMPARE(m_receiver->league(), expected);
    }

    void sentAgainItUpdatesTheLeague()
    {
        m_receiver->take(m_sender->file());
        m_sender->edit([](League &league) { bowlSampleNight(league, 2); });
        const HandOverOutcome outcome = m_receiver->take(m_sender->file());
        QCOMPARE((QList{outcome.added, outcome.duplicates, outcome.conflicts}), (QList{12, 12, 0}));
        QCOMPARE(m_receiver->league(), m_sender->league());
        QCOMPARE(m_receiver->club.games().size(), 24U);
    }

    void noGameIsLostWithoutAsking()
    {
        const QByteArray sent = m_sender->file();
        m_receiver->take(sent);
        m_receiver->edit([](League &league) {
            NightEditor(league).setScore({1, 1, 0}, 111);
            NightEditor(league).setScore({2, 1, 0}, 122);
        });
        const League own = m_receiver->league();
        QCOMPARE(m_receiver->take(sent).conflicts, 2);
        QCOMPARE(m_receiver->league(), own);
        m_receiver->take(sent, {.fileWins = false});
        QCOMPARE(m_receiver->league(), own);
        QCOMPARE(m_receiver->take(sent, {.fileWins = true}).corrected, 2);
        QCOMPARE(m_receiver->league(), m_sender->league());
        QCOMPARE(m_receiver->club.games().size(), 12U);
    }

    void anotherLeagueOfThatNameIsLeftAlone()
    {
        LeagueStore(m_receiver->club).add(samplePlan().create());
        QVERIFY_THROWS_EXCEPTION(Error, m_receiver->take(m_sender->file()));
        QCOMPARE(m_receiver->take(m_sender->file(), {.name = "Theirs"}).league, "Theirs");
        QVERIFY(!m_receiver->league().isStarted());
    }

    void aDeletedLeagueComesBackWithoutDoublingItsGames()
    {
        const QByteArray sent = m_sender->file();
        LeagueStore(m_sender->club).remove(m_sender->id());
        QCOMPARE(m_sender->take(sent).added, 0);
        QCOMPARE(m_sender->club.games({.kind = GameFilter::Kind::League}).size(), 12U);
    }

    void aMistypedDateIsRefused()
    {
        QByteArray sent = m_sender->file();
        sent.replace(R"("game":1,"position")", R"("date":"2027-13-01","game":1,"position")");
        QVERIFY(failureOf([&] { m_receiver->take(sent); }).contains("games[1].date"));
    }

    void aMangledFileIsTakenOrRefused()
    {
        test::fuzz({m_sender->file()}, 400, [this](const QByteArray &bytes) {
            m_receiver->club.db().rehearse([&] {
                const HandOverOutcome outcome = m_receiver->take(bytes);
                LeagueStore store(m_receiver->club);
                QVERIFY(store.load(store.find(outcome.league)).weekCount() > 0);
            });
        });
        QVERIFY(m_receiver->club.games().empty());
    }
};

GAMENIGHT_TEST(HandOverTest)

} // namespace gamenight::bowling

#include "hand_over_test.moc"
