#include "character/model/play/health.h"
#include "character/model/play/influences.h"
#include "character/model/play/rests.h"
#include "character/model/play/turns.h"
#include "character/model/played_character.h"

namespace gamenight::character {

class PlayMetamagicTest : public QObject
{
    Q_OBJECT

private slots:
    void eachOptionIsPaidByTheSpellThatItAlters_data()
    {
        QTest::addColumn<bool>("old");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("spell");
        QTest::addColumn<int>("price");
        QTest::addColumn<QString>("effect");
        const auto row = [](bool old, const char *option, const char *spell, int price, const char *effect) {
            QTest::addRow("%d %s %s", old ? 2014 : 2024, option, spell) << old << option << spell << price << effect;
        };
        row(true, "careful-spell", "spell.fireball", 1, "up to 3 creatures of your choice pass the save");
        row(false, "careful-spell", "spell.fireball", 1, "up to 3 creatures of your choice are spared");
        row(true, "distant-spell", "attack.spell.fire-bolt", 1, "it reaches 240");
        row(false, "distant-spell", "spell.mage-armor", 1, "it reaches 30");
        row(true, "extended-spell", "spell.mage-armor", 1, "it lasts 16 hours");
        row(false, "extended-spell", "spell.hold-person", 1, "it lasts 2 minutes");
        row(true, "heightened-spell", "spell.hold-person", 3, "disadvantage on its first save");
        row(false, "heightened-spell", "spell.hold-person", 2, "disadvantage on its saves");
        row(true, "quickened-spell", "spell.fireball", 2, "bonus action");
        row(false, "subtle-spell", "spell.shield", 1, "no words");
        row(true, "twinned-spell", "attack.spell.fire-bolt", 1, "one more target");
        row(true, "twinned-spell", "spell.haste", 3, "one more target");
        row(false, "twinned-spell", "spell.hold-person", 1, "one more target");
        row(false, "transmuted-spell", "spell.fireball", 1, "its damage type is acid");
        row(true, "twinned-spell", "spell.fireball", 0, "");
        row(false, "twinned-spell", "spell.haste", 0, "");
        row(false, "quickened-spell", "spell.shield", 0, "");
        row(false, "heightened-spell", "attack.spell.fire-bolt", 0, "");
        row(false, "extended-spell", "spell.shield", 0, "");
        row(false, "distant-spell", "spell.shield", 0, "");
    }

    void eachOptionIsPaidByTheSpellThatItAlters()
    {
        QFETCH(bool, old);
        QFETCH(QString, option);
        QFETCH(QString, spell);
        QFETCH(int, price);
        QFETCH(QString, effect);
        PlayedCharacter hero = sorcerer(old, 5, {option});
        hero.perform("feature." + option);
        QCOMPARE(points(hero), 5);
        QCOMPARE(hero.action(spell).isAltered, price > 0);
        const QString news = hero.take(hero.action(spell).deeds.first().played);
        QVERIFY2(news.contains(effect), qPrintable(news));
        QCOMPARE(points(hero), 5 - price);
        QCOMPARE(hero.action("feature." + option).isOn, price == 0);
    }

    void aQuickenedSpellIsAmongTheBonusActions()
    {
        PlayedCharacter hero = sorcerer(false, 5, {"quickened-spell", "subtle-spell"});
        hero.perform("feature.quickened-spell");
        QCOMPARE(hero.action("spell.fireball").time, ActionTime::BonusAction);
        QCOMPARE(hero.action("attack.spell.fire-bolt").time, ActionTime::BonusAction);
        hero.perform("feature.subtle-spell");
        QCOMPARE(hero.action("spell.fireball").time, ActionTime::Action);
    }

    void aSpellThatCannotBePaidForSpendsNothing()
    {
        PlayedCharacter hero = sorcerer(true, 5, {"twinned-spell", "heightened-spell"});
        hero.play(spent, hero.now().poolOf("font-of-magic"_L1), 3);
        QCOMPARE(hero.action("feature.heightened-spell").obstacle, "Font of Magic: only 2 left.");
        hero.perform("feature.twinned-spell");
        QCOMPARE(hero.action("spell.haste").obstacle, "Font of Magic: only 2 left.");
    }

    void anExtendedSpellLastsTwiceAndHoldsBetter()
    {
        PlayedCharacter hero = sorcerer(false, 5, {"extended-spell"});
        hero.perform("feature.extended-spell");
        hero.perform("spell.hold-person");
        QCOMPARE(hero.now().sheet.concentrationSave.advantages, QStringList{"Extended Spell"});
        for (int turn = 0; turn < 19; ++turn) {
            hero.play(nextTurn);
        }
        QCOMPARE(hero.now().concentration(), "Hold Person");
        QCOMPARE(hero.play(nextTurn), "Your turn. Over: Hold Person.");
        QVERIFY(hero.now().sheet.concentrationSave.advantages.isEmpty());
    }

    void empoweredSpellRollsTheLowestDiceAgain()
    {
        PlayedCharacter hero = sorcerer(true, 5, {"empowered-spell"});
        QVERIFY(hero.roll("spell.fireball", {6, 1, 3, 2, 5, 1, 4, 3}).startsWith("25 "));
        QCOMPARE(hero.roll("feature.empowered-spell", {6, 6, 5}), "38 Font of Magic: 4 left.");
        QCOMPARE(hero.now().left(ResourceKey::spellSlot(3)), 1);
    }

    void seekingSpellKeepsTheDamageOnOffer()
    {
        PlayedCharacter hero = sorcerer(false, 5, {"seeking-spell"});
        hero.roll("attack.spell.fire-bolt", {2});
        QCOMPARE(hero.rolls("feature.seeking-spell"), (QStringList{"1d20+6", "2d10"}));
    }

    void anAffinityFollowsTheTransmutedType()
    {
        PlayedCharacter hero = sorcerer(false, 6, {"transmuted-spell"});
        hero.pick(ChoiceKind::Subclass, {"draconic-sorcery"});
        hero.pick(ChoiceKind::Option, {"cold-affinity"});
        hero.perform("feature.transmuted-spell", "Cold");
        QCOMPARE(hero.rolls("attack.spell.fire-bolt").at(1), "2d10+3");
        QCOMPARE(hero.perform("spell.fireball"), "8d6+3");
        QCOMPARE(hero.perform("spell.fireball"), "8d6");
    }

    void affinityAddsToOneRay()
    {
        PlayedCharacter hero(madeCharacter(Edition::Srd2024, "sorcerer", 6, {10, 10, 10, 10, 10, 16}));
        hero.character.choose(choiceKey::extraSpells, {"scorching-ray"});
        hero.pick(ChoiceKind::Subclass, {"draconic-sorcery"});
        hero.pick(ChoiceKind::Option, {"fire-affinity"});
        const QList<Deed> deeds = hero.action("spell.scorching-ray").deeds;
        QCOMPARE(hero.rolls("spell.scorching-ray").at(1), "2d6+3");
        QVERIFY(deeds.last().label.contains("again"));
        QCOMPARE(deeds.last().roll.value_or(PlayRoll()).followUps.front().text, "2d6");
    }

    void innateSorceryAllowsTwoAndAtLastFreesOne()
    {
        PlayedCharacter hero = sorcerer(false, 20, {"quickened-spell", "careful-spell"});
        for (const char *id :
             {"feature.innate-sorcery", "feature.quickened-spell", "feature.careful-spell", "spell.fireball"}) {
            hero.perform(id);
        }
        QCOMPARE(points(hero), 19);
        hero.perform("feature.quickened-spell");
        hero.perform("spell.fireball");
        QCOMPARE(points(hero), 17);
    }

    void overchannelIsFreeOnlyOnce()
    {
        PlayedCharacter wizard(madeCharacter(Edition::Srd2014, "wizard", 14));
        wizard.pick(ChoiceKind::Subclass, {"evoker"});
        wizard.character.choose(choiceKey::extraSpells, {"fireball"});
        for (const QStringList &rolls : {QStringList{"48"}, QStringList{"48", "6d12"}, QStringList{"48", "9d12"}}) {
            wizard.perform("feature.overchannel");
            QCOMPARE(wizard.rolls("spell.fireball"), rolls);
            wizard.perform("spell.fireball");
        }
    }

private:
    static PlayedCharacter sorcerer(bool old, int level, const QStringList &options)
    {
        PlayedCharacter hero(
            madeCharacter(old ? Edition::Srd2014 : Edition::Srd2024, "sorcerer", level, {10, 10, 10, 10, 10, 16}));
        hero.pick(ChoiceKind::Option, options);
        hero.character.choose(choiceKey::extraSpells,
                              {"fire-bolt", "fireball", "haste", "hold-person", "mage-armor", "shield"});
        return hero;
    }

    static int points(const PlayedCharacter &hero) { return hero.now().left(hero.now().poolOf("font-of-magic"_L1)); }
};

GAMENIGHT_TEST(PlayMetamagicTest)

} // namespace gamenight::character

#include "play_metamagic_test.moc"
