#include "common/view/theme.h"
#include "slalom/audio/sound_output.h"
#include "slalom/view/slalom_rig.h"
#include "slalom/view/sound/sound_board.h"

#include <QGraphicsPixmapItem>

namespace gamenight::slalom {

class SlalomFieldTest : public QObject
{
    Q_OBJECT

private slots:
    void everySpriteComesFromTheResourcesAndDrawsSomething()
    {
        SpriteSet sprites;
        for (std::size_t index = 0; index < spriteCount; ++index) {
            const QImage image = sprites.image(static_cast<Sprite>(index)).pixmap.toImage();
            QImage blank = image;
            blank.fill(image.pixel(0, 0));
            QVERIFY2(image != blank, qPrintable(spritePath(static_cast<Sprite>(index))));
        }
    }

    void noSpriteIsLeftOutWhilePartOfItIsInSight()
    {
        SpriteSet sprites;
        for (std::size_t index = 0; index < spriteCount; ++index) {
            const auto sprite = static_cast<Sprite>(index);
            if (sprite > Sprite::NoMedal && sprite <= Sprite::GoldMedal) {
                continue;
            }
            const SpriteSet::Image &image = sprites.image(sprite);
            // One row of pixels shows, at the bottom of the field and then at its top.
            Picture picture;
            picture.addFigure({sprite, QPointF(0, sightAhead - 1 - image.offset.y())});
            picture.addFigure({sprite, QPointF(0, 1 - skierRow - image.offset.y() - image.pixmap.height())});
            QVERIFY2(picture.figures.size() == 2, qPrintable(spritePath(sprite)));
        }
    }

    void theFirstGateIsNotDrawnBeforeItRises()
    {
        const SlalomRig rig;
        QVERIFY(!rig.shows(Sprite::FlagRed) && !rig.shows(Sprite::GateLine));
    }

    void theFieldIs500By800AndKeepsItsShapeAmidTheScenery()
    {
        const QTemporaryDir folder;
        SlalomTab tab({folder.path()});
        tab.show();
        const auto *field = tab.findChild<SlopeView *>();
        for (const auto &[size, expected] :
             {std::pair(tab.sizeHint(), QSize(500, 800)), std::pair(QSize(1000, 536), QSize(335, 536)),
              std::pair(QSize(1920, 1200), QSize(750, 1200)), std::pair(QSize(620, 1000), QSize(500, 800))}) {
            tab.resize(size);
            QTRY_COMPARE(field->viewport()->width(), size.width());
            QCOMPARE(field->fieldRect().size(), QSizeF(expected));
            QCOMPARE(field->fieldRect().center().x(), size.width() / 2.0);
            // Sharp: the sprites are drawn anew at that size, and the view does not scale them.
            (void)tab.grab();
            QVERIFY(field->transform().isIdentity());
            const auto isSkierHigh = [height = 79.0 * expected.height() / 800](QGraphicsItem *item) {
                return qAbs(item->boundingRect().height() - height) < 2;
            };
            QVERIFY(std::ranges::any_of(field->scene()->items(), isSkierHigh));
        }
    }

    void theSkierStaysAtOneHeightWhileRedFlagsRise()
    {
        const SlalomRig rig;
        rig.window->resize(1280, 800 + rig.window->height() - rig.tab->height());
        QTRY_COMPARE(rig.field()->height(), 800);
        rig.start();
        const Gate gate = rig.game().currentLeg().gate;
        int lastRow = fieldHeight;
        for (const int ticks : {100, 50}) {
            rig.pass(ticks);
            const QImage image = rig.field()->grab(rig.field()->fieldRect().toRect()).toImage();
            const int row = static_cast<int>(gate.y - rig.game().skier().place.y / 100) + skierRow;
            QVERIFY(row < lastRow - 80);
            lastRow = row;
            QCOMPARE(image.pixelColor(gate.left + 8, row - 34), QColor(0xe5383b));
            QCOMPARE(image.pixelColor(gate.right() + 8, row - 34), QColor(0xe5383b));
            // The yellow of the hat.
            QCOMPARE(image.pixelColor(250, skierRow - 49), QColor(0xffc93c));
        }
    }

    void eachLevelHasItsLightAndTheSceneryFillsTheWidth()
    {
        const SlalomRig rig;
        QList<QRgb> skies;
        for (const Level level : allLevels) {
            rig.document().chooseLevel(level);
            rig.start();
            const QImage image = rig.field()->grab().toImage();
            QVERIFY(!skies.contains(image.pixel(2, 2)));
            skies += image.pixel(2, 2);
            QVERIFY(qGray(image.pixel(2, 250)) != qGray(image.pixel(2, image.height() - 2)));
            // The piste stays bright at every hour.
            QVERIFY(qGray(image.pixel(image.width() / 2 - 40, 4)) > 190);
        }
        QVERIFY(qGray(skies.first()) > 150 && qGray(skies.last()) < 40);
    }

    void theScoreIsDarkOnTheSnowInTheDarkThemeToo()
    {
        const SlalomRig rig;
        applyTheme(Theme::Dark);
        QCoreApplication::processEvents();
        const QWidget *score = rig.find("score");
        const QImage image = rig.field()->grab({score->mapTo(rig.field(), QPoint()), score->size()}).toImage();
        applyTheme(Theme::Light);
        int inked = 0;
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
            inked += qGray(image.pixel(pixel % image.width(), pixel / image.width())) < 60 ? 1 : 0;
        }
        QVERIFY(inked > 100);
    }

    void aBrushedPoleBendsUnlessMotionIsReduced()
    {
        for (const bool reduced : {false, true}) {
            const SlalomRig rig;
            setReduceMotion(reduced);
            rig.document().chooseLevel(Level::Black);
            rig.document().showMe();
            bool bent = false;
            for (; rig.game().score() < 4; rig.pass(3)) {
                bent = bent || std::ranges::any_of(rig.field()->picture().figures, [](const Placement &figure) {
                           return figure.sprite == Sprite::FlagPassed && qAbs(figure.angle) > 20;
                       });
            }
            QCOMPARE(bent, !reduced);
        }
    }

    void aRunShowsItsEffectsUnlessMotionIsReduced()
    {
        for (const bool reduced : {false, true}) {
            const SlalomRig rig;
            setReduceMotion(reduced);
            rig.document().chooseLevel(Level::Black);
            rig.trigger("showMeAction");
            QSet<Sprite> seen;
            const QSet<Sprite> forShow = {Sprite::Spray, Sprite::Streak, Sprite::Flake, Sprite::Confetti};
            const QSet<Sprite> needed = {Sprite::Track, Sprite::FlagPassed, Sprite::Aim, Sprite::Snowball,
                                         Sprite::GoldMedal};
            for (; rig.document().run().needsTime(); rig.pass(5)) {
                for (const Sprite sprite : forShow + needed) {
                    if (rig.shows(sprite)) {
                        seen += sprite;
                    }
                }
            }
            QCOMPARE(seen, reduced ? needed : forShow + needed);
        }
    }

    void aMissAndAFallAreShown()
    {
        const SlalomRig rig;
        // Straight down this course, the skier misses a gate and then falls.
        rig.document().chooseCourse({Level::Black, 1, Mode::Classic, 1});
        rig.start();
        bool missShown = false;
        for (; rig.document().run().needsTime(); rig.pass(5)) {
            missShown = missShown || (rig.shows(Sprite::FlagMissed) && rig.shows(Sprite::BadgeMissed));
        }
        QCOMPARE(rig.game().result().outcome, Outcome::Fell);
        QVERIFY(missShown);
        QVERIFY(rig.shows(Sprite::SkierFallen) && !rig.shows(Sprite::SkierStraight));
    }

    void eachEventHasItsSound()
    {
        SoundBoard board;
        Run run({Level::Black, 0, Mode::Classic, 1});
        run.start();
        QMap<Sound, int> heard;
        QList<int> chimes;
        for (; run.needsTime(); run.advance(std::chrono::milliseconds(16), autopilot)) {
            for (const Cue cue : board.cues(run, Medal::Silver)) {
                ++heard[cue.sound];
                chimes += cue.sound == Sound::Pass ? QList{cue.rise} : QList<int>();
            }
        }
        const QMap<Sound, int> expected = {{Sound::Beat, 3},  {Sound::Go, 1},    {Sound::Pass, 9},
                                           {Sound::Throw, 9}, {Sound::Hiss, 10}, {Sound::Silver, 1}};
        QCOMPARE(heard, expected);
        QCOMPARE(chimes, (QList{0, 1, 2, 3, 4, 5, 6, 7, 8}));
    }

    void theEighthChimeIsAnOctaveAboveTheFirst()
    {
        const auto crossings = [](int rise) {
            const QByteArray bytes = synthesize({Sound::Beat, rise});
            int count = 0;
            for (qsizetype index = 3; index < bytes.size() / 2; index += 2) {
                count += (bytes[index] & 0x80) != (bytes[index - 2] & 0x80) ? 1 : 0;
            }
            return count;
        };
        QVERIFY(crossings(0) > 50 && qAbs(crossings(7) - 2 * crossings(0)) <= 3);
    }

    void soundsAreShortAudibleAndDoNotClick()
    {
        for (int sound = 0; sound <= static_cast<int>(Sound::Gold); ++sound) {
            const QByteArray bytes = synthesize({static_cast<Sound>(sound)});
            std::vector<qint16> samples(bytes.size() / 2);
            std::memcpy(samples.data(), bytes.data(), bytes.size());
            QVERIFY(std::ssize(samples) < SoundOutput::sampleRate * 3 / 2);
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(highest > 1000 && highest < 24000 && lowest > -24000);
            QVERIFY(qAbs(samples.front()) < 50 && qAbs(samples.back()) < 50);
        }
    }
};

GAMENIGHT_TEST(SlalomFieldTest)

} // namespace gamenight::slalom

#include "slope_view_test.moc"
