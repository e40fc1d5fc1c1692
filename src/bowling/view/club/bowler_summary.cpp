#include "bowling/view/club/bowler_summary.h"

#include "bowling/model/date_text.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/score_bars.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace gamenight::bowling {

BowlerSummary::BowlerSummary(QWidget *parent)
    : QWidget(parent)
    , m_title(plainTextLabel({}, "title"))
    , m_subtitle(plainTextLabel({}, "muted"))
    , m_average(new FigureTile(tr("Average"), this))
    , m_highGame(new FigureTile(tr("High game"), this))
    , m_bars(new ScoreBars(this))
{
    m_title->setObjectName(u"summaryTitle"_s);
    m_average->setProminent(true);
    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_subtitle);
    auto *tiles = new QHBoxLayout;
    tiles->addWidget(m_average, 1);
    tiles->addWidget(m_highGame, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::medium);
    column->addLayout(names);
    column->addLayout(tiles);
    column->addWidget(m_bars, 1);
}

void BowlerSummary::showBowlers(const std::vector<BowlerActivity> &selected)
{
    const BowlerActivity one = selected.size() == 1 ? selected.front() : BowlerActivity();
    if (selected.size() == 1) {
        m_title->setText(shortened(one.bowler.name));
        m_subtitle->setText(one.first.isValid()
                                ? tr("%Ln game(s) since %1", nullptr, one.finishedGames).arg(dateText(one.first))
                                : tr("%Ln game(s)", nullptr, one.finishedGames));
    } else {
        m_title->setText(selected.empty() ? tr("Select a bowler")
                                          : tr("%Ln bowler(s)", nullptr, static_cast<int>(selected.size())));
        m_subtitle->clear();
    }
    m_average->setFigure(QString::number(one.average.value_or(0)));
    m_highGame->setFigure(QString::number(one.highGame.value_or(0)));
    m_average->setVisible(one.average.has_value());
    m_highGame->setVisible(one.highGame.has_value());
    showLastScores({});
}

void BowlerSummary::showLastScores(const QList<int> &scores)
{
    m_bars->setScores(tr("Latest games"), scores, std::ranges::max_element(scores) - scores.begin());
}

} // namespace gamenight::bowling
