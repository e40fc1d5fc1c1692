#pragma once

#include "bowling/store/records.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace gamenight {
class Illustration;
}

namespace gamenight::bowling {

class FramesView;
class ScoreBars;

/// All that is known of the selected game or, of several, what they add up to.
class GameSummary : public QWidget
{
    Q_OBJECT

public:
    explicit GameSummary(QWidget *parent);

    /// The occasion is its league and week, or that it was practice.
    void showGame(const GameRecord &game, const QString &occasion);
    void showGames(const std::vector<GameRecord> &games);
    /// The bowler's games of that night, which come later, from another thread.
    void showNight(const std::vector<GameRecord> &night, RecordId shown);

private:
    /// Those without a value are left out.
    void showFacts(const QList<std::pair<QString, QString>> &facts);

    QLabel *m_title;
    QLabel *m_subtitle;
    QLabel *m_score;
    FramesView *m_frames;
    QFormLayout *m_facts;
    ScoreBars *m_night;
    Illustration *m_art;
};

} // namespace gamenight::bowling
