#pragma once

#include "bowling/model/league/season.h"
#include "common/view/card.h"

class QComboBox;
class QToolButton;

namespace gamenight {
class DataTable;
class RowsModel;
} // namespace gamenight

namespace gamenight::bowling {

/// The choice of a week, and of one of its matches.
class WeekCard : public Card
{
    Q_OBJECT

public:
    explicit WeekCard(QWidget *parent = nullptr);

    /// The last week that the season counts, with the match of this index chosen.
    void showWeek(const Season &season, int match);

signals:
    void weekChosen(int week);
    void matchChosen(int index);
    /// By a click or by Enter: its scores are to be typed next.
    void matchPicked();

private:
    void listWeeks(const League &league);
    void listMatches(const Season &season, int chosen);

    QToolButton *m_previous;
    QComboBox *m_weeks;
    QToolButton *m_next;
    QLabel *m_kind;
    DataTable *m_matches;
    RowsModel *m_matchRows;
    QLabel *m_note;
    /// Those that the choice of weeks shows.
    QList<QDate> m_dates;
};

} // namespace gamenight::bowling
