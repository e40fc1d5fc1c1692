#include "character/model/character_file.h"
#include "character/model/picture.h"
#include "support/test_support.h"

#include <QBuffer>
#include <QImage>

namespace gamenight::character {

class KeptAndDroppedTest : public QObject
{
    Q_OBJECT

    /// With an author and a place where each format keeps them, and more after its end.
    static QByteArray tellingPicture(const QByteArray &format)
    {
        QImage image(40, 30, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 40 * 30; ++pixel) {
            image.setPixel(pixel % 40, pixel / 40, qRgb(pixel * 7, pixel * 13, pixel));
        }
        image.setText("Author", "SECRET name");
        QBuffer buffer;
        image.save(&buffer, format.constData());
        QByteArray bytes = buffer.data();
        if (format == "JPEG") {
            bytes.insert(2, QByteArray("\xff\xe1\0\022Exif\0\0SECRET GPS", 20));
        }
        return bytes + "SECRET video";
    }

private slots:
    void aPortraitKeepsItsPixelsAndNothingElse_data()
    {
        QTest::addColumn<QByteArray>("picture");
        QTest::newRow("PNG") << tellingPicture("PNG");
        QTest::newRow("JPEG") << tellingPicture("JPEG");
    }

    void aPortraitKeepsItsPixelsAndNothingElse()
    {
        QFETCH(QByteArray, picture);
        QVERIFY(picture.count("SECRET") >= 2);
        const QByteArray clean = pixelsOnly(picture);
        QVERIFY(!clean.contains("SECRET"));
        QCOMPARE(QImage::fromData(clean).size(), QSize(40, 30));
        QCOMPARE(QImage::fromData(clean), QImage::fromData(picture));

        Character character;
        character.details().portrait = picture;
        QJsonObject json = characterToJson(character);
        QCOMPARE(QByteArray::fromBase64(json["portrait"].toString().toLatin1()), clean);
        json["portrait"] = QString::fromLatin1(picture.toBase64());
        QCOMPARE(characterFromJson(json, "c.json").details().portrait, clean);
        test::fuzz({picture}, 300,
                   [](const QByteArray &bytes) { QVERIFY(pixelsOnly(bytes).size() <= bytes.size() + 2); });
    }

    void everyMethodGivesBackWhatItHad()
    {
        Random random(1);
        Scores rolled = Scores::rolled(random);
        rolled.swap(Ability::Strength, Ability::Wisdom);
        Scores scores = rolled.withMethod(ScoreMethod::PointBuy, random);
        scores.setValue(Ability::Charisma, 15);
        const PerAbility<int> bought = scores.values();
        scores = scores.withMethod(ScoreMethod::StandardArray, random);
        scores.swap(Ability::Strength, Ability::Charisma);
        scores = characterFromJson(characterToJson(Character(scores)), "c.json").scores();

        scores = scores.withMethod(ScoreMethod::Rolled, random);
        for (const Ability ability : allAbilities) {
            QCOMPARE(scores.roll(ability), rolled.roll(ability));
        }
        QVERIFY(scores.isPlaced());
        QCOMPARE(scores.withMethod(ScoreMethod::PointBuy, random).values(), bought);
        QCOMPARE(scores.withMethod(ScoreMethod::StandardArray, random).value(Ability::Charisma), 15);
    }
};

GAMENIGHT_TEST(KeptAndDroppedTest)

} // namespace gamenight::character

#include "kept_and_dropped_test.moc"
