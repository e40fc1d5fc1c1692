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
        for (std::size_t index = 0; index < static_cast<std::size_t>(Sprite::Snow); ++index) {
            const auto sprite = static_cast<Sprite>(index);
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

    void theFieldIs500By800AndKeepsItsShapeWhenScaled()
    {
        const QTemporaryDir folder;
        SlalomTab tab({folder.path()});
        tab.show();
        const auto *field = tab.findChild<SlopeView *>();
        for (const auto &[size, expected] :
             {std::pair(tab.sizeHint(), QSize(500, 800)), std::pair(QSize(1280, 824), QSize(500, 800)),
              std::pair(QSize(1000, 560), QSize(335, 536)), std::pair(QSize(1920, 1224), QSize(750, 1200))}) {
            tab.resize(size);
            QTRY_COMPARE(field->viewport()->size(), expected);
            QCOMPARE(tab.size(), size);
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
        rig.window->resize(1280, 824 + rig.window->height() - rig.tab->height());
        QTRY_COMPARE(rig.field()->size(), QSize(500, 800));
        rig.start();
        const Gate gate = rig.game().currentLeg().gate;
        for (const int ticks : {100, 50}) {
            rig.pass(ticks);
            const QImage image = rig.field()->grab().toImage();
            const int row = static_cast<int>(gate.y) - 180 * rig.game().ticks() / 100 + skierRow;
            QCOMPARE(image.pixelColor(gate.left + 8, row - 34), QColor(0xe5383b));
            QCOMPARE(image.pixelColor(gate.right() + 8, row - 34), QColor(0xe5383b));
            // The yellow of the hat.
            QCOMPARE(image.pixelColor(250, skierRow - 49), QColor(0xffc93c));
        }
    }

    void aRunShowsItsEffectsUnlessMotionIsReduced()
    {
        for (const bool reduced : {false, true}) {
            const SlalomRig rig;
            if (reduced) {
                rig.trigger("reducedMotionAction");
            }
            rig.click("showMeButton");
            QList<Sprite> order;
            for (; rig.document().run().needsTime(); rig.pass(5)) {
                for (const Sprite sprite :
                     {Sprite::Track, Sprite::Spray, Sprite::FlagPassed, Sprite::Aim, Sprite::Snowball}) {
                    if (!order.contains(sprite) && rig.shows(sprite)) {
                        order += sprite;
                    }
                }
            }
            QList<Sprite> expected = {Sprite::Track, Sprite::Spray, Sprite::FlagPassed, Sprite::Aim, Sprite::Snowball};
            expected.removeIf([reduced](Sprite sprite) { return reduced && sprite == Sprite::Spray; });
            QCOMPARE(order, expected);
        }
    }

    void aMissAndAFallAreShown()
    {
        const SlalomRig rig;
        // Straight down this course, the skier misses a gate and then falls.
        rig.document().chooseCourse({Level::Black, 1});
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
        Run run({Level::Black});
        run.start();
        QMap<Sound, int> heard;
        for (; run.needsTime(); run.advance(std::chrono::milliseconds(16), autopilot)) {
            for (const Sound sound : board.cues(run)) {
                ++heard[sound];
            }
        }
        const QMap<Sound, int> expected = {
            {Sound::Beat, 3}, {Sound::Go, 1}, {Sound::Pass, 9}, {Sound::Throw, 9}, {Sound::Fanfare, 1}};
        QCOMPARE(heard, expected);
    }

    void soundsAreShortAudibleAndDoNotClick()
    {
        for (int sound = 0; sound <= static_cast<int>(Sound::Fanfare); ++sound) {
            const QByteArray bytes = synthesize(static_cast<Sound>(sound));
            std::vector<qint16> samples(bytes.size() / 2);
            std::memcpy(samples.data(), bytes.data(), bytes.size());
            QVERIFY(std::ssize(samples) < SoundOutput::sampleRate * 3 / 2);
            const auto [lowest, highest] = std::ranges::minmax(samples);
            QVERIFY(highest > 2000 && highest < 24000 && lowest > -24000);
            QVERIFY(qAbs(samples.front()) < 50 && qAbs(samples.back()) < 50);
        }
    }
};

GAMENIGHT_TEST(SlalomFieldTest)

} // namespace gamenight::slalom

#include "slope_view_test.moc"
