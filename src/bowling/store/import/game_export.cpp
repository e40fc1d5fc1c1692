#include "bowling/store/import/game_export.h"

#include "bowling/model/marks.h"
#include "bowling/store/league/hand_over.h"
#include "bowling/store/league/league_export.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/delimited_text.h"
#include "bowling/store/table/workbook_writer.h"
#include "common/model/file_kind.h"
#include "common/model/strings.h"

#include <QFileInfo>

namespace gamenight::bowling {

namespace {

struct GameExport
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::GameExport)
};

QStringList exportHeadings()
{
    return u"bowler date game score frames rules league week team opponent entering_average pin_by_pin league_rules "
           "league_details ball centre pattern note"_s.split(u' ');
}

/// A first ball that missed is written 0, since a leading dash would start a formula.
QString marksCell(QString marks)
{
    return marks.startsWith(u'-') ? marks.replace(0, 1, u'0') : marks;
}

QVariant countCell(int count)
{
    return count > 0 ? QVariant(count) : QVariant();
}

QVariant emptySeatCell(const Seat &seat)
{
    if (seat.isVacant()) {
        return u"vacant"_s;
    }
    return seat.absent ? u"absent"_s : QString();
}

/// Zero for no name.
RecordId leagueToExport(ClubStore &club, const QString &name)
{
    const RecordId id = name.isEmpty() ? 0 : LeagueStore(club).find(name);
    if (id == 0 && !name.isEmpty()) {
        throw Error(GameExport::tr("The club has no league “%1”.").arg(quotable(name)));
    }
    return id;
}

/// Returns the number of games.
int forEachExportedRow(ClubStore &club, const ExportChoice &choice,
                       const std::function<void(const QVariantList &)> &add)
{
    RecordId league = 0;
    std::optional<LeagueExport> leagues;
    std::vector<GameRecord> games;
    club.db().snapshot([&] {
        league = leagueToExport(club, choice.league);
        leagues.emplace(club);
        games = choice.search ? searchGames(club, *choice.search).games : club.games({.league = league});
    });
    std::erase_if(games, [](const GameRecord &game) { return !game.score; });
    const auto addRow = [&](const GameRecord &game, const QVariant &score) {
        const BowlingGame played = club.readableBalls(game);
        const QString marks = toMarks(played);
        const LeagueCells cells = leagues->cellsOf(game);
        add({game.bowler, game.date, countCell(game.number), score, marksCell(marks), rulesId(game.rules), cells.league,
             countCell(game.slot.week), cells.team, cells.opponent,
             cells.enteringAverage ? QVariant(*cells.enteringAverage) : QVariant(),
             played.isEmpty() || game.balls == marks ? QString() : marksCell(game.balls), cells.rules, cells.details,
             game.details.ball, game.details.centre, game.details.pattern, game.details.note});
    };
    for (const GameRecord &game : games) {
        addRow(game, game.score.value_or(0));
    }
    if (!choice.search) {
        leagues->forEachEmptySeat([&](const GameRecord &game, const Seat &seat) {
            if (league == 0 || game.slot.league == league) {
                addRow(game, emptySeatCell(seat));
            }
        });
    }
    return static_cast<int>(games.size());
}

} // namespace

ExportedGames exportCsv(ClubStore &club, const QLocale &locale, const ExportChoice &choice)
{
    const QChar separator = locale.decimalPoint() == ","_L1 ? u';' : u',';
    ExportedGames csv{exportHeadings().join(separator).toUtf8() + "\r\n"};
    csv.games = forEachExportedRow(
        club, choice, [&](const QVariantList &row) { csv.bytes += delimitedRow(row, separator).toUtf8(); });
    return csv;
}

ExportedGames exportWorkbook(ClubStore &club, const ExportChoice &choice)
{
    WorkbookWriter workbook;
    workbook.addSheet(GameExport::tr("Games"), exportHeadings());
    const int games = forEachExportedRow(club, choice, [&](const QVariantList &row) { workbook.addRow(row); });
    return {workbook.finish(), games};
}

ExportReport exportToFile(const QString &dataDir, const OutputFile &file, const QLocale &locale,
                          const ExportChoice &choice)
{
    const QString ending = QFileInfo(file.path()).suffix().toLower();
    if (ending == "xls"_L1 || ending == "ods"_L1) {
        throw Error(GameExport::tr("Game Night writes workbooks as .xlsx, which every spreadsheet program opens."));
    }
    ClubStore club(dataDir, ClubStore::Mode::Read);
    if (ending == "json"_L1 || u'.' + ending == fileEnding(FileKind::League)) {
        if (choice.league.isEmpty()) {
            throw Error(GameExport::tr("Such a file holds one league. Name it with --league."));
        }
        file.write(leagueToFile(club, leagueToExport(club, choice.league)));
        return {GameExport::tr("The league is exported to %1.").arg(file.shownPath())};
    }
    const ExportedGames exported = ending == "xlsx"_L1 ? exportWorkbook(club, choice) : exportCsv(club, locale, choice);
    file.write(ending == "xlsx"_L1 ? exported.bytes : QByteArray("\xEF\xBB\xBF" + exported.bytes));
    QString summary = GameExport::tr("%Ln game(s) exported to %1.", nullptr, exported.games).arg(file.shownPath());
    if (!LeagueStore(club).leagues().isEmpty()) {
        summary +=
            u'\n' + GameExport::tr("A spreadsheet holds a league's games and rules. To keep all the rest too, hand "
                                   "the league over as a %1 file.")
                        .arg(fileEnding(FileKind::League));
    }
    return {summary, club.warning()};
}

} // namespace gamenight::bowling
