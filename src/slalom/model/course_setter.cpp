#include "slalom/model/course_setter.h"

#include <algorithm>
#include <cstdlib>

namespace gamenight::slalom {
namespace {

// Lengths are in pixels.
/// Far enough for the first flags to rise from below the field.
constexpr int firstGateDepth = sightAhead + 70;
constexpr Span gateCentres = {95, fieldWidth - 95};
/// Ticks run straight on each side of a gate. Two of these make a stroke.
constexpr int settlingTicks = (shortestStroke + 1) / 2;

constexpr int endlessGainPerGate = 4;
constexpr int endlessTopSpeed = 520;

/// A longer throw would be wound up before the child is in sight.
constexpr Span throwLengths = {90, 400};
constexpr int aimScatter = 30;
constexpr int aimStep = 5;

constexpr int triesPerFir = 8;
constexpr int firSpacing = 46;
/// No trunk stands this near to the row of a gate or a snowball.
constexpr int clearRow = 22;
constexpr int crownReach = 50;
constexpr int crownHeight = 100;

/// Whether the fir's branches would be drawn over something that the player must see.
bool hides(const Fir &fir, int x, qint64 y)
{
    return std::abs(fir.x - x) < crownReach && fir.y - y > -2 * clearRow && fir.y - y < crownHeight;
}

bool hidesFlags(const Fir &fir, const Gate &gate)
{
    return hides(fir, gate.left, gate.y) || hides(fir, gate.centre(), gate.y) || hides(fir, gate.right(), gate.y);
}

bool hindersThrow(const Fir &fir, const Child &child)
{
    return std::abs(fir.y - child.y) < clearRow || hides(fir, child.x(), child.y) || hides(fir, child.aim, child.y);
}

bool crowds(const Fir &fir, const std::vector<Fir> &others)
{
    return std::ranges::any_of(others, [&fir](const Fir &other) {
        return std::abs(fir.x - other.x) < firSpacing && std::abs(fir.y - other.y) < firSpacing;
    });
}

/// Whether any move of the line makes the test true.
template <typename Test>
bool anyMove(const std::vector<Point> &line, Test test)
{
    return std::adjacent_find(line.begin(), line.end(), test) != line.end();
}

} // namespace

CourseSetter::CourseSetter(const CourseId &id)
    : m_mode(id.mode)
    , m_tuning(tuning(id.rules, id.level))
    , m_random(id.seed * allLevels.size() + static_cast<quint64>(id.level))
{
}

Leg CourseSetter::next()
{
    Leg leg = {m_number, pace(), placeGate(pace())};
    skiSafeLine(leg);
    if (m_number > 0 && (m_number + 1) % m_tuning.gatesPerChild == 0) {
        leg.child = placeChild(leg.gate);
    }
    plantFirs(leg);
    m_previous = leg.gate;
    ++m_number;
    return leg;
}

Pace CourseSetter::pace() const
{
    const Pace first = m_tuning.pace;
    if (m_mode == Mode::Classic) {
        return first;
    }
    const int speed = std::min(first.speed + m_number * endlessGainPerGate, endlessTopSpeed);
    return {speed, first.turnSpeed * speed / first.speed};
}

Gate CourseSetter::placeGate(Pace pace)
{
    const int drop = m_number == 0 ? firstGateDepth : m_random.between(m_tuning.drop.low, m_tuning.drop.high);
    const qint64 spareTicks = fine(drop) / pace.speed - 2 * qint64{settlingTicks + 1};
    const auto reach = static_cast<int>(spareTicks * 100 / Skier::turningPercent * pace.turnSpeed / finePerPixel);
    const int longest = std::min(m_tuning.shift.high, reach);
    const int shortest = std::min(m_tuning.shift.low, longest);

    std::vector<int> centres;
    for (int centre = gateCentres.low; centre <= gateCentres.high; ++centre) {
        const int shift = std::abs(centre - m_previous.centre());
        if (shift >= shortest && shift <= longest) {
            centres.push_back(centre);
        }
    }
    return {m_previous.y + drop, m_random.pick(centres) - gateWidth / 2};
}

void CourseSetter::skiSafeLine(Leg &leg)
{
    const qint64 across = fine(leg.gate.centre()) - m_skier.place.x;
    const Steer turn = across < 0 ? Steer::Left : Steer::Right;
    const int turnTicks = std::max(shortestStroke, static_cast<int>(std::abs(across) / leg.pace.turnSpeed));
    const auto descentTicks = static_cast<int>((fine(leg.gate.y) - m_skier.place.y) / leg.pace.speed);
    const int straightTicks = descentTicks - turnTicks * Skier::turningPercent / 100;
    // The first turn waits until its gate is in sight.
    const int earliest = m_number == 0 ? straightTicks / 2 : settlingTicks;
    const int turnAt = m_tick + m_random.between(earliest, std::max(earliest, straightTicks - settlingTicks));
    leg.safeLine = {{turnAt, turn}, {turnAt + turnTicks, Steer::None}};

    m_line = {m_skier.place};
    for (; m_skier.place.y < fine(leg.gate.y); ++m_tick) {
        m_skier.step(m_tick >= turnAt && m_tick < turnAt + turnTicks ? turn : Steer::None, leg.pace);
        m_line.push_back(m_skier.place);
    }
}

std::optional<Child> CourseSetter::placeChild(const Gate &gate)
{
    const qint64 y = (m_previous.y + gate.y) / 2;
    const int wanted = (m_previous.centre() + gate.centre()) / 2 + m_random.between(-aimScatter, aimScatter);
    std::array sides = {Side::Left, Side::Right};
    m_random.shuffle(sides);

    for (const Side side : sides) {
        // As near to the obvious way down as the safe line allows: 0, -1, 1, -2, 2... steps away.
        for (int attempt = 0; attempt < 2 * fieldWidth / aimStep; ++attempt) {
            const Child child = {side, y, wanted + aimStep * (attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2)};
            const int length = side == Side::Left ? child.aim - child.x() : child.x() - child.aim;
            if (length >= throwLengths.low && length <= throwLengths.high &&
                !anyMove(m_line, [&](Point from, Point to) { return child.hits(from, to, m_tuning.room); })) {
                return child;
            }
        }
    }
    return std::nullopt;
}

void CourseSetter::plantFirs(Leg &leg)
{
    const auto drop = static_cast<int>(leg.gate.y - m_previous.y);
    const int wanted = drop * m_tuning.firsPerThousandPixels / 1000;
    for (int tries = wanted * triesPerFir; tries > 0 && std::ssize(leg.firs) < wanted; --tries) {
        const int x = m_random.between(sideMargin, fieldWidth - sideMargin);
        const Fir fir = {x, m_previous.y + m_random.between(clearRow, drop - clearRow)};
        if (!crowds(fir, leg.firs) && !hidesFlags(fir, m_previous) && !hidesFlags(fir, leg.gate) &&
            !(leg.child && hindersThrow(fir, *leg.child)) && leavesTheWayOpen(fir, leg.gate)) {
            leg.firs.push_back(fir);
        }
    }
}

bool CourseSetter::leavesTheWayOpen(const Fir &fir, const Gate &gate) const
{
    // The corridor's sides are slanted. These lengths are all multiplied by the drop, to stay whole.
    const qint64 drop = gate.y - m_previous.y;
    const qint64 shift = gate.left - m_previous.left;
    const qint64 offCentre = std::abs((fir.x - m_previous.centre()) * drop - shift * (fir.y - m_previous.y));
    const qint64 outside = offCentre - gateWidth / 2 * drop;
    const qint64 needed = firRadius + m_tuning.room / 2;
    if (outside <= 0 || outside * outside <= needed * needed * (drop * drop + shift * shift)) {
        return false;
    }
    const Point trunk = {fine(fir.x), fine(fir.y)};
    const qint64 clearance = fine(skierRadius + firRadius + m_tuning.room);
    return !anyMove(m_line, [&](Point from, Point to) { return passesWithin(from - trunk, to - trunk, clearance); });
}

} // namespace gamenight::slalom
