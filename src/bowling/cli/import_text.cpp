#include "bowling/cli/import_text.h"

#include "bowling/store/import/cross_table.h"
#include "bowling/store/import/headings.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

struct ImportText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ImportText)
};

/// Each on a line of its own. The rest are in the JSON.
template <typename Item, typename Describe>
QString listed(const std::vector<Item> &items, Describe describe, size_t most = 20)
{
    QString text;
    for (size_t index = 0; index < std::min(items.size(), most); ++index) {
        text += "\n  "_L1 + describe(items[index]);
    }
    if (items.size() > most) {
        text += "\n  "_L1 + ImportText::tr("And %Ln more.", nullptr, static_cast<int>(items.size() - most));
    }
    return text;
}

QString labelled(const QString &label, const QString &text)
{
    return ImportText::tr("%1: %2").arg(label, text);
}

QString listProblems(const ImportOutcome &outcome)
{
    return listed(outcome.problems, [&](const ImportProblem &problem) {
        return labelled(outcome.reading.place(problem.sheet, problem.line), problem.message);
    });
}

QString listColumns(const FileReading &reading, int sheet)
{
    const CellTable &table = reading.table(sheet);
    const Layout &layout = reading.layout(sheet);
    QString text = table.name().isEmpty() ? ImportText::tr("Columns:")
                                          : ImportText::tr("Columns of “%1”:").arg(quotable(table.name()));
    for (int column = 0; column < layout.size(); ++column) {
        const QString heading = quotable(wholeHeading(table, layout, column));
        text += "\n  "_L1 + labelled(heading.isEmpty() ? u"#%1"_s.arg(column + 1) : heading,
                                     u"%1 (%2)"_s.arg(layout.at(column).title(), describeBasis(layout.basis(column))));
    }
    return text;
}

QStringList labelsOf(const FileReading &reading, int sheet, const std::vector<int> &columns)
{
    QStringList labels;
    for (const int column : columns) {
        labels.append(columnLabel(reading.table(sheet), reading.layout(sheet).headerRow, column));
    }
    return labels;
}

QString askColumns(const FileReading &reading, const QString &fileName)
{
    const int sheet = reading.findChosen(&Layout::hasDoubts);
    const QStringList labels = labelsOf(reading, sheet, reading.layout(sheet).findAll(Basis::Doubt));
    return ImportText::tr(
               "Nothing was imported, because these columns of %1 may hold scores: %2. Say what each is, as in "
               "--column \"%3=score\" or --column \"%3=ignore\".")
               .arg(fileName, labels.join(", "_L1), labels.first()) +
           u'\n' + listColumns(reading, sheet);
}

QString askSheets(const FileReading &reading, const QString &fileName)
{
    QStringList names;
    for (const int sheet : reading.chosen()) {
        names.append(u"--sheet \"%1\""_s.arg(quotable(reading.table(sheet).name())));
    }
    return ImportText::tr("Several sheets of %1 hold scores, and they may not all be meant. Name those to import: %2")
        .arg(fileName, names.join(u' '));
}

QString askBowler(const FileReading &reading, const QString &fileName)
{
    const int sheet = reading.findChosen(std::not_fn(&Layout::hasBowlers));
    QString text =
        ImportText::tr("No column of %1 is known to name the bowlers. Name it with --column \"HEADING=bowler\", "
                       "or say whose games these are with --bowler NAME.")
            .arg(fileName);
    if (reading.chosen().size() > 1) {
        text += u' ' + ImportText::tr("If each sheet is named after its bowler, add --bowler-sheets.");
    }
    return text + u'\n' + listColumns(reading, sheet);
}

QString askBowlerColumns(const FileReading &reading, const QString &fileName)
{
    const int sheet = reading.findChosen([](const Layout &layout) { return layout.has(Column::Role::ScoreOfBowler); });
    return ImportText::tr("%1 seems to have a column for each bowler: %2. If these are all bowlers, add "
                          "--bowler-columns; if not, say what they are with --column \"HEADING=ROLE\".")
        .arg(fileName,
             labelsOf(reading, sheet, reading.layout(sheet).findAll(Column::Role::ScoreOfBowler)).join(", "_L1));
}

QString askDateOrder(const FileReading &reading)
{
    const DateDoubt doubt = reading.dateDoubt.value_or(DateDoubt());
    return labelled(
               reading.place(doubt.sheet, doubt.line),
               ImportText::tr("“%1” may be read in several ways, and the other dates do not tell which. Add one of:")
                   .arg(doubt.text)) +
           listed(doubt.orders, [&](DateOrder order) {
               return u"--dates %1 (%2)"_s.arg(dateOrderIds().at(static_cast<int>(order)),
                                               doubt.readings.in(order).toString(Qt::ISODate));
           });
}

QString askNames(const ImportOutcome &outcome)
{
    std::vector<NameDoubt> open = outcome.nameDoubts;
    std::erase_if(open, [](const NameDoubt &doubt) { return doubt.answer.has_value(); });
    return ImportText::tr(
               "Nothing was imported, because these names may or may not be one bowler's. Add --names same or "
               "--names different; where a name is like two bowlers', spell it as the one who is meant:") +
           listed(open,
                  [](const NameDoubt &doubt) { return (QStringList{doubt.written} + doubt.alike).join(" / "_L1); });
}

QString askChanges(const ImportOutcome &outcome)
{
    QString text =
        ImportText::tr("Nothing was imported, because the club may have these games already, in another form. "
                       "Add --changed correct, --changed keep or --changed add:");
    for (const QString &sentence : outcome.describeTwinLeagues()) {
        text += "\n  "_L1 + sentence;
    }
    return text + listed(outcome.changes, [&](const GameChange &change) {
               return labelled(outcome.reading.place(change.place.sheet, change.place.line), change.describe());
           });
}

} // namespace

QString importAccount(const ImportOutcome &outcome)
{
    constexpr size_t mostBowlers = 200;
    QStringList parts;
    for (const int sheet : outcome.reading.distinctLayouts()) {
        parts.append(listColumns(outcome.reading, sheet));
    }
    const auto describeBowler = [](const ImportedBowler &bowler) {
        return labelled(bowler.name.isEmpty() ? ImportOutcome::tr("Guest") : bowler.name,
                        ImportText::tr("%Ln game(s), %L1 pins", nullptr, bowler.games).arg(bowler.pins));
    };
    const auto describeAbsence = [&](const ImportedAbsence &absence) {
        return labelled(outcome.reading.place(absence.place.sheet, absence.place.line), absence.describe());
    };
    for (const auto &[title, lines] :
         {std::pair(ImportText::tr("In the file:"), listed(outcome.bowlers, describeBowler, mostBowlers)),
          std::pair(ImportText::tr("Absences:"), listed(outcome.absences, describeAbsence)),
          std::pair(ImportText::tr("Bad rows:"), listProblems(outcome))}) {
        if (!lines.isEmpty()) {
            parts.append(title + lines);
        }
    }
    return parts.join(u'\n');
}

QString explainObstacle(const ImportOutcome &outcome, const QString &fileName)
{
    using Obstacle = ImportOutcome::Obstacle;
    const FileReading &reading = outcome.reading;
    switch (outcome.obstacle) {
    case Obstacle::Encoding:
        return ImportText::tr(
                   "%1 is not Unicode text, and nothing in it names its encoding. Add --encoding with the one it "
                   "was saved in, such as windows-1252 in Western Europe and the Americas or windows-1250 in "
                   "Central Europe, or save it as “CSV UTF-8”.")
            .arg(fileName);
    case Obstacle::Sheets:
        return askSheets(reading, fileName);
    case Obstacle::Summary:
        return ImportText::tr("%1 is a season's summary: it has totals or averages, but not the games that made them. "
                              "Import the sheet that has each game's score.")
            .arg(fileName);
    case Obstacle::Columns:
        return askColumns(reading, fileName);
    case Obstacle::NoScores:
        return ImportText::tr(
                   "No column of %1 is known to hold scores or balls. Name it with --column \"HEADING=score\".")
                   .arg(fileName) +
               u'\n' + listColumns(reading, reading.findChosen(std::not_fn(&Layout::hasScores)));
    case Obstacle::Bowler:
        return askBowler(reading, fileName);
    case Obstacle::BowlerColumns:
        return askBowlerColumns(reading, fileName);
    case Obstacle::DateOrder:
        return askDateOrder(reading);
    case Obstacle::BadRows:
        return ImportText::tr("Nothing was imported. Mend these rows of %1, or add --skip-bad:").arg(fileName) +
               listProblems(outcome);
    case Obstacle::Names:
        return askNames(outcome);
    case Obstacle::Changes:
        return askChanges(outcome);
    case Obstacle::League:
        return outcome.leagueProblems.join(u'\n') + u'\n' +
               ImportText::tr("Nothing was imported. To import the scores alone, add --no-league.");
    case Obstacle::None:
        break;
    }
    return {};
}

} // namespace gamenight::bowling
