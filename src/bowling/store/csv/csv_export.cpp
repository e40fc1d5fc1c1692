#include "bowling/store/csv/csv_export.h"

#include "bowling/model/marks.h"
#include "bowling/store/backups.h"
#include "bowling/store/league/league_export.h"
#include "bowling/store/table/cells.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QDir>

#include <algorithm>

namespace gamenight::bowling {

namespace {

QString textCell(const QString &text)
{
    QString cell = guardFormula(text);
    // Every separator that an import might try is quoted, not only the one in use.
    if (std::any_of(cell.cbegin(), cell.cend(),
                    [](QChar letter) { return QStringView(u"\",;|\t\r\n").contains(letter); })) {
        return u'"' + cell.replace(u'"', "\"\""_L1) + u'"';
    }
    return cell;
}

/// A first ball that missed is written 0, since a leading dash would start a formula.
QString marksCell(QString marks)
{
    return marks.startsWith(u'-') ? marks.replace(0, 1, u'0') : marks;
}

QString countCell(int count)
{
    return count > 0 ? QString::number(count) : QString();
}

QString emptySeatCell(const Seat &seat)
{
    if (seat.isVacant()) {
        return u"vacant"_s;
    }
    return seat.absent ? u"absent"_s : QString();
}

} // namespace

CsvExport exportGames(ClubStore &club, const QLocale &locale)
{
    const QChar separator = locale.decimalPoint() == ","_L1 ? u';' : u',';
    CsvExport csv;
    const auto addRow = [&](const QStringList &cells) { csv.text += cells.join(separator).toUtf8() + "\r\n"; };
    addRow(u"bowler date game score frames rules league week team opponent entering_average pin_by_pin league_rules "
           "league_details"_s.split(u' '));

    club.db().snapshot([&] {
        const LeagueExport leagues(club);
        const auto addGame = [&](const GameRecord &game, const QString &score) {
            const BowlingGame played = club.readableBalls(game);
            const QString marks = toMarks(played);
            const LeagueCells cells = leagues.cellsOf(game);
            addRow({textCell(game.bowler), game.date.toString(Qt::ISODate), countCell(game.number), score,
                    marksCell(marks), rulesId(game.rules), textCell(cells.league), countCell(game.slot.week),
                    textCell(cells.team), textCell(cells.opponent),
                    cells.enteringAverage ? QString::number(*cells.enteringAverage) : QString(),
                    played.isEmpty() || game.balls == marks ? QString() : marksCell(game.balls), cells.rules,
                    cells.details});
        };
        club.forEachGame({}, [&](const GameRecord &game) {
            addGame(game, QString::number(game.score.value_or(0)));
            ++csv.games;
        });
        leagues.forEachEmptySeat([&](const GameRecord &game, const Seat &seat) { addGame(game, emptySeatCell(seat)); });
    });
    return csv;
}

ExportReport exportGamesToFile(const QString &dataDir, const OutputFile &file)
{
    ClubStore club(dataDir, ClubStore::Mode::Read);
    const CsvExport csv = exportGames(club);
    file.write("\xEF\xBB\xBF" + csv.text);
    return {QCoreApplication::translate("CsvExport", "%Ln game(s) exported to %1.", nullptr, csv.games)
                .arg(file.shownPath()),
            club.warning()};
}

} // namespace gamenight::bowling
