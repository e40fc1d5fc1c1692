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

void addRush(Picture &picture, const Run &run, QPointF skierPlace)
{
    const SlalomGame &game = run.game();
    const Pace pace = game.currentLeg().pace;
    const int lines = game.isOver() ? 0 : std::min(14, (game.skier().speed(pace) * 100 / pace.speed - 108) / 2);
    for (int line = 0; line < lines; ++line) {
        const double travel = picture.depth / 190 + scatter(line + 3);
        const double away = (line % 2 == 0 ? 1 : -1) * (24 + 46 * scatter(line * 7 + static_cast<int>(travel) % 97));
        picture.addMark({Sprite::Streak, skierPlace + QPointF(away, 110 - 270 * std::fmod(travel, 1))});
    }
}

void addSnowfall(Picture &picture)
{
    constexpr double span = fieldHeight + 20;
    for (int flake = 0; flake < (picture.level >= Level::Red ? 44 : 0); ++flake) {
        const double risen =
            std::fmod(picture.depth * (1.15 + 0.5 * scatter(flake + 60)) + span * scatter(flake), span);
        const double x = -240 + 980 * flake / 44.0 + 14 * std::sin(risen / 70 + flake);
        picture.addAirborne({Sprite::Flake, {x, picture.depth + sightAhead + 10 - risen}});
    }
}

void whip(Picture &picture, Placement &flag, Side side, double ticksAgo)
{
    constexpr double whipTicks = 60;
    const double age = ticksAgo / whipTicks;
    if (age >= 1) {
        return;
    }
    flag.angle = (side == Side::Left ? -1 : 1) * 52 * (1 - age) * (1 - age) * std::cos(age * 13);
    for (int spark = 0; spark < 4 && age < 0.6; ++spark) {
        const QPointF away = QLineF::fromPolar(44 * easeOut(age / 0.6), 20 + 47 * spark).p2();
        picture.addAirborne({Sprite::Star, flag.at + away, 22, 0, 0, 1 - age});
    }
}

void addMedal(Picture &picture, const Run &run, Medal medal)
{
    if (medal == Medal::None || run.phase() != Phase::Ending) {
        return;
    }
    const double age = run.ending();
    const QPointF centre(fieldWidth / 2.0, picture.depth + 190);
    const int pieces = picture.still ? 0 : 24 * static_cast<int>(medal);
    for (int piece = 0; piece < pieces; ++piece) {
        const QPointF away = QLineF::fromPolar((70 + 260 * scatter(piece + 11)) * easeOut(age), 137.5 * piece).p2();
        picture.addAirborne({Sprite::Confetti, centre + away, -110 * age * age, 0, piece % (jacketCount - 2)});
    }
    // It overshoots, then settles.
    const double grown = std::min(1.0, age * 3);
    const double size = picture.still ? 1 : 0.05 + 0.95 * easeOut(grown) + 0.22 * arc(grown) * grown;
    picture.addAirborne({spriteAfter(Sprite::NoMedal, medal), centre, 0, 0, 0, size});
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
