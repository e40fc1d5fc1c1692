#include "character/model/measures.h"
#include "character/model/rules.h"

#include "common/model/error.h"
#include "common/model/files.h"
#include "common/model/json_node.h"
#include "support/test_support.h"

#include <QJsonDocument>

namespace gamenight::character {

class SpellTest : public QObject
{
    Q_OBJECT

    static Spell read(const QJsonObject &json) { return Spell::read(JsonNode(json, "mine.json")); }

    static Spell parsed(const QByteArray &json) { return read(parseJsonObject(json, "mine.json")); }

    static Spell open(int edition, const QString &id)
    {
        const QList<Spell> &spells = openSpells(edition);
        const auto found = std::ranges::find(spells, id, &Spell::id);
        return found == spells.end() ? Spell() : *found;
    }

private slots:
    void diceGrowWithTheSlot_data()
    {
        QTest::addColumn<int>("edition");
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("slot");
        QTest::addColumn<QString>("dice");
        QTest::newRow("five darts") << 2014 << "magic-missile" << 3 << "5d4+5";
        QTest::newRow("the hail, not the cold") << 2024 << "ice-storm" << 6 << "4d10+4d6";
        QTest::newRow("fire or radiance") << 2014 << "flame-strike" << 6 << "5d6+4d6";
        QTest::newRow("fire and radiance") << 2024 << "flame-strike" << 6 << "6d6+6d6";
        QTest::newRow("the burst is another roll") << 2024 << "ice-knife" << 3 << "1d10";
        QTest::newRow("the fist") << 2014 << "arcane-hand" << 7 << "8d8";
        QTest::newRow("the bonus stays") << 2014 << "disintegrate" << 7 << "13d6+40";
        QTest::newRow("one level is not enough") << 2014 << "spiritual-weapon" << 3 << "1d8";
        QTest::newRow("a die every two levels") << 2014 << "spiritual-weapon" << 4 << "2d8";
        QTest::newRow("the blade likewise") << 2014 << "flame-blade" << 4 << "4d6";
        QTest::newRow("a die every level") << 2024 << "spiritual-weapon" << 4 << "3d8";
        QTest::newRow("a plain number") << 2014 << "false-life" << 3 << "1d4+14";
        QTest::newRow("more sleepers") << 2014 << "sleep" << 2 << "7d8";
        QTest::newRow("a save in place of dice") << 2024 << "sleep" << 2 << "";
        QTest::newRow("more are blinded") << 2014 << "color-spray" << 2 << "8d10";
        QTest::newRow("more targets") << 2014 << "chain-lightning" << 9 << "10d8";
    }

    void diceGrowWithTheSlot()
    {
        QFETCH(const int, edition);
        QFETCH(const QString, id);
        QFETCH(const int, slot);
        QTEST(open(edition, id).diceWithSlot(slot), "dice");
    }

    void aPlayersOwnSpellGrowsAsWritten()
    {
        Spell spell;
        spell.dice = "1d8";
        spell.upcast = "+1d8";
        QCOMPARE(spell.diceAt(4), "1d8");
        QCOMPARE(spell.diceAt(11), "3d8");
        QCOMPARE(spell.upcastText(), "At levels 5, 11 and 17: +1d8.");
        spell.level = 1;
        spell.upcast = "+1d8 par niveau";
        QCOMPARE(spell.diceWithSlot(3), "3d8");
        spell.upcast = "+1d6+2";
        QCOMPARE(spell.diceWithSlot(3), "1d8+2d6+4");
        spell.upcast = "+1d8 for every two levels";
        QCOMPARE(spell.diceWithSlot(2), "1d8");
    }

    void eachEditionHasItsOwnSpells()
    {
        QCOMPARE(openSpells(2014).size(), 319);
        QCOMPARE(openSpells(2024).size(), 339);
        QCOMPARE(open(2014, "feeblemind").level, 8);
        QVERIFY(open(2024, "feeblemind").id.isEmpty());
        QCOMPARE(open(2024, "hex").level, 1);
        QVERIFY(open(2014, "hex").id.isEmpty());
    }

    void theRevisionChangesOnlyWhatItNames()
    {
        QCOMPARE(open(2014, "cure-wounds").dice, "1d8");
        QCOMPARE(open(2024, "cure-wounds").dice, "2d8");
        QCOMPARE(open(2024, "cure-wounds").range, "touch");
        QVERIFY(open(2014, "barkskin").concentration);
        QVERIFY(!open(2024, "barkskin").concentration);
        QCOMPARE(open(2014, "poison-spray").saveOrAttackText(), "Con save");
        QCOMPARE(open(2024, "poison-spray").saveOrAttackText(), "Ranged attack");
    }

    void everyOpenSpellCanBePlayedFromItsLine()
    {
        for (const Spell &spell : openSpells(2014) + openSpells(2024)) {
            const QByteArray id = spell.id.toUtf8();
            for (const QString &field : {spell.schoolText(), spell.castingTime, spell.range, spell.components,
                                         spell.duration, spell.summary}) {
                QVERIFY2(!field.isEmpty(), id);
            }
            QVERIFY2(!spell.classes.isEmpty(), id);
            QVERIFY2(spell.summary.size() <= 260, id);
            QVERIFY2(spell.save.isEmpty() || spell.summary.contains(spell.save.left(3) + " save", Qt::CaseInsensitive),
                     id);
            QVERIFY2(spell.attack.isEmpty() || spell.summary.contains(spell.attack + " attack", Qt::CaseInsensitive),
                     id);
            // A measure that is not understood would be shown as written, and so stay English in French.
            QVERIFY2(spell.castingTimeText().contains(QRegularExpression("^[A-Z0-9]")), id);
            QVERIFY2(spell.rangeText().contains(QRegularExpression("^[A-Z0-9]")), id);
            QVERIFY2(spell.durationText().contains(QRegularExpression("^[A-Z0-9]")), id);
        }
    }

    void cantripsGrowAtLevels5And11And17_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("count");
        for (const auto &[level, count] :
             {std::pair{1, 1}, {4, 1}, {5, 2}, {10, 2}, {11, 3}, {16, 3}, {17, 4}, {20, 4}}) {
            QTest::addRow("level %d", level) << level << count;
        }
    }

    void cantripsGrowAtLevels5And11And17()
    {
        QFETCH(int, level);
        QFETCH(int, count);
        QCOMPARE(open(2024, "fire-bolt").diceAt(level), QString("%1d10").arg(count));
        QCOMPARE(open(2024, "fire-bolt").attacksAt(level), 1);
        QCOMPARE(open(2024, "eldritch-blast").diceAt(level), "1d10");
        QCOMPARE(open(2024, "eldritch-blast").attacksAt(level), count);
        QCOMPARE(open(2024, "fireball").diceAt(level), "8d6");
        QCOMPARE(parsed(R"({"name": "Zap", "dice": "1d4+1d6+1", "scales": true})").diceAt(level),
                 QString("%1d4+%1d6+1").arg(count));
    }

    void fieldsReadAsText()
    {
        const Spell fireball = open(2024, "fireball");
        QCOMPARE(fireball.levelText(), "Level 3");
        QCOMPARE(fireball.schoolText(), "Evocation");
        QCOMPARE(fireball.castingTimeText(), "Action");
        QCOMPARE(fireball.rangeText(), "150\u00a0ft");
        QCOMPARE(fireball.componentsText(), "V, S, M");
        QCOMPARE(fireball.durationText(), "Instantaneous");
        QCOMPARE(fireball.upcastText(), "Per slot level above 3: +1d6.");
        QCOMPARE(open(2024, "fire-bolt").upcastText(), "2d10 at level 5, 3d10 at 11, 4d10 at 17.");
        QCOMPARE(open(2024, "revivify").componentsText(), "V, S, M (a diamond worth 300 gp, used up)");
        QCOMPARE(open(2024, "ice-knife").saveOrAttackText(), "Ranged attack, Dex save");
        QVERIFY(open(2024, "bless").durationText().startsWith("Concentration, up to 1 minute"));
    }

    void frenchFollowsTheEditionAndIsMetric()
    {
        const QLocale french(QLocale::French, QLocale::France);
        const Rules &revised = Rules::builtIn(Edition::Srd2024, french);
        QCOMPARE(revised.findSpell("fireball")->nameText(), "Boule de feu");
        QCOMPARE(revised.findSpell("fireball")->rangeText(), "45\u00a0m");
        QCOMPARE(revised.findSpell("clairvoyance")->rangeText(), "1,5\u00a0km");
        QVERIFY(
            Rules::builtIn(Edition::Srd2014, french).findSpell("cure-wounds")->summaryText().startsWith("Rend 1d8"));
        QVERIFY(revised.findSpell("cure-wounds")->summaryText().startsWith("Rend 2d8"));
        QCOMPARE(distanceText(25, french), "7,5\u00a0m");
        QCOMPARE(weightText(3, french), "1,5\u00a0kg");
    }

    void homebrewIsNeverTranslated()
    {
        const QLocale french(QLocale::French, QLocale::France);
        const ListedSpell mine(parsed(R"({"name": "Fireball", "summary": "Mine.", "range": "as far as I can throw"})"),
                               french);
        QCOMPARE(mine.id, "fireball");
        QCOMPARE(mine.nameText(), "Fireball");
        QCOMPARE(mine.summaryText(), "Mine.");
        QCOMPARE(mine.rangeText(), "as far as I can throw");
    }

    void homebrewIsReadAsPeopleWriteIt()
    {
        const Spell mine = parsed(
            R"({"name": " Zoé’s Big  Éclair ", "school": "Evocation", "classes": ["Wizard"],)"
            R"("components": "s, v", "material": "a spoon", "dice": "D8 + 2", "save": "Dexterity", "ritual": null})");
        QCOMPARE(mine.id, "zoés-big-éclair");
        QCOMPARE(mine.school, "evocation");
        QCOMPARE(mine.classes, QStringList{"wizard"});
        QCOMPARE(mine.components, "VSM");
        QCOMPARE(mine.dice, "1d8+2");
        QCOMPARE(mine.save, "dexterity");
        const Spell terse = parsed(R"({"name": "Zap", "level": "3", "classes": "Bard"})");
        QCOMPARE(terse.level, 3);
        QCOMPARE(terse.classes, QStringList{"bard"});
    }

    void aMistakeIsNamedByFileAndKey_data()
    {
        QTest::addColumn<QByteArray>("value");
        const std::initializer_list<std::pair<const char *, QByteArray>> mistakes{
            {"level", "10"},           {"level", "1.5"},
            {"level", R"("third")"},   {"school", R"("cookery")"},
            {"classes", "true"},       {"classes", "[1]"},
            {"components", R"("VX")"}, {"save", R"("luck")"},
            {"attack", R"("both")"},   {"dice", R"("lots")"},
            {"dice", R"("1d0")"},      {"dice", R"("9999d6")"},
            {"ritual", R"("yes")"},    {"range", "60"},
            {"sumary", R"("typo")"},   {"summary", '"' + QByteArray(10001, 'x') + '"'}};
        for (const auto &[key, value] : mistakes) {
            QTest::addRow("%s %s", key, value.left(12).constData()) << value;
        }
    }

    void aMistakeIsNamedByFileAndKey()
    {
        QFETCH(QByteArray, value);
        const QByteArray key = QByteArray(QTest::currentDataTag()).split(' ').first();
        try {
            parsed(R"({"name": "Zap", )" + ('"' + key + '"') + ':' + value + '}');
            QFAIL("It was accepted.");
        } catch (const Error &error) {
            QVERIFY2(error.message().startsWith("mine.json, at " + QString(key)) ||
                         error.message().startsWith("mine.json: “" + QString(key)),
                     error.what());
        }
    }

    void aSpellNeedsAName() { QVERIFY_THROWS_EXCEPTION(Error, parsed(R"({"level": 1})")); }

    void whatIsWrittenReadsBack()
    {
        for (Spell spell : openSpells(2024)) {
            spell.edition = 0;
            QVERIFY2(read(spell.toJson()) == spell, qPrintable(spell.id));
        }
        for (const QString &name : test::awkwardNames()) {
            const Spell spell = read({{"name", name}, {"material", name}});
            QCOMPARE(spell.nameText(), name.trimmed());
            QCOMPARE(spell.componentsText(), "M (" + name.trimmed() + ')');
            QVERIFY(read(spell.toJson()) == spell);
        }
    }

    void theReaderSurvivesFuzzing()
    {
        QList<QByteArray> samples;
        for (const char *id : {"fire-bolt", "ice-knife", "revivify", "bless"}) {
            samples.append(QJsonDocument(open(2024, id).toJson()).toJson(QJsonDocument::Compact));
        }
        test::fuzz(samples, 1000, [](const QByteArray &bytes) {
            const Spell spell = parsed(bytes);
            QVERIFY(read(spell.toJson()) == spell);
            QCOMPARE(spell.diceAt(20).isEmpty(), spell.dice.isEmpty());
            QCOMPARE(spell.rangeText().isEmpty(), spell.range.isEmpty());
        });
    }
};

GAMENIGHT_TEST(SpellTest)

} // namespace gamenight::character

#include "spell_test.moc"
