#include "slalom/model/forester.h"

#include <algorithm>
#include <cstdlib>

namespace gamenight::slalom {
namespace {

// Lengths are in pixels.
constexpr int triesPerFir = 8;
constexpr int firSpacing = 46;
/// No trunk stands this near to the row of a gate or a snowball.
constexpr int clearRow = 22;
constexpr int crownReach = 50;
constexpr int crownHeight = 100;
constexpr int alleyStep = 52;
/// From the middle of the way.
constexpr Span alleyHalfWidths = {76, 112};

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

} // namespace

Forester::Forester(Leg &leg, const Gate &previous, const std::vector<Point> &safeLine, const Tuning &tuning)
    : m_leg(leg)
    , m_previous(previous)
    , m_safeLine(safeLine)
    , m_tuning(tuning)
    , m_drop(static_cast<int>(leg.gate.y - previous.y))
{
}

void Forester::lineAlley()
{
    for (int down = alleyStep; down <= m_drop - clearRow; down += alleyStep) {
        const int middle = m_previous.centre() + (m_leg.gate.left - m_previous.left) * down / m_drop;
        for (const int side : {-1, 1}) {
            int away = alleyHalfWidths.low;
            while (away <= alleyHalfWidths.high && !plant({middle + side * away, m_previous.y + down})) {
                away += 3;
            }
        }
    }
}

void Forester::scatterFirs(Random &random)
{
    const qint64 wanted = std::ssize(m_leg.firs) + m_drop * m_tuning.firsPerThousandPixels / 1000;
    for (qint64 tries = (wanted - std::ssize(m_leg.firs)) * triesPerFir; tries > 0 && std::ssize(m_leg.firs) < wanted;
         --tries) {
        const int x = random.between(sideMargin, fieldWidth - sideMargin);
        plant({x, m_previous.y + random.between(clearRow, m_drop - clearRow)});
    }
}

bool Forester::plant(const Fir &fir)
{
    const bool fits = fir.x >= sideMargin && fir.x <= fieldWidth - sideMargin && !crowds(fir, m_leg.firs) &&
                      !hidesFlags(fir, m_previous) && !hidesFlags(fir, m_leg.gate) &&
                      !(m_leg.child && hindersThrow(fir, *m_leg.child)) && leavesTheWayOpen(fir);
    if (fits) {
        m_leg.firs.push_back(fir);
    }
    return fits;
}

bool Forester::leavesTheWayOpen(const Fir &fir) const
{
    const Gate &gate = m_leg.gate;
    constexpr int touch = skierRadius + firRadius;
    if (m_tuning.forgiving && fir.x > std::min(m_previous.left, gate.left) - touch &&
        fir.x < std::max(m_previous.right(), gate.right()) + touch) {
        return false;
    }
    // The corridor's sides are slanted. These lengths are all multiplied by the drop, to stay whole.
    const qint64 drop = m_drop;
    const qint64 shift = gate.left - m_previous.left;
    const qint64 offCentre = std::abs((fir.x - m_previous.centre()) * drop - shift * (fir.y - m_previous.y));
    const qint64 outside = offCentre - gateWidth / 2 * drop;
    const qint64 needed = firRadius + m_tuning.room / 2;
    if (outside <= 0 || outside * outside <= needed * needed * (drop * drop + shift * shift)) {
        return false;
    }
    const Point trunk = {fine(fir.x), fine(fir.y)};
    const qint64 clearance = fine(touch + m_tuning.room);
    const auto grazes = [&](Point from, Point to) { return passesWithin(from - trunk, to - trunk, clearance); };
    return std::ranges::adjacent_find(m_safeLine, grazes) == m_safeLine.end();
}

} // namespace gamenight::slalom
