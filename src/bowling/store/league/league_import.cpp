#include "bowling/store/league/league_import.h"

#include "bowling/model/names.h"
#include "bowling/store/league/league_filler.h"
#include "bowling/store/league/league_games.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/league/schedule_import.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::bowling {

namespace {

void setHandicap(LeagueRules &rules, const QString &text)
{
    static const QRegularExpression form(u"^\\s*([0-9]{1,3})\\s*%?\\s*:\\s*([0-9]{1,3})\\s*$"_s);
    const QRegularExpressionMatch found = form.match(text);
    rules.handicapPercent = found.captured(1).toInt();
    rules.handicapBase = found.captured(2).toInt();
    if (!found.hasMatch() || rules.handicapPercent > wholePercent || rules.handicapBase > perfectScore) {
        throw Error(QCoreApplication::translate(
                        "LeagueImport",
                        "“%1” is not a handicap. Give a percentage up to 100 and a base up to 300, as in 90:220.")
                        .arg(text));
    }
}

void applyChoices(const LeagueChoices &choices, LeaguePlan &plan)
{
    const LeagueRules before = plan.rules;
    applyRulesText(choices.rulesWords, plan);
    if (!choices.handicap.isEmpty()) {
        setHandicap(plan.rules, choices.handicap);
    }
    plan.changeRules(std::exchange(plan.rules, before), 1);
}

} // namespace

void checkLeagueChoices(const LeagueChoices &choices)
{
    LeaguePlan plan;
    applyChoices(choices, plan);
}

LeagueRules rulesOfImport(const std::vector<ImportedGame> &games)
{
    const LeagueFile file(games, tidyName);
    LeaguePlan plan;
    file.shape(plan);
    file.applyExportedRules(plan);
    return plan.rules;
}

void importLeague(ClubStore &club, const QString &name, const LeagueChoices &choices,
                  const std::vector<ImportedGame> &games)
{
    LeagueStore store(club);
    LeagueFile file(games, [&club](const QString &written) { return club.spelling(written); });
    const RecordId known = store.find(name);
    League before = known != 0 ? store.load(known) : League();
    LeaguePlan plan = known != 0 ? LeaguePlan::of(before) : LeaguePlan();
    if (known == 0) {
        plan.name = tidyName(name);
        file.shape(plan);
        file.applyExportedRules(plan);
        plan.rules = choices.rules.value_or(plan.rules);
    }
    applyChoices(choices, plan);
    file.extend(plan);

    QSet<RecordId> storedGames;
    League after = editedLeague(before, [&](League &league) {
        plan.applyTo(league);
        importMatches(league, file);
        if (known == 0) {
            scheduleUnlistedWeeks(league, file);
        }
        storedGames = fillLeague(club, league, file);
    });
    if (known == 0) {
        after.id = store.add(after);
        // Its definition is stored, and its games are all that is left to save.
        before = after;
        for (const SeatId &at : after.allSeats()) {
            before.seat(at).gameId = 0;
        }
    }
    store.save(before, after, storedGames);
}

} // namespace gamenight::bowling
