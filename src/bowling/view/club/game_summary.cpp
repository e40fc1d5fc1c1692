#include "bowling/view/club/game_summary.h"

#include "bowling/model/date_text.h"
#include "bowling/model/marks.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/frames_view.h"
#include "bowling/view/club/score_bars.h"
#include "common/model/strings.h"
#include "common/view/empty_state.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QFormLayout>
#include <QLabel>

#include <algorithm>

namespace gamenight::bowling {

namespace {

BowlingGame ballsOrNone(const GameRecord &game)
{
    try {
        return parseMarks(game.balls, game.rules);
    } catch (const BowlingError &) {
        // The table shows them as they are stored.
        return {};
    }
}

} // namespace

GameSummary::GameSummary(QWidget *parent)
    : QWidget(parent)
    , m_title(plainTextLabel({}, "title"))
    , m_subtitle(plainTextLabel({}, "muted"))
    , m_score(new QLabel(this))
    , m_frames(new FramesView(this))
    , m_facts(new QFormLayout)
    , m_night(new ScoreBars(this))
    , m_art(new Illustration(this))
{
    m_title->setObjectName(u"summaryTitle"_s);
    m_score->setObjectName(u"summaryScore"_s);
    setRole(m_score, "display");
    m_score->setForegroundRole(QPalette::Link);
    m_art->setArt(u":/art/bowling/ball-and-pins.svg"_s, 10);
    m_art->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_art->hide();
    m_facts->setLabelAlignment(Qt::AlignLeft);
    m_facts->setVerticalSpacing(space::tiny);
    m_facts->setHorizontalSpacing(space::large);

    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_subtitle);
    auto *head = new QHBoxLayout;
    head->addLayout(names, 1);
    head->addWidget(m_score, 0, Qt::AlignTop);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::medium);
    column->addLayout(head);
    column->addWidget(m_frames);
    column->addLayout(m_facts);
    column->addWidget(m_night, 1);
    column->addWidget(m_art, 1);
}

void GameSummary::showGame(const GameRecord &game, const QString &occasion)
{
    const BowlingGame played = ballsOrNone(game);
    const QString day = game.date.isValid() ? dateText(game.date) : tr("Undated");
    m_title->setText(game.bowler.isEmpty() ? tr("Guest") : shortened(game.bowler));
    m_subtitle->setText(game.number > 0 ? tr("%1, game %2").arg(day, QString::number(game.number)) : day);
    m_score->setText(game.score ? QString::number(*game.score) : QString());
    m_frames->setGame(played);
    m_frames->setHidden(played.isEmpty());
    showFacts({{tr("Counts as"), occasion},
               {tr("So far"), game.score ? QString() : QString::number(played.scoreSoFar())},
               {tr("Ball"), game.details.ball},
               {tr("Centre"), game.details.centre},
               {tr("Oil pattern"), game.details.pattern},
               {tr("Note"), game.details.note}});
}

void GameSummary::showGames(const std::vector<GameRecord> &games)
{
    qint64 pins = 0;
    int finished = 0;
    int best = 0;
    for (const GameRecord &game : games) {
        pins += game.score.value_or(0);
        finished += game.score ? 1 : 0;
        best = std::max(best, game.score.value_or(0));
    }
    m_title->setText(games.empty() ? tr("Select a game") : tr("%Ln game(s)", nullptr, static_cast<int>(games.size())));
    m_subtitle->clear();
    m_score->clear();
    m_frames->hide();
    if (finished == 0) {
        showFacts({});
        return;
    }
    showFacts({{tr("Pins"), locale().toString(pins)},
               {tr("Average"), locale().toString(pins / finished)},
               {tr("High game"), locale().toString(best)}});
}

void GameSummary::showNight(const std::vector<GameRecord> &night, RecordId shown)
{
    QList<int> scores;
    int series = 0;
    for (const GameRecord &game : night) {
        scores.append(game.score.value_or(0));
        series += scores.last();
    }
    const bool isSeries = scores.size() > 1 && scores.size() <= ScoreBars::mostScores;
    m_night->setScores(tr("That night's series: %1").arg(series), scores,
                       std::ranges::find(night, shown, &GameRecord::id) - night.begin());
    m_night->setVisible(isSeries);
    m_art->setHidden(isSeries);
}

void GameSummary::showFacts(const QList<std::pair<QString, QString>> &facts)
{
    while (m_facts->rowCount() > 0) {
        m_facts->removeRow(0);
    }
    for (const auto &[name, value] : facts) {
        if (!value.isEmpty()) {
            auto *caption = new QLabel(name, this);
            makeMuted(caption);
            QLabel *text = plainTextLabel();
            constexpr int longestFact = 140;
            text->setText(shortened(value.simplified(), longestFact));
            m_facts->addRow(caption, text);
        }
    }
}

} // namespace gamenight::bowling
