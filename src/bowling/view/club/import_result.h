#pragma once

#include "bowling/store/import/import_outcome.h"

#include <QWidget>

namespace gamenight {
class FigureTile;
class RowsModel;
} // namespace gamenight

namespace gamenight::bowling {

class BarChart;

/// What an import would do: its counts, each bowler's games and pins, and a note on every row that is no plain game.
class ImportResult : public QWidget
{
    Q_OBJECT

public:
    explicit ImportResult(QWidget *parent = nullptr);

    void showOutcome(const ImportOutcome &outcome);

private:
    void showNotes(const ImportOutcome &outcome);

    FigureTile *m_new;
    FigureTile *m_known;
    FigureTile *m_changed;
    RowsModel *m_bowlers;
    BarChart *m_averages;
    QWidget *m_notesCard = nullptr;
    RowsModel *m_notes;
};

} // namespace gamenight::bowling
