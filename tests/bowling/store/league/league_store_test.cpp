#include "bowling/model/league/sample_league.h"
#include "bowling/model/marks.h"
#include "bowling/store/league/league_import.h"
#include "bowling/store/league/league_json.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/league/match_sheet.h"
#include "bowling/store/sheet_records.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace gamenight::bowling {

class LeagueStoreTest : public QObject
{
    Q_OBJECT

    /// Uses everything that a definition can hold.
    static League eventfulLeague()
    {
        LeaguePlan plan = samplePlan();
        plan.teams.append({"Bears", {"Gus", ""}});
        plan.rules = {.handicapPercent = 80, .stakes = Stakes::individual(), .onForfeit = Unopposed::Earns};
        League league = plan.create();
        NightEditor(league).substitute({0, 0, 1, 2}, "Eve");
        NightEditor(league).toggleAbsent({0, 1, 0, 1});
        league.place({1, 0, 0}).advanceDate = QDate(2027, 1, 9);
        league.weeks[1].sides[2].forfeits = true;
        league.weeks[2].matches[0].moveTo(QDate(2027, 2, 1), league.weeks[2].date);
        return league;
    }

    League load() { return LeagueStore(*m_club).load(m_id); }
    void edit(const std::function<void(League &)> &change) { LeagueStore(*m_club).edit(m_id, change); }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<ClubStore> m_club;
    RecordId m_id = 0;

private slots:
    void init()
    {
        m_club.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_club = std::make_unique<ClubStore>(m_folder->path());
        m_id = LeagueStore(*m_club).add(samplePlan().create());
    }

    void aDefinitionReadsBackAsItWas()
    {
        QCOMPARE(fromDefinition("Tuesday", toDefinition(eventfulLeague())), eventfulLeague());
    }

    void anEditReturnsWhatWouldBeReadBack()
    {
        LeagueStore store(*m_club);
        const League bowled = store.edit(m_id, [](League &league) { bowlSampleNight(league, 1); });
        QVERIFY(bowled.seat({1}).gameId != 0);
        QCOMPARE(bowled, load());
        const League absent = store.edit(m_id, [](League &league) { NightEditor(league).toggleAbsent({1}); });
        QVERIFY(absent.seat({1}).absent);
        QCOMPARE(absent, load());
    }

    void aDefinitionOfVersion1StaysReadable()
    {
        const League league = fromDefinition("Tuesday", {readFile(test::fixturePath("bowling/league-v1.json"), 100'000),
                                                         {"Ann", "Bob", "Cy", "Di", "Gus", "Eve"}});
        QCOMPARE(league.rules, eventfulLeague().rules);
        QCOMPARE(league.teams, eventfulLeague().teams);
        for (int week = 0; week < 3; ++week) {
            QCOMPARE(league.weeks[week].sides, eventfulLeague().weeks[week].sides);
        }
        QCOMPARE(league.weeks[2].matches[0].date, QDate(2027, 2, 1));
    }

    void aNewerOrDamagedDefinitionIsRefusedAndLeftAlone()
    {
        for (const QString definition : {R"({"version": 2})", "{}", "nonsense"}) {
            m_club->db().run("UPDATE leagues SET definition = ?", {definition});
            QVERIFY_THROWS_EXCEPTION(Error, edit([](League &) {}));
            QCOMPARE(m_club->db().value("SELECT definition FROM leagues").toString(), definition);
        }
        const LeagueDefinition sample = toDefinition(eventfulLeague());
        test::fuzz({sample.json}, 400, [&](const QByteArray &json) {
            const League league = fromDefinition("Fuzzed", {json, sample.bowlers});
            std::ignore = LeaguePlan::nextSeason(league, QDate(2027, 1, 1));
        });
    }

    void aScoreIsOneGameOfTheClub()
    {
        edit([](League &league) { NightEditor(league).setScore({1, 1, 0, 2}, 199); });
        edit([](League &league) { NightEditor(league).setScore({1, 1, 0, 2}, 201); });
        const std::vector<GameRecord> games = m_club->games();
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].bowler, "Cy");
        QCOMPARE(games[0].score, 201);
        QCOMPARE(games[0].date, QDate(2027, 1, 12));
        QCOMPARE(games[0].slot, (LeagueSlot{m_id, 2, 1, 0}));
        QCOMPARE(games[0].number, 3);

        edit([](League &league) { league.weeks[1].matches[0].moveTo(QDate(2027, 3, 1), league.weeks[1].date); });
        QCOMPARE(m_club->games()[0].date, QDate(2027, 3, 1));
        edit([](League &league) { NightEditor(league).toggleAbsent({1, 1, 0, 2}); });
        QVERIFY(m_club->games({.progress = GameFilter::Progress::Any}).empty());
    }

    void aKnownScoreUnderAnotherDateIsNotANewGame()
    {
        edit([](League &league) { bowlSeries(league, {}, {160, 140}); });
        const auto row = [](int week, int score, RecordId matched = 0) {
            ImportedGame imported;
            imported.game = {.id = matched, .bowler = "Ann", .date = QDate(2027, 1, 6), .score = score};
            imported.league = "tuesday";
            imported.week = week;
            return imported;
        };
        QCOMPARE(countRedatedGames(*m_club, {row(1, 160), row(1, 140)}), 2);
        // A third game that equals the first, and the same score a week later, are new.
        QCOMPARE(countRedatedGames(*m_club, {row(1, 160), row(1, 160), row(2, 140)}), 1);
        QCOMPARE(countRedatedGames(*m_club, {row(1, 160, load().seat({}).gameId), row(1, 160)}), 0);
    }

    void aRefusedEditChangesNothing()
    {
        const League before = load();
        QVERIFY_THROWS_EXCEPTION(Error, edit([](League &league) { bowlSeries(league, {}, {100, 400}); }));
        QVERIFY_THROWS_EXCEPTION(Error, LeagueStore(*m_club).add(before));
        QCOMPARE(load(), before);
    }

    void twoWindowsKeepEachOthersEntries()
    {
        ClubStore other(m_folder->path());
        edit([](League &league) { NightEditor(league).toggleAbsent({}); });
        LeagueStore(other).edit(m_id, [](League &league) { NightEditor(league).substitute({0, 1, 0}, "Eve"); });
        edit([](League &league) { NightEditor(league).setScore({0, 1, 0}, 150); });
        QVERIFY(load().seat({}).absent);
        QCOMPARE(other.games()[0].bowler, "Eve");
    }

    void renamingAndMergingBowlersCarriesIntoTheLeague()
    {
        edit([](League &league) {
            NightEditor(league).substitute({0, 0, 1}, "Bobb");
            bowlSampleNight(league);
        });
        QVERIFY_THROWS_EXCEPTION(Error, m_club->mergeBowlers(m_club->findBowler("Bobb"), m_club->findBowler("Ann")));
        m_club->mergeBowlers(m_club->findBowler("Bobb"), m_club->findBowler("Bob"));
        m_club->renameBowler(m_club->findBowler("Bob"), "Robert");
        const League league = load();
        QCOMPARE(league.seat({0, 0, 1}).bowler, "Robert");
        QCOMPARE(league.teamOf("Robert"), 0);
        QCOMPARE(league.enteringAverage("Robert"), 180);
        QCOMPARE(league.substitutes, QStringList{"Eve"});
    }

    void deletingALeagueKeepsItsGamesAsPractice()
    {
        edit([](League &league) { bowlSampleNight(league); });
        LeagueStore(*m_club).remove(m_id);
        QCOMPARE(m_club->games({.kind = GameFilter::Kind::Practice}).size(), 12U);
        QVERIFY(!matchSheet(*m_club, {.leagueId = m_id}));
    }

    void aMatchOpensOnTheScoresheetAndItsBallsCountOnce()
    {
        edit([](League &league) { NightEditor(league).toggleAbsent({0, 0, 1}); });
        const MatchGame first = matchGame(load(), 0, load().weeks[0].matches[0], 0);
        Sheet sheet = matchSheet(*m_club, first).value_or(Sheet());
        QCOMPARE(sheet.teams, (QStringList{"Owls", "Foxes"}));
        QCOMPARE(sheet.line(0).handicap, 63);
        QVERIFY(sheet.line(1).standIn);
        QCOMPARE(sheet.line(1).total, 170);
        QCOMPARE(sheet.line(3).name, "Di");

        sheet.line(0).game = parseMarks(u"XXXXXXXXXXXX");
        sheet.line(2).game = parseMarks(u"X 7/");
        assignIds(sheet);
        m_club->saveSheet(toRecord(sheet));
        QCOMPARE(load().seat({}).pins, 300);
        QVERIFY(load().seat({0, 1, 0}).isStarted());
        QCOMPARE(matchSheet(*m_club, first), sheet);
        QCOMPARE(m_club->games().size(), 1U);
        QVERIFY(!matchSheet(*m_club, {m_id, 0, 0, 3}));
    }
};

GAMENIGHT_TEST(LeagueStoreTest)

} // namespace gamenight::bowling

#include "league_store_test.moc"
