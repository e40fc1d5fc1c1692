#include "bench/support/bench_support.h"
#include "common/model/error.h"
#include "slalom/view/field/slope_view.h"
#include "slalom/view/slalom_document.h"
#include "slalom/view/slalom_tab.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <malloc.h>

namespace gamenight::slalom {
namespace {

constexpr std::chrono::nanoseconds frameLength(1'000'000'000 / 60);

/// The baseline: a widget that copies one opaque pixmap of its own size, pixel for pixel.
class PlainBlit : public QWidget
{
public:
    explicit PlainBlit(QSize size)
        : m_pixmap(size * devicePixelRatio())
    {
        m_pixmap.fill(Qt::white);
        m_pixmap.setDevicePixelRatio(devicePixelRatio());
        setAttribute(Qt::WA_OpaquePaintEvent);
        setFixedSize(size);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override { QPainter(this).drawPixmap(0, 0, m_pixmap); }

private:
    QPixmap m_pixmap;
};

/// The whole tab on black, muted, with its timer out of the way.
struct BlackSlope
{
    explicit BlackSlope(QSize tabSize)
    {
        tab.resize(tabSize);
        tab.show();
        tab.findChild<QTimer *>("frameTimer")->blockSignals(true);
        tab.document().changeSettings([](SlalomSettings &settings) { settings.sound = false; });
        tab.document().chooseLevel(Level::Black);
        QApplication::processEvents();
    }

    QTemporaryDir folder;
    SlalomTab tab{{folder.path(), 1}};
    SlopeView *field = tab.findChild<SlopeView *>();
};

/// A frame is all that the timer sets off: the model's ticks, the scenery, the scene, the score and clock, and painting
/// them.
void timeFrames(QSize tabSize)
{
    BlackSlope slope(tabSize);
    PlainBlit blit(slope.field->viewport()->size());
    blit.show();
    QApplication::processEvents();

    bench::Samples frames;
    bench::Samples blits;
    SlalomDocument &document = slope.tab.document();
    for (int run = 0; run < 6; ++run) {
        document.newCourse();
        document.showMe();
        while (document.run().needsTime()) {
            const bool counts = document.run().phase() == Phase::Skiing;
            const double frame = bench::milliseconds([&] {
                slope.tab.advance(frameLength);
                QApplication::processEvents();
            });
            const double plain = bench::milliseconds([&] {
                blit.update();
                QApplication::processEvents();
            });
            if (counts) {
                frames.values.push_back(frame);
                blits.values.push_back(plain);
            }
        }
    }
    const QString what = QString("%1x%2 at %3x").arg(blit.width()).arg(blit.height()).arg(blit.devicePixelRatio());
    bench::reportRatio(what + ", median", frames.median(), "a plain blit", blits.median(), "ms", 4);
    bench::reportFigure(what + ", 99th percentile", QString("%1 ms, %2x a plain blit's (%3 ms)")
                                                        .arg(frames.percentile(99), 0, 'f', 2)
                                                        .arg(frames.percentile(99) / blits.percentile(99), 0, 'f', 2)
                                                        .arg(blits.percentile(99), 0, 'f', 2));
}

GAMENIGHT_BENCHMARK(slalomFrame)
{
    timeFrames({1920, 1080});
    timeFrames({1350, 660});
    if (qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        return;
    }
    // The scale is fixed when the application starts.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_SCALE_FACTOR", "2");
    QProcess doubled;
    doubled.setProcessEnvironment(environment);
    doubled.start(QApplication::applicationFilePath(), {"slalomFrame"});
    doubled.waitForFinished(-1);
    const QStringList lines = QString(doubled.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts).mid(1);
    if (lines.isEmpty()) {
        throw Error("The frames at 2x were not timed: " + doubled.readAllStandardError());
    }
    for (const QString &line : lines) {
        bench::reportFigure(line.section(": ", 0, 0).simplified().section(' ', 1), line.section(": ", 1),
                            !line.contains("MISSED"));
    }
}

GAMENIGHT_BENCHMARK(slalomEndlessHour)
{
    BlackSlope slope({1280, 824});
    SlalomDocument &document = slope.tab.document();
    document.chooseMode(Mode::Endless);
    document.showMe();
    const auto skiUntil = [&](int minutes) {
        for (int frame = 0; document.run().game().ticks() < minutes * 60 * ticksPerSecond; ++frame) {
            if (!document.run().needsTime()) {
                throw Error("The endless run stopped early.");
            }
            slope.tab.advance(frameLength);
            if (frame % 60 == 0) {
                QApplication::processEvents();
            }
        }
        const auto heap = mallinfo2();
        return std::pair(slope.field->scene()->items().size(), static_cast<qint64>(heap.uordblks + heap.hblkhd) / 1024);
    };
    const auto [earlyItems, earlyKilobytes] = skiUntil(5);
    const auto [items, kilobytes] = skiUntil(60);
    bench::reportFigure("gates passed", QString::number(document.run().game().score()),
                        document.run().game().misses() == 0);
    bench::reportFigure("scene items", QString("%1 after 5 minutes, %2 after 60").arg(earlyItems).arg(items),
                        items <= earlyItems + 4);
    // The replay alone grows, by 16 bytes a gate.
    bench::reportFigure("heap", QString("%1 kB after 5 minutes, %2 kB after 60").arg(earlyKilobytes).arg(kilobytes),
                        kilobytes - earlyKilobytes < 256);
}

} // namespace
} // namespace gamenight::slalom
