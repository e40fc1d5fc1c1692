#include "bowling/model/league/week.h"

#include <algorithm>

namespace gamenight::bowling {

bool Place::isStarted() const
{
    return std::ranges::any_of(seats, &Seat::isStarted);
}

bool Side::isStarted() const
{
    return std::ranges::any_of(places, &Place::isStarted);
}

void Match::postpone()
{
    timing = Timing::Postponed;
    date = {};
}

void Match::moveTo(QDate day, QDate night)
{
    timing = day == night ? Timing::AsScheduled : day < night ? Timing::InAdvance : Timing::Postponed;
    date = day == night ? QDate() : day;
}

bool Week::isStarted() const
{
    return std::ranges::any_of(sides, &Side::isStarted);
}

int Week::matchOf(int team, int round) const
{
    for (int index = 0; index < matches.size(); ++index) {
        if (const Match &match = matches[index]; match.round == round && (match.home == team || match.away == team)) {
            return index;
        }
    }
    return -1;
}

void Week::sortMatches()
{
    std::sort(matches.begin(), matches.end(),
              [](const Match &a, const Match &b) { return std::pair(a.round, a.lane) < std::pair(b.round, b.lane); });
}

} // namespace gamenight::bowling
