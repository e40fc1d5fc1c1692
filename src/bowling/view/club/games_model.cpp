#include "bowling/view/club/games_model.h"

#include "bowling/model/date_text.h"
#include "bowling/model/marks.h"
#include "common/model/strings.h"
#include "common/view/chip.h"
#include "common/view/data_table.h"

#include <QFont>

namespace gamenight::bowling {

namespace {

QString framesText(const GameRecord &game)
{
    try {
        return toMarks(parseMarks(game.balls, game.rules));
    } catch (const Error &) {
        // Shown as stored, for the user to correct.
        return game.balls;
    }
}

/// Whether the cell holds a word of ours in the place of what the game lacks.
bool standsInForNothing(const GameRecord &game, int column)
{
    return (column == GamesModel::DateColumn && !game.date.isValid()) ||
           (column == GamesModel::BowlerColumn && game.bowler.isEmpty()) ||
           (column == GamesModel::ScoreColumn && !game.score);
}

} // namespace

void GamesModel::setFound(FoundGames found)
{
    beginResetModel();
    m_found = std::move(found);
    endResetModel();
}

int GamesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_found.games.size());
}

int GamesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant GamesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const GameRecord &shown = game(index.row());
    const int column = index.column();
    const bool standIn = standsInForNothing(shown, column);
    if (role == Qt::DisplayRole) {
        return text(shown, column);
    }
    if (role == ToneRole && (standIn || (column == KindColumn && shown.slot.league == 0))) {
        return static_cast<int>(Tone::Muted);
    }
    if (role == SortKeyRole && (column == NumberColumn || column == ScoreColumn)) {
        return column == NumberColumn ? shown.number : shown.score.value_or(-1);
    }
    if (role == Qt::FontRole && column == ScoreColumn && !standIn) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

QString GamesModel::text(const GameRecord &game, int column) const
{
    switch (column) {
    case DateColumn:
        return game.date.isValid() ? dateText(game.date) : tr("Undated");
    case BowlerColumn:
        return game.bowler.isEmpty() ? tr("Guest") : game.bowler;
    case NumberColumn:
        return game.number > 0 ? QString::number(game.number) : QString();
    case ScoreColumn:
        return game.score ? QString::number(*game.score) : tr("Unfinished");
    case FramesColumn:
        return framesText(game);
    default:
        return kindText(game);
    }
}

QString GamesModel::kindText(const GameRecord &game) const
{
    //: A league's name and a week's number
    const QString league =
        tr("%1, week %2").arg(m_found.leagueNames.value(game.slot.league), QString::number(game.slot.week));
    const QString kind = game.slot.league != 0 ? league : tr("Practice");
    return game.rules == Rules::Standard ? kind : u"%1 (%2)"_s.arg(kind, rulesName(game.rules));
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Date"), tr("Bowler"), tr("Game"), tr("Score"), tr("Frames"), tr("League")}.value(section);
}

} // namespace gamenight::bowling
