#pragma once

#include "slalom/model/slalom_game.h"

#include <QTableWidget>

namespace gamenight::slalom {

/// Places, names, gates and times.
class ScoreTable : public QTableWidget
{
    Q_OBJECT

public:
    struct Row
    {
        QString place;
        QString name;
        /// None for a player who has yet to ski.
        std::optional<Result> result;
        /// The tooltip of the figures.
        QString note;

        friend bool operator==(const Row &, const Row &) = default;
    };

    explicit ScoreTable(QWidget *parent);

    /// The selection stays if the rows are the same.
    void showRows(const std::vector<Row> &rows);

private:
    std::vector<Row> m_rows;
};

} // namespace gamenight::slalom
