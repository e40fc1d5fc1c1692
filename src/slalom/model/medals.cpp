#include "slalom/model/medals.h"

#include "common/model/strings.h"
#include "slalom/model/autopilot.h"

#include <algorithm>

namespace gamenight::slalom {

QString medalId(Medal medal)
{
    return QStringList{{}, u"bronze"_s, u"silver"_s, u"gold"_s}.at(static_cast<int>(medal));
}

QString medalName(Medal medal)
{
    switch (medal) {
    case Medal::Bronze:
        return QCoreApplication::translate("SlalomMedal", "Bronze");
    case Medal::Silver:
        return QCoreApplication::translate("SlalomMedal", "Silver");
    case Medal::Gold:
        return QCoreApplication::translate("SlalomMedal", "Gold");
    case Medal::None:
        break;
    }
    return QCoreApplication::translate("SlalomMedal", "No medal");
}

std::optional<Par> findPar(const CourseId &course, const SearchProgress &progress)
{
    if (course.info().endless) {
        return std::nullopt;
    }
    Par par = {{}, fastestLine(course, progress)};
    SlalomGame game(course);
    while (!game.isOver()) {
        par.line.step(game);
    }
    const int best = game.ticks();
    // Each medal gives away part of what the best line gains on the safe one, up to a share of its time.
    const int gain = solve(course).play().ticks - best;
    par.times = {best + std::min(gain / 4, best * 3 / 100), best + std::min(gain * 2 / 3, best * 12 / 100)};
    for (int gate = 0; gate < gatesPerRun; ++gate) {
        par.goldSplits.at(static_cast<std::size_t>(gate)) = game.split(gate).value().tick * par.times.gold / best;
    }
    return par;
}

Replay lineFor(Medal medal, const Par &par)
{
    if (medal == Medal::Bronze) {
        return solve(par.line.course);
    }
    for (int safeGates = 1; medal == Medal::Silver && safeGates < gatesPerRun; ++safeGates) {
        if (Replay line = fastestLine(par.line.course, {}, safeGates); medalOf(line, line.play(), par.times) == medal) {
            return line;
        }
    }
    return par.line;
}

Medal medalOf(const Replay &replay, const Result &result, const std::optional<MedalTimes> &times)
{
    return replay.isPractice() ? Medal::None : Rating{result, times}.medal();
}

Medal Rating::medal() const
{
    if (!times || result.outcome != Outcome::Finished || result.score != gatesPerRun) {
        return Medal::None;
    }
    if (result.ticks <= times->gold) {
        return Medal::Gold;
    }
    return result.ticks <= times->silver ? Medal::Silver : Medal::Bronze;
}

bool Rating::beats(const Rating &other) const
{
    const bool finishedAlike = result.score == other.result.score && result.outcome == Outcome::Finished &&
                               other.result.outcome == Outcome::Finished;
    if (!finishedAlike || !times || !other.times) {
        return result.beats(other.result);
    }
    if (medal() != other.medal()) {
        return medal() > other.medal();
    }
    return qint64{result.ticks} * other.times->gold < qint64{other.result.ticks} * times->gold;
}

} // namespace gamenight::slalom
