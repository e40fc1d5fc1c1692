#include "bowling/cli/stats_command.h"

#include "bowling/cli/command_parts.h"
#include "bowling/model/names.h"
#include "bowling/report/coaching_text.h"
#include "bowling/report/statistics_text.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/read_statistics.h"
#include "common/model/strings.h"

#include <QCollator>
#include <QJsonArray>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int leavesInJson = 10;

class StatsCommand
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::StatsCommand)
};

QStringList gameKindIds()
{
    return {u"all"_s, u"league"_s, u"practice"_s};
}

QDate dateOption(const Invocation &call, const QString &option)
{
    const QDate date = QDate::fromString(call.value(option), u"yyyy-MM-dd");
    if (call.has(option) && !date.isValid()) {
        throw Error(
            StatsCommand::tr("--%1 takes a date such as 2026-03-17, not “%2”.").arg(option, call.value(option)));
    }
    return date;
}

std::optional<QString> detailOption(const Invocation &call, const QString &option, ClubStore &club, GameDetail detail)
{
    if (!call.has(option)) {
        return std::nullopt;
    }
    const QStringList known = club.detailValues(detail);
    const QString typed = call.value(option);
    const auto found = std::ranges::find_if(known, [&](const QString &each) { return isSameName(each, typed); });
    if (found == known.end()) {
        throw Error(StatsCommand::tr("--%1: no game names “%2”.").arg(option, typed));
    }
    return known.contains(typed) ? typed : *found;
}

GameFilter statsFilter(const Invocation &call, ClubStore &club)
{
    using enum GameFilter::Kind;
    GameFilter filter{
        .from = dateOption(call, u"from"_s),
        .to = dateOption(call, u"to"_s),
        .kind = std::array{Any, League, Practice}.at(static_cast<size_t>(call.choice(u"games"_s, gameKindIds()))),
        .rules = chosenRules(call)};
    if (call.has(u"bowler"_s)) {
        filter.bowler = club.findBowler(call.value(u"bowler"_s));
        if (filter.bowler == 0) {
            throw Error(StatsCommand::tr("The club has no bowler named “%1”.").arg(call.value(u"bowler"_s)));
        }
    }
    if (call.has(u"league"_s)) {
        filter.league = LeagueStore(club).find(call.value(u"league"_s));
        if (filter.league == 0) {
            throw Error(StatsCommand::tr("The club has no league named “%1”.").arg(call.value(u"league"_s)));
        }
    }
    filter.ball = detailOption(call, u"ball"_s, club, GameDetail::Ball);
    filter.centre = detailOption(call, u"centre"_s, club, GameDetail::Centre);
    filter.pattern = detailOption(call, u"pattern"_s, club, GameDetail::Pattern);
    return filter;
}

QJsonObject rateJson(const Rate &rate)
{
    return {{"made"_L1, rate.made}, {"chances"_L1, rate.chances}};
}

QJsonObject bowlerStatsJson(const BowlerStatistics &bowler)
{
    const BallStatistics &balls = bowler.balls;
    QJsonArray leaves;
    for (const LeaveRecord &leave : balls.commonestLeaves(leavesInJson)) {
        const bool told = balls.gamesWithLeaves >= fewestGamesToCoach;
        leaves << QJsonObject{{"pins"_L1, leave.pins.toText()},
                              {"times"_L1, leave.times},
                              {"converted"_L1, rateJson(leave.converted)},
                              {"cost_per_game"_L1, told ? QJsonValue(balls.costOfLeave(leave)) : QJsonValue()}};
    }
    return {{"name"_L1, bowler.name},
            {"games"_L1, bowler.games()},
            {"pins"_L1, bowler.pins},
            {"average"_L1, bowler.average()},
            {"high_game"_L1, bowler.highGame},
            {"high_series"_L1, numberOrNull(bowler.highSeries())},
            {"first_ball_average"_L1, numberOrNull(balls.firstBallAverage())},
            {"strikes"_L1, rateJson(balls.strikes)},
            {"spares"_L1, rateJson(balls.spares)},
            {"open_frames"_L1, rateJson(balls.opens)},
            {"single_pins"_L1, rateJson(balls.atSinglePins.converted)},
            {"splits"_L1, rateJson(balls.knownSplits())},
            {"splits_converted"_L1, rateJson(balls.atSplits.converted)},
            {"leaves"_L1, leaves}};
}

void printStats(QTextStream &out, const std::vector<BowlerStatistics> &bowlers)
{
    if (bowlers.empty()) {
        out << StatsCommand::tr("There is no finished game by a named bowler to count.") << '\n';
        return;
    }
    QList<QStringList> rows{{StatsCommand::tr("Bowler"), StatsCommand::tr("Games"), StatsCommand::tr("Pins"),
                             StatsCommand::tr("Average"), StatsCommand::tr("High game"),
                             StatsCommand::tr("High series"), StatsCommand::tr("Strikes"), StatsCommand::tr("Spares")}};
    for (const BowlerStatistics &bowler : bowlers) {
        rows << QStringList{bowler.name,
                            countText(bowler.games()),
                            countText(bowler.pins),
                            countText(bowler.average()),
                            countText(bowler.highGame),
                            countText(bowler.highSeries()),
                            percentText(bowler.balls.strikes),
                            percentText(bowler.balls.spares)};
    }
    printColumns(out, rows);
    if (bowlers.size() == 1 && bowlers.front().balls.games > 0) {
        out << '\n' << adviceFor(bowlers.front().balls).headline << '\n';
    }
}

void runStats(const Invocation &call)
{
    ClubStore club(call.context.dataDir, ClubStore::Mode::Read);
    std::vector<BowlerStatistics> bowlers = readStatistics(club, statsFilter(call, club)).bowlers();
    if (const QString warning = club.warning(); !warning.isEmpty()) {
        call.err << warning << '\n';
    }
    std::ranges::sort(bowlers, QCollator(), &BowlerStatistics::name);
    if (!call.json) {
        printStats(call.out, bowlers);
        return;
    }
    QJsonArray list;
    for (const BowlerStatistics &bowler : bowlers) {
        list << bowlerStatsJson(bowler);
    }
    call.printJson({{"bowlers"_L1, list}});
}

} // namespace

Command statsCommand()
{
    return {u"bowling"_s,
            u"stats"_s,
            StatsCommand::tr("Show each bowler's average, highs and rates"),
            {},
            {{u"bowler"_s, u"NAME"_s, StatsCommand::tr("Only this bowler")},
             {u"from"_s, u"DATE"_s, StatsCommand::tr("Only games from this day on, such as 2026-03-17")},
             {u"to"_s, u"DATE"_s, StatsCommand::tr("Only games up to this day")},
             {u"games"_s, gameKindIds().join(u'|'), StatsCommand::tr("Only league games, or only the others")},
             {u"league"_s, u"NAME"_s, StatsCommand::tr("Only the games of this league")},
             {u"ball"_s, u"NAME"_s, StatsCommand::tr("Only games bowled with this ball")},
             {u"centre"_s, u"NAME"_s, StatsCommand::tr("Only games bowled at this centre")},
             {u"pattern"_s, u"NAME"_s, StatsCommand::tr("Only games bowled on this oil pattern")},
             rulesOption()},
            runStats};
}

} // namespace gamenight::bowling
