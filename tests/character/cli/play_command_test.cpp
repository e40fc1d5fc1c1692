#include "character/cli/commands.h"
#include "character/model/character_file.h"
#include "character/model/made_character.h"
#include "common/model/files.h"
#include "common/model/upgrade.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace gamenight::character {

class PlayCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        // 6 + 4 + 4 + 5 + 5 hit points, and 2 for each level.
        Character hero = madeCharacter(Edition::Srd2024, "sorcerer", 3, {10, 10, 14, 10, 10, 16});
        hero.addLevel("warlock");
        hero.addLevel("warlock");
        writeCharacter(path(), hero);
    }

    void eventsApplyInOrderAndAreSaved()
    {
        const QJsonObject printed =
            run({"play", path(), "temp=5", "damage=19", "slot=2", "pact", "pact", "hit-die=8:6", "--json"}).json();
        QCOMPARE(printed, run({"show", path(), "--json"}).json());
        QJsonObject play = printed["play"].toObject();
        QCOMPARE(play["hit_points"].toInt(), 28);
        QCOMPARE(play["temporary_hit_points"].toInt(), 0);
        QCOMPARE(play["state"].toString(), "up");
        QCOMPARE(play["slots_left"].toArray(), (QJsonArray{4, 1, 0, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(play["pact_slots_left"].toInt(), 0);
        QCOMPARE(play["hit_dice_left"].toObject(), (QJsonObject{{"6", 3}, {"8", 1}}));

        const QString words = run({"play", path(), "short-rest"}).out;
        QVERIFY2(words.contains("Back: Pact slots (level 1) +2.") && words.contains("Now: 28 of 34 hit points."),
                 qPrintable(words));
        play = run({"play", path(), "long-rest", "damage=34", "--json"}).json()["play"].toObject();
        QCOMPARE(play["state"].toString(), "dying");
        QCOMPARE(play["slots_left"][1].toInt(), 2);
    }

    void anImpossibleEventAppliesNone_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("slot=3") << "Level 3 slots: none left";
        QTest::newRow("slot=0") << "from 1 to 9";
        QTest::newRow("pact pact pact") << "none left";
        QTest::newRow("hit-die=10:6") << "none left";
        QTest::newRow("hit-die=8:9") << "no face 9";
        QTest::newRow("hit-die=8") << "hit-die=SIDES:FACE";
        QTest::newRow("damage=-1") << "from 0 to";
        QTest::newRow("heal=lots") << "whole number";
        QTest::newRow("damage=33 long-rest") << "at least 1 hit point";
        QTest::newRow("damage=33 slot=1") << "Unconscious";
        QTest::newRow("damage=99 heal=1") << "dead";
        QTest::newRow("on=rage") << "no condition or switch";
        QTest::newRow("nap") << "The events are";
    }

    void anImpossibleEventAppliesNone()
    {
        QFETCH(QString, words);
        const QByteArray before = readFile(path(), maxCharacterFileBytes);
        const auto result = run(QStringList{"play", path(), "damage=1"} + QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(words), qPrintable(result.err));
        QCOMPARE(readFile(path(), maxCharacterFileBytes), before);
    }

    void aFileOfVersionOneIsKeptBeforeItIsPlayed()
    {
        const QByteArray old = readFile(test::fixturePath("character/character-version-1.json"), maxCharacterFileBytes);
        writeFile(path(), old);
        QCOMPARE(run({"play", path(), "damage=1"}).status, 0);
        const QString kept = pathBeforeUpgrade(m_folder.path(), path(), 1);
        QCOMPARE(JsonNode::fromFile(kept, maxCharacterFileBytes).checkVersion(2), 1);
        QVERIFY(readCharacter(kept) == characterFromJson(parseJsonObject(old, "old"), "old"));
        QCOMPARE(readCharacter(path()).play().damage, 1);
    }

private:
    [[nodiscard]] QString path() const { return m_folder.filePath("characters/hero.json"); }

    [[nodiscard]] test::CommandResult run(const QStringList &arguments) const
    {
        return test::runCommand(commands(), QStringList{"character", "--data-dir", m_folder.path()} + arguments);
    }

    QTemporaryDir m_folder;
};

GAMENIGHT_TEST(PlayCommandTest)

} // namespace gamenight::character

#include "play_command_test.moc"
