#pragma once

#include "bowling/model/league/season.h"

#include <QWidget>

namespace gamenight::bowling {

class LeagueDocument;

/// One of the League page's views of a season, as it stood after some week.
class SeasonView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void showSeason(const Season &season) = 0;
    /// Its own controls, for the strip beside the choice of week. The page takes them over.
    [[nodiscard]] QWidget *controls() const { return m_controls; }

signals:
    /// The scores of this seat's match are to be shown.
    void matchRequested(const gamenight::bowling::SeatId &at);

protected:
    void addControl(QWidget *control);

private:
    QWidget *m_controls = nullptr;
};

[[nodiscard]] SeasonView *makeStandingsView();
[[nodiscard]] SeasonView *makeAveragesView();
[[nodiscard]] SeasonView *makeAwardsView();
[[nodiscard]] SeasonView *makeScheduleView(LeagueDocument &document);
[[nodiscard]] SeasonView *makeMoneyView(LeagueDocument &document);

} // namespace gamenight::bowling
