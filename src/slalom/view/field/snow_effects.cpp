#include "slalom/view/field/snow_effects.h"

#include "slalom/view/field/motion.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gamenight::slalom {
namespace {

// Lengths are in pixels.
constexpr double trackStep = 2.8;
/// That of its sprite, without the rounded ends.
constexpr int straightTrackLength = 16;
constexpr int sprayTicks = 28;
constexpr int roundingTicks = 9;

void carve(Picture &picture, QPointF from, QPointF to)
{
    const QPointF move = to - from;
    if (qAbs(move.x()) < 0.5 && move.y() > straightTrackLength) {
        for (int done = 0; done + straightTrackLength < move.y(); done += straightTrackLength) {
            picture.addMark({Sprite::StraightTrack, from + QPointF(0, done)});
        }
        picture.addMark({Sprite::StraightTrack, to - QPointF(0, straightTrackLength)});
        return;
    }
    const double steps = std::ceil(std::sqrt(QPointF::dotProduct(move, move)) / trackStep);
    for (int step = 0; step < steps; ++step) {
        picture.addMark({Sprite::Track, from + move * (step / steps)});
    }
}

} // namespace

void addTracks(Picture &picture, const Run &run, QPointF skierPlace)
{
    // The tails of the skis round off each turn: a point of the track is the mean of its neighbours.
    std::vector<QPointF> sums(1);
    sums.reserve(run.trail().size() + 1);
    for (const Skier &skier : run.trail()) {
        sums.push_back(sums.back() + inPixels(skier.place));
    }
    const int last = static_cast<int>(run.trail().size()) - 1;
    QPointF from = sums[1];
    for (int index = 1; index < last; ++index) {
        const int reach = std::min({roundingTicks, index, last - index});
        const QPointF to = (sums[index + reach + 1] - sums[index - reach]) / (2 * reach + 1);
        // A straight stretch is left to grow, so that one long stamp does for many short ones.
        if (qAbs(to.x() - from.x()) > 0.01 || to.y() - from.y() > straightTrackLength) {
            carve(picture, std::exchange(from, to), to);
        }
    }
    carve(picture, from, skierPlace);
}

void addSpray(Picture &picture, const Run &run)
{
    const SlalomGame &game = run.game();
    const std::deque<Skier> &trail = run.trail();
    for (int back = 0; back < sprayTicks && back < std::ssize(trail); ++back) {
        const Skier &skier = *std::next(trail.rbegin(), back);
        const double age = (back + run.blend() + run.ending() * Run::endingTicks) / sprayTicks;
        if (std::abs(skier.lean) < 2 || age > 1) {
            continue;
        }
        const int tick = game.ticks() - back;
        const double outward = -skier.lean * (2 + (3 + 9 * scatter(tick)) * easeOut(age));
        const double downhill = game.currentLeg().pace.speed * 0.14 * easeOut(age);
        picture.addAirborne({age < 0.55 ? Sprite::Spray : Sprite::FineSpray,
                             inPixels(skier.place) + QPointF(outward, downhill), 20 * scatter(tick + 99) * arc(age)});
    }
}

void addBurst(Picture &picture, const Run &run, QPointF skierPlace)
{
    const SlalomGame &game = run.game();
    const bool fell = game.pose() == Pose::Fallen;
    const double age = run.ending() * (fell ? 1.6 : 1);
    if (age >= 1 || (!fell && !game.isFlawless())) {
        return;
    }
    constexpr int pieces = 18;
    for (int piece = 0; piece < pieces; ++piece) {
        const double reach = (fell ? 40 : 80) * (1 + scatter(piece + 40)) * easeOut(age);
        const QPointF away = QLineF::fromPolar(reach, 360.0 * piece / pieces).p2();
        picture.addAirborne({fell ? Sprite::Spray : Sprite::Star, skierPlace + away, 20 + 20 * arc(age)});
    }
}

} // namespace gamenight::slalom
