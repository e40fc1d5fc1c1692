#include "bowling/model/league/sample_league.h"
#include "bowling/model/marks.h"
#include "bowling/store/league/league_games.h"
#include "bowling/store/league/league_import.h"
#include "bowling/store/league/league_json.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/league/match_sheet.h"
#include "bowling/store/migrations.h"
#include "bowling/store/sheet_records.h"
#include "common/model/files.h"
#include "support/test_support.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace gamenight::bowling {

class LeagueStoreTest : public QObject
{
    Q_OBJECT

    /// Uses everything that a definition of version 1 can hold.
    static League eventfulLeague()
    {
        LeaguePlan plan = samplePlan();
        addTeam(plan, "Bears", {"Gus", ""});
        plan.rules = {.handicapPercent = 80, .stakes = Stakes::individual(), .onForfeit = Unopposed::Earns};
        League league = plan.create();
        NightEditor(league).substitute({1, 0, 1, 2}, league.enrol("Eve"));
        NightEditor(league).toggleAbsent({1, 1, 0, 1});
        league.place({2, 0, 0}).advanceDate = QDate(2027, 1, 9);
        league.weeks[1].sides[2].forfeits = true;
        league.weeks[2].matches[0].moveTo(QDate(2027, 2, 1), league.weeks[2].date);
        return league;
    }

    /// And all that version 2 adds.
    static League fullLeague()
    {
        League league = eventfulLeague();
        LeaguePlan plan = LeaguePlan::of(league);
        plan.teams[0].reserves = {plan.enrol("Flo")};
        plan.teams[0].division = "North";
        plan.teams[1].before = {3.5, 0.5, 1000, 1200};
        plan.members[plan.findBowler("Cy")] = {"Cy", 200, "Juniors", 3, 600, 220, 600};
        plan.partLengths = {2, 1};
        plan.positionRounds = {3};
        plan.weeksWithoutPoints = {2};
        plan.playOff = PlayOff::PartWinners;
        plan.holidays = {QDate(2027, 1, 26)};
        plan.weeksBefore = 1;
        plan.money = {1300, 1100, 500, 200, 25, {60, 40}};
        plan.changeRules({.handicapPercent = twoThirds, .handicapMax = 50, .absentee = AbsenteeScore::Fixed}, 3);
        plan.applyTo(league);
        league.uid = "0e6f3c1a-5b7d-4c29-8a41-d2f09b6e7c35";
        NightEditor editor(league);
        editor.enterHandicap({2, 0, 1}, "-3");
        editor.adjust(2, 1, {{.game = 1, .pins = -7, .points = -0.5, .reason = "late"}});
        editor.pay(2, league.findBowler("Di"), 1350);
        league.night(2).pairing = Week::Pairing::ByHand;
        return league;
    }

    static League read(const QByteArray &json, const League &named)
    {
        BowlerNameMap names;
        for (const auto &[id, member] : named.members.asKeyValueRange()) {
            names.insert(id, member.name);
        }
        League league = fromDefinition({parseJsonObject(json, "sample"), "sample"}, names);
        league.name = named.name;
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
        QCOMPARE(read(QJsonDocument(toDefinition(fullLeague())).toJson(), fullLeague()), fullLeague());
    }

    void aDefinitionOfVersion2StaysReadable()
    {
        QCOMPARE(read(readFile(test::fixturePath("bowling/league-v2.json"), 100'000), fullLeague()), fullLeague());
    }

    void aScoreCostsOneRowAndTheLeagueHeldIsTheOneStored()
    {
        LeagueStore store(*m_club);
        const League before = load();
        const qint64 written = store.revision().second;
        const League bowled = editedLeague(before, [](League &league) { NightEditor(league).setScore({2}, 150); });
        const QVariant definition = m_club->db().value("SELECT definition FROM leagues");
        store.save(before, bowled);
        // The game, and then its details.
        QVERIFY(store.revision().second - written <= 2);
        QCOMPARE(m_club->db().value("SELECT definition FROM leagues"), definition);
        QCOMPARE(bowled, load());
    }

    void aLeagueOfVersion1IsUpgradedAndKeepsItsRules()
    {
        Database &db = m_club->db();
        const QByteArray first = readFile(test::fixturePath("bowling/league-v1.json"), 100'000);
        db.run("UPDATE leagues SET definition = ?", {QString::fromUtf8(first).replace(R"(t":"earns)", R"(t":"wins)")});
        db.run("DELETE FROM league_bowlers");
        int number = 0;
        for (const char *name : {"Ann", "Bob", "Cy", "Di", "Gus", "Eve"}) {
            db.run("INSERT INTO league_bowlers VALUES(?, ?, ?)", {m_id, ++number, m_club->ensureBowler(name)});
        }
        db.run("INSERT INTO leagues(name, definition) VALUES('Damaged', '{')");
        m_club->saveGame({.bowler = "Di", .number = 3, .score = 177, .slot = {m_id, 2, 1, 1}});
        upgradeLeagues(db);

        QVERIFY(db.value("SELECT definition FROM leagues WHERE id = ?", {m_id}).toString().contains(R"("version":2)"));
        QCOMPARE(db.value("SELECT definition FROM leagues WHERE name = 'Damaged'").toString(), "{");
        const League league = load();
        const League expected = eventfulLeague();
        LeagueRules rules = expected.rules;
        rules.onForfeit = Unopposed::WinsAll;
        QCOMPARE(league.rules, rules);
        QVERIFY(!league.uid.isEmpty());
        for (const SeatId &at : expected.allSeats()) {
            QCOMPARE(nameAt(league, at), nameAt(expected, at));
            QCOMPARE(league.seat(at).absent, expected.seat(at).absent);
            QCOMPARE(league.dateOf(at), expected.dateOf(at));
            QCOMPARE(enteringAverage(league, nameAt(league, at)), enteringAverage(expected, nameAt(league, at)));
        }
        QCOMPARE(league.seat({2, 1, 1, 2}).pins, 177);
        QVERIFY(league.night(2).sides[2].forfeits);
    }

    void aNewerOrDamagedDefinitionIsRefusedAndLeftAlone()
    {
        for (const QString definition : {R"({"version": 3})", "{}", "nonsense"}) {
            m_club->db().run("UPDATE leagues SET definition = ?", {definition});
            QVERIFY_THROWS_EXCEPTION(Error, edit([](League &) {}));
            QCOMPARE(m_club->db().value("SELECT definition FROM leagues").toString(), definition);
        }
        const League sample = fullLeague();
        test::fuzz({QJsonDocument(toDefinition(sample)).toJson()}, 400, [&](const QByteArray &json) {
            const League league = read(json, sample);
            std::ignore = LeaguePlan::nextSeason(league, QDate(2027, 1, 1));
        });
    }

    void aScoreIsOneGameOfTheClub()
    {
        edit([](League &league) { NightEditor(league).setScore({2, 1, 0, 2}, 199); });
        edit([](League &league) { NightEditor(league).setScore({2, 1, 0, 2}, 201); });
        const std::vector<GameRecord> games = m_club->games();
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].bowler, "Cy");
        QCOMPARE(games[0].score, 201);
        QCOMPARE(games[0].date, QDate(2027, 1, 12));
        QCOMPARE(games[0].slot, (LeagueSlot{m_id, 2, 1, 0}));
        QCOMPARE(games[0].number, 3);

        edit([](League &league) { league.weeks[1].matches[0].moveTo(QDate(2027, 3, 1), league.weeks[1].date); });
        QCOMPARE(m_club->games()[0].date, QDate(2027, 3, 1));
        edit([](League &league) { NightEditor(league).toggleAbsent({2, 1, 0, 2}); });
        QVERIFY(m_club->games({.progress = GameFilter::Progress::Any}).empty());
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
        LeagueStore(other).edit(m_id,
                                [](League &league) { NightEditor(league).substitute({1, 1, 0}, league.enrol("Eve")); });
        edit([](League &league) { NightEditor(league).setScore({1, 1, 0}, 150); });
        QVERIFY(load().seat({}).absent);
        QCOMPARE(other.games()[0].bowler, "Eve");
    }

    void renamingAndMergingBowlersCarriesIntoTheLeague()
    {
        edit([](League &league) {
            NightEditor(league).substitute({1, 0, 1}, league.enrol("Bobb"));
            bowlSampleNight(league);
        });
        QVERIFY_THROWS_EXCEPTION(Error, m_club->mergeBowlers(m_club->findBowler("Bobb"), m_club->findBowler("Ann")));
        m_club->mergeBowlers(m_club->findBowler("Bobb"), m_club->findBowler("Bob"));
        m_club->renameBowler(m_club->findBowler("Bob"), "Robert");
        const League league = load();
        QCOMPARE(nameAt(league, {1, 0, 1}), "Robert");
        QCOMPARE(league.teamOf(league.findBowler("Robert")), 0);
        QCOMPARE(enteringAverage(league, "Robert"), 180);
        QCOMPARE(namesOf(league, league.substitutes), QStringList{"Eve"});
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
        edit([](League &league) { NightEditor(league).toggleAbsent({1, 0, 1}); });
        const MatchGame first = matchGame(load(), {});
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
        QVERIFY(load().seat({1, 1, 0}).isStarted());
        QCOMPARE(matchSheet(*m_club, first), sheet);
        QCOMPARE(m_club->games().size(), 1U);
        QVERIFY(!matchSheet(*m_club, {m_id, 1, 0, 3}));
    }
};

GAMENIGHT_TEST(LeagueStoreTest)

} // namespace gamenight::bowling

#include "league_store_test.moc"
