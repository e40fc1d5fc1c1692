#include "character/report/rule_wording.h"

#include "character/model/made_character.h"

#include <QJsonArray>

namespace gamenight::character {

class RuleWordingTest : public QObject
{
    Q_OBJECT

private slots:
    void anEffectReadsAsWords_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("{'bonus': 'speed', 'value': {'2': 10, '10': 20}, 'if': '!armor !shield'}")
            << "Speed + 10 ft at level 2, 20 ft at level 10 (only: not: armour, not: shield)";
        QTest::newRow("{'bonus': 'saves', 'value': 'max(1, cha)', 'level': 6}")
            << "All saving throws + Cha (at least 1), from level 6";
        QTest::newRow("{'spells': ['misty-step'], 'free': 'long'}")
            << "Spells: Misty Step (once per long rest without a slot)";
        QTest::newRow("{'choose': 'proficiency', 'count': 2, 'from': ['skill.stealth', 'skill.arcana']}")
            << "Player chooses: Skills × 2 (Stealth, Arcana)";
        QTest::newRow("{'advantage': 'save.wisdom'}") << "Advantage: Saving throw: Wisdom";
        QTest::newRow("{'immunity': ['boredom']}") << "Immunity: “boredom”";
    }

    void anEffectReadsAsWords()
    {
        const RuleWording wording(Rules::builtIn(Edition::Srd2024, QLocale::c()));
        QTEST(wording.effect(quotedJson(QTest::currentDataTag())).replace(QChar::Nbsp, ' '), "words");
    }

    void everyWordOfTheOpenRulesHasAName()
    {
        using enum EntryKind;
        QStringList lines;
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            const RuleWording wording(rules);
            for (const EntryKind kind : {Subclass, Species, Background, Feat, Option, Item}) {
                for (const Entry *entry : rules.all(kind)) {
                    lines += wording.keptOf(entry->source);
                    for (const auto &feature : entry->source["features"].toArray()) {
                        lines += wording.keptOf(feature.toObject());
                    }
                }
            }
        }
        QCOMPARE_GT(lines.size(), 500);
        QVERIFY(!lines.contains(QString()));
        lines = lines.filter(QRegularExpression(R"(“|\b(max|min|prof)\b)"));
        lines.removeDuplicates();
        QVERIFY2(lines.isEmpty(), qPrintable(lines.join('\n')));
    }
};

GAMENIGHT_TEST(RuleWordingTest)

} // namespace gamenight::character

#include "rule_wording_test.moc"
