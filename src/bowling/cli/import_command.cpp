#include "bowling/cli/import_command.h"

#include "bowling/cli/command_parts.h"
#include "bowling/cli/import_text.h"
#include "bowling/store/import/importer.h"
#include "bowling/store/import/league_delivery.h"
#include "common/model/strings.h"
#include "common/model/text_encoding.h"

#include <QJsonArray>

namespace gamenight::bowling {

namespace {

struct ImportCommand
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ImportCommand)
};

ColumnAnswer columnAnswerFrom(const QString &text)
{
    const qsizetype sign = text.lastIndexOf(u'=');
    const std::optional<Column> meaning = sign > 0 ? Column::fromText(text.sliced(sign + 1)) : std::nullopt;
    if (!meaning) {
        throw Error(ImportCommand::tr("--column takes a heading, “=” and one of these roles, not “%1”: %2.")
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
    request.league =
        leagueOption(call, call.has(u"league"_s) || call.has(u"handicap"_s) || call.has(u"league-rules"_s));
    request.leagueChoices = {.handicap = call.value(u"handicap"_s), .rulesWords = call.value(u"league-rules"_s)};
    request.league = request.withoutLeague ? QString() : request.league;
    return request;
}

void sayIfDryRun(const Invocation &call)
{
    if (call.has(u"dry-run"_s)) {
        call.out << ImportCommand::tr("Dry run: nothing was stored. A real import would give:") << '\n';
    }
}

void importLeagueByCommand(const Invocation &call, const LeagueDelivery &file, const ImportRequest &request)
{
    if (call.has(u"handicap"_s) || call.has(u"league-rules"_s) || request.withoutLeague ||
        request.onChange == OnChange::Add) {
        throw UsageError(
            ImportCommand::tr("A league's own file takes only --league, --changed correct or keep, and --dry-run."));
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
            ImportCommand::tr("Add --changed correct to follow the file, or --changed keep to keep the club's."));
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

} // namespace

Command importCommand()
{
    return {u"bowling"_s,
            u"import"_s,
            ImportCommand::tr("Add the games of a workbook, a CSV file or a league's file to the club"),
            {u"FILE"_s},
            {{u"column"_s, u"HEADING=ROLE"_s,
              ImportCommand::tr("What a column is: bowler, score, handicap, date, ignore…")},
             {u"sheet"_s, u"NAME"_s, ImportCommand::tr("A sheet of the workbook to import")},
             {u"encoding"_s, u"NAME"_s,
              ImportCommand::tr("The encoding of text that is not Unicode, such as windows-1252")},
             {u"dates"_s, dateOrderIds().join(u'|'),
              ImportCommand::tr("Whether the day, the month or the year comes first")},
             {u"names"_s, u"same|different"_s, ImportCommand::tr("Whether names that nearly match are one bowler")},
             {u"skip-bad"_s, {}, ImportCommand::tr("Import the good rows even if some are bad")},
             {u"changed"_s, u"correct|keep|add"_s,
              ImportCommand::tr(
                  "For a game that has changed: take the file's, keep the club's, or add it as another game")},
             {u"restore-deleted"_s, {}, ImportCommand::tr("Bring back the file's games that were deleted in the club")},
             {u"bowler"_s, u"NAME"_s, ImportCommand::tr("Whose games these are, for a file without names")},
             {u"bowler-columns"_s, {}, ImportCommand::tr("The file has a column of scores for each bowler")},
             {u"bowler-sheets"_s, {}, ImportCommand::tr("The workbook has a sheet for each bowler")},
             {u"league"_s, u"NAME"_s,
              ImportCommand::tr("Make or extend this league from the week, team and opponent columns")},
             {u"handicap"_s, u"PERCENT:BASE"_s, ImportCommand::tr("The league's handicap, such as 90:220")},
             {u"league-rules"_s, u"WORDS"_s,
              ImportCommand::tr("The league's rules, such as \"handicap_max=80 min_lineup=2\"")},
             {u"no-league"_s, {}, ImportCommand::tr("Import the scores alone, as practice games")},
             {u"dry-run"_s, {}, ImportCommand::tr("Say what would happen, and store nothing")}},
            runImportCommand};
}

} // namespace gamenight::bowling
