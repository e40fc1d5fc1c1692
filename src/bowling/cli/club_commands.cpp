#include "bowling/cli/club_commands.h"

#include "bowling/cli/import_text.h"
#include "bowling/model/names.h"
#include "bowling/store/import/game_export.h"
#include "bowling/store/import/importer.h"
#include "bowling/store/import/league_delivery.h"
#include "common/model/strings.h"
#include "common/model/text_encoding.h"

#include <QJsonArray>

namespace gamenight::bowling {

namespace {

struct ClubCommands
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ClubCommands)
};

ColumnAnswer columnAnswerFrom(const QString &text)
{
    const qsizetype sign = text.lastIndexOf(u'=');
    const std::optional<Column> meaning = sign > 0 ? Column::fromText(text.sliced(sign + 1)) : std::nullopt;
    if (!meaning) {
        throw Error(ClubCommands::tr("--column takes a heading, “=” and one of these roles, not “%1”: %2.")
                        .arg(text, Column::roleIds().join(", "_L1)));
    }
    return {text.first(sign).trimmed(), *meaning};
}

ImportRequest requestFrom(const Invocation &call)
{
    ImportRequest request{.encoding = call.value(u"encoding"_s)};
    if (call.has(u"encoding"_s)) {
        // A mistyped name is refused even for a file that turns out not to need it.
        std::ignore = decodeText({}, request.encoding);
    }
    if (call.has(u"sheet"_s)) {
        request.sheets = call.values(u"sheet"_s);
    }
    for (const QString &text : call.values(u"column"_s)) {
        request.columns.push_back(columnAnswerFrom(text));
    }
    if (call.has(u"dates"_s)) {
        request.dateOrder = static_cast<DateOrder>(call.choice(u"dates"_s, dateOrderIds()));
    }
    if (call.has(u"names"_s)) {
        request.sameNames = call.choice(u"names"_s, {u"same"_s, u"different"_s}) == 0;
    }
    if (call.has(u"changed"_s)) {
        request.onChange = static_cast<OnChange>(call.choice(u"changed"_s, {u"correct"_s, u"keep"_s, u"add"_s}));
    }
    if (call.has(u"bowler"_s)) {
        request.bowler = call.value(u"bowler"_s);
    }
    if (call.has(u"bowler-sheets"_s)) {
        request.bowlerSheets = true;
    }
    request.bowlerColumns = call.has(u"bowler-columns"_s);
    request.skipBad = call.has(u"skip-bad"_s);
    request.restoreDeleted = call.has(u"restore-deleted"_s);
    request.withoutLeague = call.has(u"no-league"_s);
    request.league = tidyName(call.value(u"league"_s));
    request.leagueChoices = {.handicap = call.value(u"handicap"_s), .rulesWords = call.value(u"league-rules"_s)};
    if (request.league.isEmpty() && (call.has(u"league"_s) || call.has(u"handicap"_s) || call.has(u"league-rules"_s))) {
        throw UsageError(ClubCommands::tr("Give the league's name with --league."));
    }
    request.league = request.withoutLeague ? QString() : request.league;
    return request;
}

void sayIfDryRun(const Invocation &call)
{
    if (call.has(u"dry-run"_s)) {
        call.out << ClubCommands::tr("Dry run: nothing was stored. A real import would give:") << '\n';
    }
}

void importLeagueByCommand(const Invocation &call, const LeagueDelivery &file, const ImportRequest &request)
{
    if (call.has(u"handicap"_s) || call.has(u"league-rules"_s) || request.withoutLeague ||
        request.onChange == OnChange::Add) {
        throw UsageError(
            ClubCommands::tr("A league's own file takes only --league, --changed correct or keep, and --dry-run."));
    }
    HandOverChoices choices{.name = request.league};
    if (request.onChange) {
        choices.fileWins = request.onChange == OnChange::Correct;
    }
    const HandOverOutcome outcome =
        call.has(u"dry-run"_s) ? file.rehearse(call.context.dataDir, choices) : file.takeIn(call.context, choices);
    const bool asks = outcome.conflicts > 0 && !choices.fileWins;
    if (call.json) {
        call.printJson({{u"league"_s, outcome.league},
                        {u"imported"_s, asks ? 0 : outcome.added},
                        {u"duplicates"_s, outcome.duplicates},
                        {u"corrected"_s, asks ? 0 : outcome.corrected},
                        {u"conflicts"_s, outcome.conflicts},
                        {u"columns"_s, QJsonArray()},
                        {u"changes"_s, QJsonArray()},
                        {u"problems"_s, QJsonArray()}});
    }
    if (asks) {
        throw Error(
            LeagueDelivery::describeConflicts(outcome) + u' ' +
            ClubCommands::tr("Add --changed correct to follow the file, or --changed keep to keep the club's."));
    }
    if (!call.json) {
        sayIfDryRun(call);
        call.out << LeagueDelivery::describe(outcome) << '\n';
    }
}

void runImportCommand(const Invocation &call)
{
    const ImportRequest request = requestFrom(call);
    const auto loaded = loadImportedFile(call.arguments.first());
    if (const auto *league = std::get_if<LeagueDelivery>(&loaded)) {
        importLeagueByCommand(call, *league, request);
        return;
    }
    const auto &file = std::get<ScoreFile>(loaded);
    ImportOutcome outcome;
    if (call.has(u"dry-run"_s)) {
        rehearseOnClub(call.context.dataDir, [&](ClubStore &club) { outcome = runImport(club, file, request); });
    } else {
        outcome = importIntoClub(call.context, file, request);
    }
    if (call.json) {
        call.printJson(importJson(outcome));
    }
    if (outcome.obstacle != ImportOutcome::Obstacle::None) {
        throw Error(explainObstacle(outcome, file.name));
    }
    if (!call.json) {
        sayIfDryRun(call);
        call.out << outcome.describe() << '\n' << importAccount(outcome) << '\n';
    }
    for (const QString &problem : outcome.leagueProblems) {
        call.err << problem << ' ' << ImportOutcome::tr("Its scores come in as plain games.") << '\n';
    }
}

void runExportCommand(const Invocation &call)
{
    const ExportChoice choice{.league = tidyName(call.value(u"league"_s))};
    if (choice.league.isEmpty() && call.has(u"league"_s)) {
        throw UsageError(ClubCommands::tr("Give the league's name with --league."));
    }
    QString warning;
    if (call.arguments.isEmpty()) {
        ClubStore club(call.context.dataDir, ClubStore::Mode::Read);
        call.out << QString::fromUtf8(exportCsv(club, QLocale(), choice).bytes);
        warning = club.warning();
    } else {
        const ExportReport report =
            exportToFile(call.context.dataDir, call.output(call.arguments.first()), QLocale(), choice);
        call.out << report.summary << '\n';
        warning = report.warning;
    }
    if (!warning.isEmpty()) {
        call.err << warning << '\n';
    }
}

} // namespace

Command importCommand()
{
    return {
        u"bowling"_s,
        u"import"_s,
        ClubCommands::tr("Add the games of a workbook, a CSV file or a league's file to the club"),
        {u"FILE"_s},
        {{u"column"_s, u"HEADING=ROLE"_s, ClubCommands::tr("What a column is: bowler, score, handicap, date, ignore…")},
         {u"sheet"_s, u"NAME"_s, ClubCommands::tr("A sheet of the workbook to import")},
         {u"encoding"_s, u"NAME"_s, ClubCommands::tr("The encoding of text that is not Unicode, such as windows-1252")},
         {u"dates"_s, dateOrderIds().join(u'|'),
          ClubCommands::tr("Whether the day, the month or the year comes first")},
         {u"names"_s, u"same|different"_s, ClubCommands::tr("Whether names that nearly match are one bowler")},
         {u"skip-bad"_s, {}, ClubCommands::tr("Import the good rows even if some are bad")},
         {u"changed"_s, u"correct|keep|add"_s,
          ClubCommands::tr("For a game that has changed: take the file's, keep the club's, or add it as another game")},
         {u"restore-deleted"_s, {}, ClubCommands::tr("Bring back the file's games that were deleted in the club")},
         {u"bowler"_s, u"NAME"_s, ClubCommands::tr("Whose games these are, for a file without names")},
         {u"bowler-columns"_s, {}, ClubCommands::tr("The file has a column of scores for each bowler")},
         {u"bowler-sheets"_s, {}, ClubCommands::tr("The workbook has a sheet for each bowler")},
         {u"league"_s, u"NAME"_s,
          ClubCommands::tr("Make or extend this league from the week, team and opponent columns")},
         {u"handicap"_s, u"PERCENT:BASE"_s, ClubCommands::tr("The league's handicap, such as 90:220")},
         {u"league-rules"_s, u"WORDS"_s,
          ClubCommands::tr("The league's rules, such as \"handicap_max=80 min_lineup=2\"")},
         {u"no-league"_s, {}, ClubCommands::tr("Import the scores alone, as practice games")},
         {u"dry-run"_s, {}, ClubCommands::tr("Say what would happen, and store nothing")}},
        runImportCommand};
}

Command exportCommand()
{
    return {u"bowling"_s,
            u"export"_s,
            ClubCommands::tr("Write every finished game as CSV or a workbook (.xlsx), or a whole league (.json)"),
            {u"[FILE]"_s},
            {{u"league"_s, u"NAME"_s, ClubCommands::tr("Only this league")}, forceOption()},
            runExportCommand};
}

} // namespace gamenight::bowling
