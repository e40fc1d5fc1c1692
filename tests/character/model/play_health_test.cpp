#include "character/model/character_file.h"
#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/loot.h"
#include "character/model/play/play_json.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "character/model/played_character.h"
#include "common/model/files.h"
#include "common/model/json_node.h"

namespace gamenight::character {

class PlayHealthTest : public QObject
{
    Q_OBJECT

private slots:
    void damageLeftOverKillsFromTheMaximum()
    {
        for (const auto &[blow, after] : {std::pair(18, Vitality::Dead), {17, Vitality::Dying}, {5, Vitality::Up}}) {
            PlayedCharacter hero = barbarian();
            hero.play(damaged, Blow{6});
            hero.play(damaged, Blow{blow});
            QCOMPARE(hero.now().state.vitality, after);
            QCOMPARE(hero.now().hitPoints(), after == Vitality::Up ? 1 : 0);
        }
    }

    void thePeriaptClosesWounds()
    {
        for (const Edition edition : {Edition::Srd2014, Edition::Srd2024}) {
            PlayedCharacter hero = barbarian(edition);
            hero.carry({{.id = "periapt-of-wound-closure", .equipped = true, .attuned = true}});
            hero.play(damaged, Blow{10});
            // Of 12, with no modifier: 2 are left, and a 3 heals 6.
            hero.play(hitDieSpent, 12, 3);
            QCOMPARE(hero.now().hitPoints(), 8);
            hero.play(damaged, Blow{8});
            hero.play(deathSaved, 4, 4);
            QCOMPARE(hero.now().state.deathFailures, edition == Edition::Srd2014 ? 1 : 0);
            hero.play(nextTurn);
            QCOMPARE(hero.now().state.vitality, edition == Edition::Srd2014 ? Vitality::Stable : Vitality::Dying);
        }
    }

    void noHitOnAdamantineIsCritical()
    {
        for (const bool worn : {true, false}) {
            PlayedCharacter hero = barbarian();
            hero.carry({{.id = "adamantine-armor", .equipped = worn, .base = "breastplate"}});
            hero.play(damaged, Blow{12});
            hero.play(damaged, Blow{.amount = 1, .critical = true});
            QCOMPARE(hero.now().state.deathFailures, worn ? 1 : 2);
        }
    }

    void temporaryHitPointsGoFirstAndDoNotAddUp()
    {
        PlayedCharacter hero = barbarian();
        hero.play(givenTemporary, 5);
        QVERIFY(hero.play(givenTemporary, 3).contains("you keep your 5"));
        hero.play(damaged, Blow{7});
        QCOMPARE(hero.now().hitPoints(), 10);
        QCOMPARE(hero.play(healed, 9), "2 hit points regained.");
        QCOMPARE(hero.now().state.temporary, 0);
        hero.play(damaged, Blow{25, true});
        hero.play(givenTemporary, 4);
        QCOMPARE(hero.now().state.vitality, Vitality::Dying);
    }

    void deathSaves_data()
    {
        QTest::addColumn<QList<int>>("faces");
        QTest::addColumn<QString>("expected");
        QTest::newRow("ten succeeds") << QList{10, 9} << "dying 1 1 0";
        QTest::newRow("three successes") << QList{10, 2, 15, 19} << "stable 0 0 0";
        QTest::newRow("three failures") << QList{9, 12, 9, 9} << "dead 0 0 0";
        QTest::newRow("a 1 is two") << QList{1} << "dying 0 2 0";
        QTest::newRow("a 20 wakes") << QList{1, 20} << "up 0 0 1";
    }

    void deathSaves()
    {
        QFETCH(QList<int>, faces);
        PlayedCharacter hero = barbarian();
        hero.play(damaged, Blow{12});
        for (const int face : faces) {
            hero.play(deathSaved, face, face);
        }
        const PlayState state = hero.now().state;
        QTEST(QString("%1 %2 %3 %4")
                  .arg(vitalityId(state.vitality))
                  .arg(state.deathSuccesses)
                  .arg(state.deathFailures)
                  .arg(hero.now().hitPoints()),
              "expected");
    }

    void damageAtZeroFailsSavesAndHealingClearsThem()
    {
        PlayedCharacter hero = barbarian();
        hero.play(damaged, Blow{12});
        hero.play(stabilised);
        hero.play(damaged, Blow{1, false, true});
        QCOMPARE(hero.now().state.deathFailures, 2);
        PlayedCharacter saved = hero;
        saved.play(healed, 3);
        QCOMPARE(saved.now().hitPoints(), 3);
        QCOMPARE(saved.now().state.deathFailures, 0);
        QVERIFY(saved.now().isOn(influenceId::prone));
        hero.play(damaged, Blow{1});
        QCOMPARE(refusalOf([&] { hero.play(healed, 5); }), "This character is dead.");
    }

    void damageCallsForASaveToKeepConcentrating()
    {
        for (const auto &[edition, hardest] : {std::pair(Edition::Srd2014, 35), {Edition::Srd2024, 30}}) {
            PlayedCharacter hero(madeCharacter(edition, "cleric", 20));
            hero.character.choose(choiceKey::extraSpells, {"bless"});
            hero.perform("spell.bless");
            for (const int amount : {3, 23, 70}) {
                hero.play(damaged, Blow{amount});
            }
            QCOMPARE(hero.now().state.concentrationSaves, (QList{10, 11, hardest}));
            hero.play(concentrationSaved, true);
            QCOMPARE(hero.now().concentration(), "Bless");
            hero.play(concentrationSaved, false);
            QCOMPARE(hero.now().concentration(), "");
            QCOMPARE(hero.now().state.concentrationSaves, QList<int>());
        }
    }

    void aLongRestGivesHitDiceBackByTheEdition_data()
    {
        QTest::addColumn<bool>("old");
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("back");
        QTest::newRow("2014, level 1") << true << 1 << 1;
        QTest::newRow("2014, level 3") << true << 3 << 1;
        QTest::newRow("2014, level 8") << true << 8 << 4;
        QTest::newRow("2024, level 3") << false << 3 << 3;
    }

    void aLongRestGivesHitDiceBackByTheEdition()
    {
        QFETCH(bool, old);
        QFETCH(int, level);
        PlayedCharacter hero = barbarian(old ? Edition::Srd2014 : Edition::Srd2024, level);
        hero.play(spent, ResourceKey::hitDie(12), level);
        hero.play(damaged, Blow{5});
        hero.play(givenTemporary, 5);
        hero.play(exhausted, 2);
        Random random(1);
        QVERIFY(hero.play(longRested, random).contains("Hit points +5"));
        QTEST(hero.now().left(ResourceKey::hitDie(12)), "back");
        QCOMPARE(hero.now().hitPoints(), 12 + 7 * (level - 1));
        QCOMPARE(hero.now().state.temporary, 0);
        QCOMPARE(hero.now().state.exhaustion, 1);
    }

    void aHitDieNeverHurts()
    {
        for (const auto &[edition, least] : {std::pair(Edition::Srd2014, 0), {Edition::Srd2024, 1}}) {
            PlayedCharacter hero(madeCharacter(edition, "fighter", 1, {10, 10, 6, 10, 10, 10}));
            hero.play(damaged, Blow{5});
            hero.play(hitDieSpent, 10, 1);
            QCOMPARE(hero.now().hitPoints(), 3 + least);
            QCOMPARE(refusalOf([&] { hero.play(hitDieSpent, 10, 1); }), "Hit dice (d10): none left.");
        }
    }

    void aShortRestGivesBackWhatEachFeatureSays()
    {
        for (const auto &[edition, rages] : {std::pair(Edition::Srd2014, 0), {Edition::Srd2024, 1}}) {
            PlayedCharacter hero = barbarian(edition, 3);
            const ResourceKey key = lineWithId(hero.now().sheet.resources, "rage").key;
            hero.play(spent, key, 2);
            hero.perform("feature.rage");
            const QString news = hero.play(shortRested);
            QCOMPARE(hero.now().left(key), rages);
            QCOMPARE(news.contains("Rage +1"), rages == 1);
            QVERIFY(!hero.now().isOn(influenceId::rage));
        }
    }

    void theFourthLevelOfOldExhaustionHalvesTheMaximum()
    {
        PlayedCharacter hero = barbarian(Edition::Srd2014);
        hero.play(exhausted, 4);
        QCOMPARE(hero.now().hitPoints(), 6);
        hero.play(damaged, Blow{2});
        hero.play(exhausted, 3);
        QCOMPARE(hero.now().hitPoints(), 4);
        hero.play(exhausted, 6);
        QCOMPARE(hero.now().state.vitality, Vitality::Dead);
    }

    void aLevelGainedKeepsWhatWasLostAndSpent()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2024, "wizard", 1));
        hero.play(damaged, Blow{4});
        hero.play(spent, ResourceKey::spellSlot(1), 2);
        hero.character.setLevel(2);
        hero.character = characterFromJson(characterToJson(hero.character), "file");
        QCOMPARE(hero.now().hitPoints(), 6);
        QCOMPARE(hero.now().left(ResourceKey::spellSlot(1)), 1);
    }

    void lootIsTypedInOneLine()
    {
        PlayedCharacter hero = barbarian();
        hero.carry({});
        const auto take = [&](const QString &typed) {
            hero.character = looted(hero.character, hero.now().rules, typed).character;
        };
        take("1,200 gp, 300 XP; 2 daggers, +1 longsword, a map");
        take("-1199 gold, -3 sp, -1 dagger");
        const Inventory held = hero.now().sheet.inventory;
        QCOMPARE(held.purse, (std::array{0, 7, 0, 0, 0}));
        QCOMPARE(held.count("dagger"), 1);
        QCOMPARE(held.items.at(1).variantId(), "longsword+1");
        QCOMPARE(held.items.at(2).name, "a map");
        QCOMPARE(hero.now().state.experience, 300);
        QCOMPARE(refusalOf([&] { take("5 xp, -1 gp"); }), "The purse does not hold 1 gp.");
        QVERIFY(refusalOf([&] { take("25"); }).contains("what it counts"));
        QVERIFY(refusalOf([&] { take("2.5 gp"); }).contains("whole number"));
        QCOMPARE(hero.now().state.experience, 300);
    }

    void fuzzedStatesAreReadOrRefused()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2014, "druid", 2));
        hero.perform("feature.wild-shape");
        hero.play(damaged, Blow{1});
        hero.play(switched, u"poisoned"_s, true);
        hero.play(exhausted, 4);
        const Sheet sheet = sheetOf(hero.character);
        const QByteArray sample = QJsonDocument(playToJson(hero.now().state)).toJson();
        test::fuzz({sample}, 600, [&](const QByteArray &bytes) {
            Character read = hero.character;
            read.setPlay(playFromJson(JsonNode(parseJsonObject(bytes, "play"), "play")));
            const Situation now(read, sheet, rulesFor(read, QLocale::c()));
            QVERIFY2(now.hitPoints() >= 0 && now.hitPoints() <= now.sheet.hitPoints.value, bytes);
            QVERIFY2(playFromJson(JsonNode(playToJson(now.state), "play")) == now.state, bytes);
        });
    }

private:
    /// 12 hit points at level 1.
    static PlayedCharacter barbarian(Edition edition = Edition::Srd2024, int level = 1)
    {
        return PlayedCharacter(madeCharacter(edition, "barbarian", level));
    }
};

GAMENIGHT_TEST(PlayHealthTest)

} // namespace gamenight::character

#include "play_health_test.moc"
