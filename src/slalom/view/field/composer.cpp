#include "slalom/view/field/composer.h"

#include "slalom/view/field/motion.h"
#include "slalom/view/field/snow_effects.h"

#include <algorithm>
#include <cmath>

namespace gamenight::slalom {
namespace {

/// In pixels.
constexpr double aimDotStep = 14;

QPointF blended(Point from, Point to, double share)
{
    return inPixels(from) + inPixels(to - from) * share;
}

template <typename Index>
Sprite spriteAfter(Sprite first, Index index)
{
    return static_cast<Sprite>(static_cast<int>(first) + static_cast<int>(index));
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
        addTracks(m_picture, m_run, m_skier);
        addStart();
        for (const Leg &leg : m_game.course().legs()) {
            addLeg(leg);
        }
        addFinish();
        addGhost();
        addSkier();
        if (m_lively) {
            addSpray(m_picture, m_run);
            addBurst(m_picture, m_run, m_skier);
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

    void stand(Sprite sprite, double x, double y) { m_picture.addFigure({sprite, {x, y}}); }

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
        m_picture.addMark({Sprite::FinishLine, {fieldWidth / 2.0, line + 26}});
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
            addChild(*leg.child, leg.number == m_game.currentLeg().number);
        }
    }

    void addGate(const Gate &gate, GateMark mark)
    {
        const auto y = static_cast<double>(gate.y);
        stand(spriteAfter(Sprite::FlagRed, mark), gate.left, y);
        stand(spriteAfter(Sprite::FlagRed, mark), gate.right(), y);
        const QPointF middle(gate.centre(), y);
        if (mark == GateMark::Ahead) {
            m_picture.addMark({Sprite::GateLine, middle});
        } else {
            const double rise = m_lively ? easeOut(std::clamp((m_picture.depth - y) / 60, 0.0, 1.0)) : 1;
            m_picture.addFigure(
                {mark == GateMark::Passed ? Sprite::BadgePassed : Sprite::BadgeMissed, middle, 34 * rise});
        }
    }

    void addChild(const Child &child, bool isNext)
    {
        // A ball in the air flies on after the skier has stopped.
        const qint64 reached = m_game.skier().place.y;
        const bool thrown = reached >= child.throwDepth();
        const bool winding = !thrown && reached >= child.windUpDepth();
        const auto y = static_cast<double>(child.y);
        const Sprite waiting = child.side == Side::Left ? Sprite::LeftChildWaiting : Sprite::RightChildWaiting;
        const double hop = winding && m_lively ? 4 * std::abs(std::sin(m_picture.depth * 12 / m_speed)) : 0;
        m_picture.addFigure({spriteAfter(waiting, thrown ? 2 : int{winding}), QPointF(child.x(), y), hop});

        const bool splashed = isNext && m_game.obstacle() == Obstacle::Snowball;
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
        m_picture.addMark({Sprite::Aim, QPointF(child.aim, y)});
        const double step = child.side == Side::Left ? -aimDotStep : aimDotStep;
        for (int dot = 2; dot < (ballX - child.aim) / step; ++dot) {
            m_picture.addMark({Sprite::AimDot, QPointF(child.aim + dot * step, y)});
        }
    }

    void addGhost()
    {
        if (const auto &ghost = m_run.ghost(); ghost && ghost->game.result().outcome != Outcome::Finished) {
            m_picture.addFigure({spriteAfter(Sprite::GhostStraight, ghost->game.pose()),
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
            m_picture.addAirborne({Sprite::Splat, m_skier, 24});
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
