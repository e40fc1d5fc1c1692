#include "slalom/view/field/picture.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gamenight::slalom {
namespace {

// Lengths are in pixels.
constexpr double tallestSprite = 105;
constexpr double deepestSprite = 20;
constexpr double trackStep = 2.8;
/// That of its sprite, without the rounded ends.
constexpr int straightTrackLength = 16;
constexpr double aimDotStep = 14;
constexpr int sprayTicks = 28;
constexpr int roundingTicks = 9;

QPointF inPixels(Point point)
{
    return {toPixels(point.x), toPixels(point.y)};
}

QPointF blended(Point from, Point to, double share)
{
    return inPixels(from) + inPixels(to - from) * share;
}

template <typename Index>
Sprite spriteAfter(Sprite first, Index index)
{
    return static_cast<Sprite>(static_cast<int>(first) + static_cast<int>(index));
}

/// From 0 to 1, and always the same for one number: chance that needs no memory.
double scatter(qint64 number)
{
    return std::fmod(static_cast<double>(number * number % 1009) * std::numbers::phi, 1);
}

double easeOut(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

/// Up from 0 to 1 and down again.
double arc(double progress)
{
    return 4 * progress * (1 - progress);
}

class Composer
{
public:
    Composer(const Run &run, bool reducedMotion)
        : m_run(run)
        , m_game(run.game())
        , m_lively(!reducedMotion)
        , m_speed(m_game.currentLeg().pace.speed)
        , m_skier(skierPlace())
    {
        m_picture.depth = m_skier.y();
        m_picture.marks.reserve(256);
        m_picture.figures.reserve(64);
        m_picture.airborne.reserve(64);
    }

    Picture compose()
    {
        addTracks();
        addStart();
        for (const Leg &leg : m_game.course().legs()) {
            addLeg(leg);
        }
        addFinish();
        addGhost();
        addSkier();
        if (m_lively) {
            addSpray();
            addBurst();
        }
        std::ranges::sort(m_picture.figures, {}, [](const Placement &figure) {
            return std::pair(figure.at.y(), -static_cast<int>(figure.sprite));
        });
        return std::move(m_picture);
    }

private:
    [[nodiscard]] QPointF skierPlace() const
    {
        const Point now = m_game.skier().place;
        if (!m_game.isOver()) {
            return blended(std::prev(m_run.trail().end(), 2)->place, now, m_run.blend());
        }
        // Past the finish line, the skier glides to a stop.
        const double glide = m_game.gatesLeft() == 0 ? m_speed / 2 : 0;
        return inPixels(now) + QPointF(0, glide * easeOut(m_run.ending()));
    }

    void add(std::vector<Placement> &layer, const Placement &placement) const
    {
        const double row = placement.at.y() - m_picture.depth + skierRow;
        if (row > -deepestSprite && row < fieldHeight + tallestSprite) {
            layer.push_back(placement);
        }
    }

    void stand(Sprite sprite, double x, double y) { add(m_picture.figures, {sprite, {x, y}}); }

    void addTracks()
    {
        // The tails of the skis round off each turn: a point of the track is the mean of its neighbours.
        std::vector<QPointF> sums(1);
        sums.reserve(m_run.trail().size() + 1);
        for (const Skier &skier : m_run.trail()) {
            sums.push_back(sums.back() + inPixels(skier.place));
        }
        const int last = static_cast<int>(m_run.trail().size()) - 1;
        QPointF from = sums[1];
        for (int index = 1; index < last; ++index) {
            const int reach = std::min({roundingTicks, index, last - index});
            const QPointF to = (sums[index + reach + 1] - sums[index - reach]) / (2 * reach + 1);
            // A straight stretch is left to grow, so that one long stamp does for many short ones.
            if (qAbs(to.x() - from.x()) > 0.01 || to.y() - from.y() > straightTrackLength) {
                carve(std::exchange(from, to), to);
            }
        }
        carve(from, m_skier);
    }

    void carve(QPointF from, QPointF to)
    {
        const QPointF move = to - from;
        if (qAbs(move.x()) < 0.5 && move.y() > straightTrackLength) {
            for (int done = 0; done + straightTrackLength < move.y(); done += straightTrackLength) {
                add(m_picture.marks, {Sprite::StraightTrack, from + QPointF(0, done)});
            }
            add(m_picture.marks, {Sprite::StraightTrack, to - QPointF(0, straightTrackLength)});
            return;
        }
        const double steps = std::ceil(std::sqrt(QPointF::dotProduct(move, move)) / trackStep);
        for (int step = 0; step < steps; ++step) {
            add(m_picture.marks, {Sprite::Track, from + move * (step / steps)});
        }
    }

    void addStart()
    {
        stand(Sprite::Bunting, fieldWidth / 2.0, -14);
        stand(Sprite::Chalet, 84, -72);
        stand(Sprite::Snowman, 384, -36);
        stand(Sprite::FirTall, 446, -84);
        stand(Sprite::FirSmall, 398, -122);
        stand(Sprite::FirSmall, 180, -128);
    }

    void addFinish()
    {
        if (m_game.course().isEndless()) {
            return;
        }
        const auto line = static_cast<double>(m_game.course().legs().back().gate.y);
        add(m_picture.marks, {Sprite::FinishLine, {fieldWidth / 2.0, line + 26}});
        stand(Sprite::Bunting, fieldWidth / 2.0, line + 310);
        stand(Sprite::Snowman, 90, line + 280);
        stand(Sprite::Chalet, 420, line + 320);
        for (int fir = 0; fir < 12; ++fir) {
            stand(spriteAfter(Sprite::FirTall, fir % 2), 30 + fir * 40, line + 470 + 300 * scatter(fir + 7));
        }
    }

    void addLeg(const Leg &leg)
    {
        addGate(leg.gate, m_game.mark(leg.number));
        for (const Fir &fir : leg.firs) {
            stand(spriteAfter(Sprite::FirTall, fir.x % 2), fir.x, static_cast<double>(fir.y));
        }
        if (leg.child) {
            addChild(*leg.child);
        }
    }

    void addGate(const Gate &gate, GateMark mark)
    {
        const auto y = static_cast<double>(gate.y);
        stand(spriteAfter(Sprite::FlagRed, mark), gate.left, y);
        stand(spriteAfter(Sprite::FlagRed, mark), gate.right(), y);
        const QPointF middle(gate.centre(), y);
        if (mark == GateMark::Ahead) {
            add(m_picture.marks, {Sprite::GateLine, middle});
        } else {
            const double rise = m_lively ? easeOut(std::clamp((m_picture.depth - y) / 60, 0.0, 1.0)) : 1;
            add(m_picture.figures,
                {mark == GateMark::Passed ? Sprite::BadgePassed : Sprite::BadgeMissed, middle, 34 * rise});
        }
    }

    void addChild(const Child &child)
    {
        // A ball in the air flies on after the skier has stopped.
        const qint64 reached = m_game.skier().place.y;
        const bool thrown = reached >= child.throwDepth();
        const bool winding = !thrown && reached >= child.windUpDepth();
        const auto y = static_cast<double>(child.y);
        const Sprite waiting = child.side == Side::Left ? Sprite::LeftChildWaiting : Sprite::RightChildWaiting;
        const double hop = winding && m_lively ? 4 * std::abs(std::sin(m_picture.depth * 12 / m_speed)) : 0;
        add(m_picture.figures, {spriteAfter(waiting, thrown ? 2 : int{winding}), QPointF(child.x(), y), hop});

        const bool splashed = m_game.obstacle() == Obstacle::Snowball && m_game.currentLeg().child->y == child.y;
        const double flown = m_game.isOver() ? toPixels(reached) + 3 * m_speed * m_run.ending() : m_picture.depth;
        const double ballX = thrown ? toPixels(child.ball(qRound64(flown * finePerPixel)).x) : child.x();
        if (thrown && !splashed && ballX > -snowballRadius && ballX < fieldWidth + snowballRadius) {
            stand(Sprite::Snowball, ballX, y);
        }
        if ((winding || thrown) && reached < fine(child.y) && !m_game.isOver()) {
            addWarning(child, ballX);
        }
    }

    /// The target, and dots along what is left of the ball's way there.
    void addWarning(const Child &child, double ballX)
    {
        const auto y = static_cast<double>(child.y);
        add(m_picture.marks, {Sprite::Aim, QPointF(child.aim, y)});
        const double step = child.side == Side::Left ? -aimDotStep : aimDotStep;
        for (int dot = 2; dot < (ballX - child.aim) / step; ++dot) {
            add(m_picture.marks, {Sprite::AimDot, QPointF(child.aim + dot * step, y)});
        }
    }

    void addGhost()
    {
        if (const auto &ghost = m_run.ghost(); ghost && ghost->game.result().outcome != Outcome::Finished) {
            add(m_picture.figures, {spriteAfter(Sprite::GhostStraight, ghost->game.pose()),
                                    blended(ghost->before, ghost->game.skier().place, m_run.blend())});
        }
    }

    void addSkier()
    {
        Placement skier = {spriteAfter(Sprite::SkierStraight, m_game.pose()), m_skier};
        if (m_game.pose() != Pose::Fallen) {
            m_picture.figures.push_back(skier);
            return;
        }
        const double tumble = m_lively ? std::min(1.0, m_run.ending() * 1.7) : 1;
        skier.lift = 34 * arc(tumble);
        skier.angle = std::fmod(360 * easeOut(tumble), 360) * (m_game.skier().lean < 0 ? -1 : 1);
        // In front of whatever was hit, which would hide the skier.
        skier.at.ry() += 2 * skierRadius + 1;
        skier.lift += 2 * skierRadius + 1;
        m_picture.figures.push_back(skier);
        if (m_game.obstacle() == Obstacle::Snowball && m_run.ending() < 0.3) {
            add(m_picture.airborne, {Sprite::Splat, m_skier, 24});
        }
    }

    /// Each recent tick of a turn threw a little snow to the outside.
    void addSpray()
    {
        const std::deque<Skier> &trail = m_run.trail();
        for (int back = 0; back < sprayTicks && back < std::ssize(trail); ++back) {
            const Skier &skier = *std::next(trail.rbegin(), back);
            const double age = (back + m_run.blend() + m_run.ending() * Run::endingTicks) / sprayTicks;
            if (std::abs(skier.lean) < 2 || age > 1) {
                continue;
            }
            const int tick = m_game.ticks() - back;
            const double outward = -skier.lean * (2 + (3 + 9 * scatter(tick)) * easeOut(age));
            const double downhill = m_speed * 0.14 * easeOut(age);
            add(m_picture.airborne,
                {age < 0.55 ? Sprite::Spray : Sprite::FineSpray, inPixels(skier.place) + QPointF(outward, downhill),
                 20 * scatter(tick + 99) * arc(age)});
        }
    }

    /// Snow around a fall; stars around a run without a miss.
    void addBurst()
    {
        const bool fell = m_game.pose() == Pose::Fallen;
        const double age = m_run.ending() * (fell ? 1.6 : 1);
        if (!m_game.isOver() || age >= 1 || (!fell && m_game.misses() > 0)) {
            return;
        }
        constexpr int pieces = 18;
        for (int piece = 0; piece < pieces; ++piece) {
            const double reach = (fell ? 40 : 80) * (1 + scatter(piece + 40)) * easeOut(age);
            const QPointF away = QLineF::fromPolar(reach, 360.0 * piece / pieces).p2();
            add(m_picture.airborne, {fell ? Sprite::Spray : Sprite::Star, m_skier + away, 20 + 20 * arc(age)});
        }
    }

    const Run &m_run;
    const SlalomGame &m_game;
    bool m_lively;
    double m_speed;
    QPointF m_skier;
    Picture m_picture;
};

} // namespace

Picture composePicture(const Run &run, bool reducedMotion)
{
    return Composer(run, reducedMotion).compose();
}

} // namespace gamenight::slalom
