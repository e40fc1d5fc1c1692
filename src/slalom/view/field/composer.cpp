#include "slalom/view/field/composer.h"

#include "slalom/view/field/motion.h"
#include "slalom/view/field/snow_effects.h"

#include <algorithm>
#include <cmath>

namespace gamenight::slalom {
namespace {

/// In pixels.
constexpr double aimDotStep = 14;
constexpr double longestGlide = 170;

QPointF blended(Point from, Point to, double share)
{
    return inPixels(from) + inPixels(to - from) * share;
}

class Composer
{
public:
    Composer(const Run &run, const Staging &staging)
        : m_run(run)
        , m_game(run.game())
        , m_staging(staging)
        , m_lively(!staging.reducedMotion)
        , m_speed(m_game.skier().speed(m_game.currentLeg().pace))
        , m_skier(skierPlace())
    {
        m_picture.depth = m_skier.y();
        m_picture.level = m_game.course().id().level;
        m_picture.still = staging.reducedMotion;
        m_picture.countdown = run.countdown();
        m_picture.whiteOut = run.phase() == Phase::Paused;
        m_picture.marks.reserve(256);
        m_picture.figures.reserve(64);
        m_picture.airborne.reserve(64);
    }

    Picture compose()
    {
        addTracks(m_picture, m_run, m_skier);
        addSkier();
        if (m_picture.whiteOut) {
            return std::move(m_picture);
        }
        addStart();
        for (const Leg &leg : m_game.course().legs()) {
            addLeg(leg);
        }
        for (const Child &child : m_game.throws()) {
            addChild(child, true);
        }
        if (const std::optional<Child> &aim = m_staging.aim) {
            m_picture.addAirborne({Sprite::Splat, QPointF(aim->aim, static_cast<double>(aim->y))});
        }
        addFinish();
        for (const Ghost &ghost : m_run.ghosts()) {
            addGhost(ghost);
        }
        if (m_lively) {
            addSpray(m_picture, m_run);
            addRush(m_picture, m_run, m_skier);
            addSnowfall(m_picture);
            addBurst(m_picture, m_run, m_skier);
        }
        addMedal(m_picture, m_run, m_staging.medal);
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
        const double glide = m_game.gatesLeft() == 0 ? std::min(m_speed / 2, longestGlide) : 0;
        return inPixels(now) + QPointF(0, glide * easeOut(m_run.ending()));
    }

    void stand(Sprite sprite, double x, double y) { m_picture.addFigure({sprite, {x, y}}); }

    void addStart()
    {
        stand(Sprite::Bunting, fieldWidth / 2.0, -14);
        stand(Sprite::Snowman, 400, -10);
        stand(Sprite::FirSmall, 70, -4);
    }

    void addFinish()
    {
        if (m_game.course().isEndless()) {
            return;
        }
        const auto line = static_cast<double>(m_game.course().legs().back().gate.y);
        m_picture.addMark({Sprite::FinishLine, {fieldWidth / 2.0, line + 26}});
        stand(Sprite::Bunting, fieldWidth / 2.0, line + 310);
        stand(Sprite::Snowman, 90, line + 280);
        stand(Sprite::Chalet, 420, line + 320);
        for (int fan = 0; fan < 10; ++fan) {
            const bool onLeft = fan % 2 == 0;
            const double cheer = m_lively && m_game.gatesLeft() == 0 ? std::sin(m_run.ending() * 14 + fan) : 0;
            const double back = 6 + 30 * scatter(fan + 5);
            const QPointF place(onLeft ? -back : fieldWidth + back, line + 60 + 24 * fan);
            const Sprite calm = fan % 4 < 2 ? Sprite::LeftChildWaiting : Sprite::RightChildWaiting;
            m_picture.addFigure({calm, place, 9 * std::abs(cheer) * (1 - m_run.ending())});
        }
        for (int fir = 0; fir < 12; ++fir) {
            stand(spriteAfter(Sprite::FirTall, fir % 2), 30 + fir * 40, line + 470 + 300 * scatter(fir + 7));
        }
    }

    void addLeg(const Leg &leg)
    {
        addGate(leg.gate, leg.number);
        for (const Fir &fir : leg.firs) {
            stand(spriteAfter(Sprite::FirTall, fir.x % 2), fir.x, static_cast<double>(fir.y));
        }
        if (leg.child) {
            addChild(*leg.child, false);
        }
    }

    void addGate(const Gate &gate, int number)
    {
        const GateMark mark = m_game.mark(number);
        const std::optional<Split> split = m_game.split(number);
        const auto y = static_cast<double>(gate.y);
        for (const Side side : {Side::Left, Side::Right}) {
            Placement flag = {spriteAfter(Sprite::FlagRed, mark),
                              QPointF(side == Side::Left ? gate.left : gate.right(), y)};
            if (split && split->crossing.brushed == side && m_lively) {
                whip(m_picture, flag, side, m_game.ticks() - split->tick + m_run.ending() * Run::endingTicks);
            }
            m_picture.addFigure(flag);
        }
        const QPointF middle(gate.centre(), y);
        if (mark == GateMark::Ahead) {
            m_picture.addMark({Sprite::GateLine, middle});
        } else {
            const double rise = m_lively ? easeOut(std::clamp((m_picture.depth - y) / 60, 0.0, 1.0)) : 1;
            m_picture.addFigure(
                {mark == GateMark::Passed ? Sprite::BadgePassed : Sprite::BadgeMissed, middle, 34 * rise});
        }
    }

    /// One who throws at a player's bidding has wound up already.
    void addChild(const Child &child, bool isBidden)
    {
        // A ball in the air flies on after the skier has stopped.
        const qint64 reached = m_game.skier().place.y;
        const bool thrown = reached >= child.throwDepth();
        const bool winding = !thrown && (isBidden || reached >= child.windUpDepth());
        const auto y = static_cast<double>(child.y);
        const Sprite waiting = child.side == Side::Left ? Sprite::LeftChildWaiting : Sprite::RightChildWaiting;
        const double hop = winding && m_lively ? 4 * std::abs(std::sin(m_picture.depth * 12 / m_speed)) : 0;
        m_picture.addFigure({spriteAfter(waiting, thrown ? 2 : int{winding}), QPointF(child.x(), y), hop});

        const bool splashed = m_game.obstacle() == Obstacle::Snowball && std::abs(fine(child.y) - reached) < fine(30);
        const double flown = m_game.isOver() ? toPixels(reached) + 3 * m_speed * m_run.ending() : m_picture.depth;
        const double ballX = thrown ? toPixels(child.ball(qRound64(flown * finePerPixel)).x) : child.x();
        if (thrown && !splashed && ballX > -snowballRadius && ballX < fieldWidth + snowballRadius) {
            stand(Sprite::Snowball, ballX, y);
        }
        if ((winding || thrown) && reached < fine(child.y) && !m_game.isOver()) {
            addWarning(child, ballX);
            // No fir was kept from hiding this one's target.
            if (isBidden) {
                m_picture.addAirborne({Sprite::Aim, QPointF(child.aim, y)});
            }
        }
    }

    /// The target, and dots along what is left of the ball's way there.
    void addWarning(const Child &child, double ballX)
    {
        const auto y = static_cast<double>(child.y);
        m_picture.addMark({Sprite::Aim, QPointF(child.aim, y)});
        const double step = child.side == Side::Left ? -aimDotStep : aimDotStep;
        for (int dot = 2; dot < (ballX - child.aim) / step; ++dot) {
            m_picture.addMark({Sprite::AimDot, QPointF(child.aim + dot * step, y)});
        }
    }

    void addGhost(const Ghost &ghost)
    {
        if (ghost.game().result().outcome == Outcome::Finished) {
            return;
        }
        const QPointF place = blended(ghost.placeATickAgo(), ghost.place(), m_run.blend());
        m_picture.addFigure(
            {spriteAfter(Sprite::GhostStraight, ghost.game().pose()), place, 0, 0, ghost.jacket().value_or(noJacket)});
        // At the start, all stand on one spot.
        if (ghost.jacket() && m_game.ticks() > 0) {
            m_picture.tags.push_back({ghost.replay().player, place, *ghost.jacket()});
        }
    }

    void addSkier()
    {
        Placement skier = {spriteAfter(Sprite::SkierStraight, m_game.pose()), m_skier, 0, 0, m_staging.jacket};
        if (!m_game.isOver() && m_game.skier().crouch > Skier::fullCrouch / 3) {
            skier.sprite = Sprite::SkierTucked;
            skier.angle = 3 * m_game.skier().lean;
        }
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
            m_picture.addAirborne({Sprite::Splat, m_skier, 24});
        }
    }

    const Run &m_run;
    const SlalomGame &m_game;
    const Staging &m_staging;
    bool m_lively;
    double m_speed;
    QPointF m_skier;
    Picture m_picture;
};

} // namespace

Picture composePicture(const Run &run, const Staging &staging)
{
    return Composer(run, staging).compose();
}

} // namespace gamenight::slalom
