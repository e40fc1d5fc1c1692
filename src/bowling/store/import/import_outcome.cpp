#include "bowling/store/import/import_outcome.h"

#include "bowling/model/date_text.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QLocale>
#include <QSet>

namespace gamenight::bowling {

namespace {

QString whoBowled(const QString &bowler)
{
    return bowler.isEmpty() ? ImportOutcome::tr("Guest") : quotable(bowler);
}

QString whenBowled(QDate date)
{
    return date.isValid() ? dateText(date) : ImportOutcome::tr("undated");
}

void addIfAny(QStringList &sentences, qsizetype count, const QString &sentence)
{
    if (count > 0) {
        sentences.append(sentence);
    }
}

} // namespace

QString GameChange::describe() const
{
    const QString who = whoBowled(bowler);
    const QString when = whenBowled(date);
    const QString score = QString::number(before);
    if (kind == GameMatch::Kind::OtherName) {
        return ImportOutcome::tr("%1, %2: the game of %3 was stored for %4.")
            .arg(who, when, score, whoBowled(formerBowler));
    }
    if (kind == GameMatch::Kind::OtherDate) {
        return ImportOutcome::tr("%1, %2: the game of %3 was stored as %4.")
            .arg(who, when, score, whenBowled(formerDate));
    }
    if (kind == GameMatch::Kind::Alike) {
        return ImportOutcome::tr("%1: the undated %2 may be the one that the club has, or another game.")
            .arg(who, score);
    }
    if (!after) {
        return ImportOutcome::tr("%1, %2: %3 is now an absence.").arg(who, when, score);
    }
    if (before == after) {
        return ImportOutcome::tr("%1, %2: the game of %3 has other balls.").arg(who, when, score);
    }
    return ImportOutcome::tr("%1, %2: %3 is now %4.").arg(who, when, score, QString::number(*after));
}

QString ImportedAbsence::describe() const
{
    if (bowler.isEmpty()) {
        return ImportOutcome::tr("A vacant or blind score, which is nobody's game.");
    }
    return date.isValid() ? ImportOutcome::tr("%1 was absent on %2.").arg(quotable(bowler), whenBowled(date))
                          : ImportOutcome::tr("%1 was absent.").arg(quotable(bowler));
}

int ImportOutcome::badRows() const
{
    QSet<std::pair<int, int>> rows;
    for (const ImportProblem &problem : problems) {
        rows.insert({problem.sheet, problem.line});
    }
    return static_cast<int>(rows.size());
}

QStringList ImportOutcome::describeTwinLeagues() const
{
    QStringList sentences;
    for (const auto &[named, twin] : twinLeagues.asKeyValueRange()) {
        sentences.append(
            tr("The games of “%1” already count in the league “%2”.").arg(quotable(named), quotable(twin)));
    }
    return sentences;
}

QStringList ImportOutcome::cautions() const
{
    QStringList sentences;
    addIfAny(sentences, undated, tr("%Ln game(s) without a date.", nullptr, undated));
    addIfAny(sentences, ofGuests, tr("%Ln game(s) without a name.", nullptr, ofGuests));
    addIfAny(sentences, ofZero, tr("%Ln game(s) with a score of 0.", nullptr, ofZero));
    if (repeatsDates) {
        sentences.append(tr("An empty date repeats the one above."));
    }
    if (const auto &doubt = reading.dateDoubt; doubt && reading.dateOrder && followsKeptDateOrder) {
        sentences.append(tr("As you said last time, “%1” is %2.")
                             .arg(doubt->text, whenBowled(doubt->readings.in(*reading.dateOrder))));
    }
    if (passesOverHandicaps) {
        sentences.append(tr("The file’s handicaps are not kept: the league works them out by its own rules."));
    }
    return sentences;
}

QStringList ImportOutcome::passedOver() const
{
    const auto count = [](const auto &list) { return static_cast<int>(list.size()); };
    QStringList sentences;
    addIfAny(sentences, duplicates, tr("%Ln game(s) already in the club.", nullptr, duplicates));
    addIfAny(sentences, restoresDeleted ? 0 : deleted,
             tr("%Ln game(s) left out, having been deleted in the club.", nullptr, deleted));
    addIfAny(sentences, count(absences), tr("%Ln absence(s).", nullptr, count(absences)));
    addIfAny(sentences, count(figureRows), tr("%Ln row(s) of totals passed over.", nullptr, count(figureRows)));
    QStringList sheets;
    for (int index = 0; index < count(reading.sheets); ++index) {
        const SheetReading &sheet = reading.sheets[static_cast<size_t>(index)];
        if (sheet.isCandidate && !sheet.isChosen) {
            sheets.append(quotable(reading.table(index).name()));
        }
    }
    addIfAny(sentences, sheets.size(), tr("Sheets left out: %1.").arg(sheets.join(", "_L1)));
    return sentences;
}

QString ImportOutcome::describe() const
{
    QStringList sentences{tr("%Ln game(s) imported.", nullptr, imported)};
    sentences += cautions();
    addIfAny(sentences, corrected, tr("%Ln game(s) corrected.", nullptr, corrected));
    sentences += passedOver();
    addIfAny(sentences, badRows(), tr("%Ln bad row(s) skipped.", nullptr, badRows()));
    return sentences.join(u' ');
}

} // namespace gamenight::bowling
