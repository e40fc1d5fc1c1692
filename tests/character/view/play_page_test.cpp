#include "character/model/character_file.h"
#include "character/model/made_character.h"
#include "character/model/quick_build.h"
#include "character/view/play/pips.h"
#include "character/view/tab_driver.h"

#include <QLabel>
#include <QMenu>

namespace gamenight::character {

class PlayPageTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_driver = std::make_unique<TabDriver>(); }
    void cleanup() { m_driver.reset(); }

    void aFinishedCharacterOpensOnPlayAndBuildingIsOneClickAway()
    {
        QVERIFY(!isShown(m_driver->tab(), "playPage"));
        seat("barbarian");
        m_driver->restart();
        QVERIFY(isShown(m_driver->tab(), "playPage"));
        QCOMPARE(test::unnamedControls(m_driver->tab()), QStringList{});
        m_driver->click("showBuild");
        QVERIFY(isShown(m_driver->tab(), "reroll"));
    }

    void aBarbarianFightsAndRests()
    {
        seat("barbarian");
        m_driver->click("feature.rage");
        QVERIFY(label("why").startsWith("Rage: +2 Strength damage"));
        QCOMPARE(pips("classes/barbarian/rage")->value(), 2);
        m_driver->click("attack.greataxe");
        QCOMPARE(label("titleLabel"), "Hild · Greataxe");

        m_driver->type("amount", "21");
        m_driver->click("takeResisted");
        QCOMPARE(label("hitPointsLeft"), "22 / 32");
        m_driver->enter("amount", "4+3");
        QCOMPARE(stored().damage, 17);
        m_driver->click("toastUndo");
        QCOMPARE(stored().damage, 10);

        m_driver->enter("amount", "14 slashing");
        QCOMPARE(stored().damage, 17);
        m_driver->undo();

        m_driver->click("shortRest");
        m_driver->click("rest.d12");
        const int healed = std::min(10, label("totalLabel").toInt());
        QCOMPARE(label("hitPointsLeft"), QString("%1 / 32").arg(22 + healed));
        m_driver->click("finishRest");
        QCOMPARE(label("toastText"), "Short rest. Back: Rage +1. Over: Rage.");
        m_driver->click("longRest");
        QVERIFY(label("toastText").contains("Hit dice (d12) +1"));
        QVERIFY(stored() == PlayState());
    }

    void theDyingRollDeathSaves()
    {
        seat("barbarian");
        m_driver->enter("amount", "40");
        QCOMPARE(label("healthNote"), "Dying");
        m_driver->click("attack.greataxe");
        QCOMPARE(label("toastText"), "Unconscious: no actions.");
        m_driver->click("rollDeathSave");
        const int face = label("totalLabel").toInt();
        QCOMPARE(stored().deathSuccesses, face >= 10 && face < 20 ? 1 : 0);
        QCOMPARE(stored().deathFailures, face == 1 ? 2 : face < 10 ? 1 : 0);
        m_driver->undo();
        auto *successes = shown<Pips>(m_driver->tab(), "deathSuccesses");
        for (int save = 0; save < 3; ++save) {
            QTest::mouseClick(successes, Qt::LeftButton, {}, successes->pipRect(2).center());
        }
        QCOMPARE(label("healthNote"), "Stable");
        m_driver->enter("amount", "+5");
        QCOMPARE(label("hitPointsLeft"), "5 / 32");
    }

    void aWarlockCastsUntilNoSlotIsLeft()
    {
        seat("warlock", {"hex"});
        m_driver->click("spell.hex");
        QCOMPARE(m_driver->reads("on.concentration"), "Concentrating: Hex");
        m_driver->enter("amount", "3");
        m_driver->click("rollConcentration");
        QCOMPARE(isShown(m_driver->tab(), "on.concentration"), label("totalLabel").toInt() >= 10);
        QVERIFY(label("headlineLabel").contains("Concentration"));

        QTest::keyClick(pips("pact"), Qt::Key_Left);
        m_driver->click("spell.hex");
        QCOMPARE(label("toastText"), "No slot of level 1 or higher is left.");
        QCOMPARE(stored().spent.value("pact"), 2);
    }

    void aConditionReachesTheRollsOfEveryPage()
    {
        seat("barbarian");
        m_driver->click("addCondition");
        auto *menu = shown<QMenu>(m_driver->tab(), "playMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction *>("poisoned")).center());
        m_driver->click("play.check.dexterity");
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "2d20kl1");
        QCOMPARE(label("reasonsLabel"), "Disadvantage: Poisoned.");
        m_driver->click("showBuild");
        m_driver->click("initiative");
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "2d20kl1");
    }

    void aRageReachesTheDamageOfTheBuildPage()
    {
        seat("barbarian");
        m_driver->click("feature.rage");
        const QString damage = lineWithId(m_driver->document().sheet().attacks, "greataxe").damageBonus.key;
        m_driver->click("showBuild");
        QCOMPARE(m_driver->reads(damage), "1d12+5");
        m_driver->click(damage);
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "1d12+5");
    }

    void exhaustionShowsWhereTheBuildPageRollsIt()
    {
        seat("barbarian");
        m_driver->document().edit({}, [](Character &edited) {
            PlayState state;
            state.exhaustion = 1;
            edited.setPlay(state);
        });
        m_driver->click("showBuild");
        QCOMPARE(m_driver->reads("save.strength"), "+3");
        m_driver->click("save.strength");
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "1d20+3");
    }

    void aFileOpensOnPlayOnceItIsFinished()
    {
        Character hero = madeCharacter(Edition::Srd2024, "rogue", 3);
        for (const bool finished : {false, true, false}) {
            Character saved = hero;
            Random random(1);
            if (finished) {
                quickBuild(saved, rulesFor(saved, QLocale::c()), random);
            }
            QFile file(m_driver->path("sent.json"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(characterBytes(saved, {})) > 0);
            file.close();
            m_driver->tab().openFile(file.fileName());
            QCOMPARE(isShown(m_driver->tab(), "playPage"), finished);
            hero.addLevel("rogue");
        }
    }

    void nextTurnGivesBackWhatTheTrayUsed()
    {
        seat("rogue");
        m_driver->click("attack.shortsword");
        QTRY_VERIFY(isShown(m_driver->tab(), "offer1"));
        m_driver->click("offer1");
        QCOMPARE(m_driver->reads("feature.sneak-attack"), "Used this turn");
        m_driver->click("nextTurn");
        QCOMPARE(label("toastText"), "Your turn. Back: Sneak Attack.");
    }

    void inspirationRollsTheLastDieAgain()
    {
        seat("barbarian");
        m_driver->click("inspiration");
        m_driver->click("play.save.wisdom");
        const QString first = label("totalLabel");
        m_driver->click("held.inspiration");
        QCOMPARE(label("titleLabel"), "Hild · Wisdom save");
        QCOMPARE(label("reasonsLabel"), "Inspiration, after a total of " + first + '.');
        QVERIFY(!stored().inspiration);
    }

    void aPotionHealsAndIsGoneInOneStep()
    {
        seat("barbarian");
        m_driver->enter("loot", "potion of greater healing");
        m_driver->enter("amount", "25");
        m_driver->click("item.potion-of-greater-healing");
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "4d4+4");
        QCOMPARE(stored().damage, 25 - label("totalLabel").toInt());
        QVERIFY(!isShown(m_driver->tab(), "item.potion-of-greater-healing"));
        m_driver->undo();
        QCOMPARE(stored().damage, 25);
        QVERIFY(isShown(m_driver->tab(), "item.potion-of-greater-healing"));
    }

    void aSongOfRestFollowsHitDice()
    {
        seat("bard", {}, Edition::Srd2014);
        m_driver->enter("amount", "20");
        m_driver->click("shortRest");
        m_driver->click("finishRest");
        QCOMPARE(stored().damage, 20);
        m_driver->click("shortRest");
        m_driver->click("rest.d8");
        const int before = stored().damage;
        m_driver->click("finishRest");
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "1d6");
        QCOMPARE(stored().damage, before - label("totalLabel").toInt());
    }

    void aSaveOffersItsAdvantageAgainstPoison()
    {
        seat("barbarian");
        m_driver->document().edit({}, [](Character &edited) { edited.setSpecies("dwarf"); });
        QTest::keyClick(shown<QWidget>(m_driver->tab(), "play.save.wisdom"), Qt::Key_Down);
        auto *menu = shown<QMenu>(m_driver->tab(), "playMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        QCOMPARE(shown<QLineEdit>(m_driver->tab(), "expressionEdit")->text(), "2d20kh1");
        QCOMPARE(label("reasonsLabel"), "Advantage: Dwarven Resilience.");
    }

    void lootJoinsThePurse()
    {
        seat("barbarian");
        m_driver->enter("loot", "2700 xp, 3 pp");
        QCOMPARE(label("experience"), "2,700 XP: time to level up!");
        QVERIFY(label("coinsHeld").startsWith(u"3\u00a0pp"));
    }

private:
    /// Level 3, with Strength 16 and Constitution 14: a barbarian has 14 + 9 + 9 hit points.
    void seat(const QString &classId, const QStringList &spells = {}, Edition edition = Edition::Srd2024)
    {
        Character hero = madeCharacter(edition, classId, 3);
        hero.details().name = "Hild";
        hero.setSpecies("tiefling");
        hero.choose(choiceKey::extraSpells, spells);
        Random random(1);
        quickBuildWithFinalScores(hero, {{16, 10, 14, 10, 10, 14}}, rulesFor(hero, QLocale::c()), random);
        m_driver->document().add("Add", {hero});
        m_driver->click("showPlay");
    }

    [[nodiscard]] QString label(const QString &name) const { return shown<QLabel>(m_driver->tab(), name)->text(); }
    [[nodiscard]] Pips *pips(const QString &key) const { return shown<Pips>(m_driver->tab(), "left." + key); }
    [[nodiscard]] PlayState stored() const
    {
        return readCharacter(m_driver->path("characters/" + m_driver->rosterFiles().first())).play();
    }

    std::unique_ptr<TabDriver> m_driver;
};

GAMENIGHT_TEST(PlayPageTest)

} // namespace gamenight::character

#include "play_page_test.moc"
