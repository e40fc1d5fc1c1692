#pragma once

#include "bowling/store/history.h"

#include <QAbstractTableModel>

namespace gamenight::bowling {

/// The games that a search found. Cells are put into words only when they are shown.
class GamesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// The first four are those of GameSearch::Order.
    enum Heading { DateColumn, BowlerColumn, NumberColumn, ScoreColumn, FramesColumn, KindColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setFound(FoundGames found);
    [[nodiscard]] const GameRecord &game(int row) const { return m_found.games[static_cast<size_t>(row)]; }
    /// Its league and week, or that it was practice.
    [[nodiscard]] QString kindText(const GameRecord &game) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(const GameRecord &game, int column) const;

    FoundGames m_found;
};

} // namespace gamenight::bowling
