#pragma once

#include "bowling/store/history.h"

#include <QWidget>

class QLabel;

namespace gamenight {
class FigureTile;
}

namespace gamenight::bowling {

class ScoreBars;

/// The selected bowler at a glance: their figures, and their last games as bars.
class BowlerSummary : public QWidget
{
    Q_OBJECT

public:
    explicit BowlerSummary(QWidget *parent);

    void showBowlers(const std::vector<BowlerActivity> &selected);
    /// Oldest first. They come later, from another thread.
    void showLastScores(const QList<int> &scores);

private:
    QLabel *m_title;
    QLabel *m_subtitle;
    FigureTile *m_average;
    FigureTile *m_highGame;
    ScoreBars *m_bars;
};

} // namespace gamenight::bowling
