#include "bowling/cli/club_commands.h"

#include "bowling/model/names.h"
#include "bowling/store/csv/csv_export.h"
#include "bowling/store/csv/csv_import.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::bowling {

namespace {

struct ClubCommands
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ClubCommands)
};

/// The rest are in the JSON.
constexpr qsizetype mostLinesListed = 20;

ImportRequest requestFrom(const Invocation &call)
{
    ImportRequest request;
    if (call.has(u"dates"_s)) {
        request.dateOrder = static_cast<DateOrder>(call.choice(u"dates"_s, {u"dmy"_s, u"mdy"_s}));
    }
    if (call.has(u"changed"_s)) {
        request.onChange = static_cast<OnChange>(call.choice(u"changed"_s, {u"correct"_s, u"keep"_s, u"add"_s}));
    }
    request.bowler = call.value(u"bowler"_s);
    request.skipBad = call.has(u"skip-bad"_s);
    request.league = tidyName(call.value(u"league"_s));
    request.handicap = call.value(u"handicap"_s);
    if (request.league.isEmpty() && (call.has(u"league"_s) || call.has(u"handicap"_s))) {
        throw UsageError(ClubCommands::tr("Give the league's name with --league."));
    }
    return request;
}

QJsonObject outcomeJson(const ImportOutcome &outcome)
{
    QJsonArray problems;
    for (const ImportProblem &problem : outcome.problems) {
        problems.append(QJsonObject{{u"line"_s, problem.line}, {u"message"_s, problem.message}});
    }
    QJsonArray changes;
    for (const ScoreChange &change : outcome.changes) {
        changes.append(QJsonObject{
            {u"line"_s, change.line},
            {u"bowler"_s, change.bowler},
            {u"date"_s, change.date.isValid() ? QJsonValue(change.date.toString(Qt::ISODate)) : QJsonValue()},
            {u"before"_s, change.before},
            {u"after"_s, change.after ? QJsonValue(*change.after) : QJsonValue()}});
    }
    const bool done = outcome.obstacle == ImportOutcome::Obstacle::None;
    return {{u"imported"_s, done ? outcome.imported : 0},
            {u"duplicates"_s, outcome.duplicates},
            {u"corrected"_s, done ? outcome.corrected : 0},
            {u"changes"_s, changes},
            {u"problems"_s, problems}};
}

template <typename Note, typename Describe>
QString listByLine(const std::vector<Note> &notes, Describe describe)
{
    QString text;
    for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(notes), mostLinesListed); ++index) {
        const Note &note = notes[static_cast<size_t>(index)];
        text += u'\n' + ClubCommands::tr("Line %1: %2").arg(QString::number(note.line), std::invoke(describe, note));
    }
    if (std::ssize(notes) > mostLinesListed) {
        text +=
            u'\n' + ClubCommands::tr("And %Ln more.", nullptr, static_cast<int>(std::ssize(notes) - mostLinesListed));
    }
    return text;
}

QString explainObstacle(const ImportOutcome &outcome, const QString &fileName)
{
    const DateDoubt doubt = outcome.dateDoubt.value_or(DateDoubt());
    switch (outcome.obstacle) {
    case ImportOutcome::Obstacle::NoScores:
        return ClubCommands::tr("No column of %1 holds scores or balls. Name one “Score”, or choose the columns in the "
                                "window's import.")
            .arg(fileName);
    case ImportOutcome::Obstacle::DateOrder:
        return ClubCommands::tr("Line %1: “%2” may be %3 or %4, and the other dates do not tell which. Add --dates dmy "
                                "or --dates mdy.")
            .arg(QString::number(doubt.line), doubt.text, doubt.readings.dayFirst.toString(Qt::ISODate),
                 doubt.readings.monthFirst.toString(Qt::ISODate));
    case ImportOutcome::Obstacle::BadRows:
        return ClubCommands::tr("Nothing was imported. Mend these rows of %1, or add --skip-bad:").arg(fileName) +
               listByLine(outcome.problems, &ImportProblem::message);
    case ImportOutcome::Obstacle::Changes:
        return ClubCommands::tr("Nothing was imported, because these games have changed since they were stored. Add "
                                "--changed correct, --changed keep or --changed add:") +
               listByLine(outcome.changes, &ScoreChange::describe);
    case ImportOutcome::Obstacle::None:
        break;
    }
    return {};
}

void runImportCommand(const Invocation &call)
{
    ImportRequest request = requestFrom(call);
    const ScoreFile file = ScoreFile::load(call.arguments.first());
    request.layout = file.guessed;
    if (request.layout.hasScores() && !request.layout.hasBowlers() && !call.has(u"bowler"_s)) {
        throw Error(ClubCommands::tr("No column of %1 names the bowlers. Name one “Bowler”, or say whose games these "
                                     "are with --bowler NAME.")
                        .arg(file.name));
    }
    if (const QStringList names = file.bowlerHeadings(); !names.isEmpty() && !call.has(u"bowler-columns"_s)) {
        throw Error(ClubCommands::tr("%1 seems to have a column for each bowler: %2. If these are all bowlers, add "
                                     "--bowler-columns; if not, choose the columns in the window's import.")
                        .arg(file.name, names.join(", "_L1)));
    }
    const bool dryRun = call.has(u"dry-run"_s);
    const ImportOutcome outcome = dryRun ? rehearseImport(call.context.dataDir, file, request)
                                         : importIntoClub(call.context.dataDir, file, request);
    if (call.json) {
        call.printJson(outcomeJson(outcome));
    }
    if (outcome.obstacle != ImportOutcome::Obstacle::None) {
        throw Error(explainObstacle(outcome, file.name));
    }
    if (!call.json) {
        if (dryRun) {
            call.out << ClubCommands::tr("Dry run: nothing was stored. A real import would give:") << '\n';
        }
        call.out << outcome.describe() << listByLine(outcome.problems, &ImportProblem::message) << '\n';
    }
}

void runExportCommand(const Invocation &call)
{
    QString warning;
    if (call.arguments.isEmpty()) {
        ClubStore club(call.context.dataDir, ClubStore::Mode::Read);
        call.out << QString::fromUtf8(exportGames(club).text);
        warning = club.warning();
    } else {
        const ExportReport report = exportGamesToFile(call.context.dataDir, call.output(call.arguments.first()));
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
    return {u"bowling"_s,
            u"import"_s,
            ClubCommands::tr("Add the games of a CSV file to the club"),
            {u"FILE"_s},
            {{u"dates"_s, u"dmy|mdy"_s, ClubCommands::tr("Whether the day or the month comes first")},
             {u"skip-bad"_s, {}, ClubCommands::tr("Import the good rows even if some are bad")},
             {u"changed"_s, u"correct|keep|add"_s,
              ClubCommands::tr(
                  "For a score that has changed: take the file's, keep the club's, or add it as another game")},
             {u"bowler"_s, u"NAME"_s, ClubCommands::tr("Whose games these are, for a file without names")},
             {u"bowler-columns"_s, {}, ClubCommands::tr("The file has a column of scores for each bowler")},
             {u"league"_s, u"NAME"_s,
              ClubCommands::tr("Make or extend this league from the week, team and opponent columns")},
             {u"handicap"_s, u"PERCENT:BASE"_s, ClubCommands::tr("The league's handicap, such as 90:220")},
             {u"dry-run"_s, {}, ClubCommands::tr("Say what would happen, and store nothing")}},
            runImportCommand};
}

Command exportCommand()
{
    return {u"bowling"_s,  u"export"_s,     ClubCommands::tr("Write every finished game as CSV"),
            {u"[FILE]"_s}, {forceOption()}, runExportCommand};
}

} // namespace gamenight::bowling
