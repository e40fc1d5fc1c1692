#include "bowling/model/league/awards.h"
#include "bowling/view/league/award_card.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/season_views.h"
#include "common/model/strings.h"
#include "common/view/empty_state.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

namespace gamenight::bowling {

namespace {

/// A card an award, for the season or for its last week.
class AwardsView : public SeasonView
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::AwardsView)

public:
    AwardsView()
    {
        m_scope->setAccessibleName(tr("Awards of"));
        addControl(m_scope);
        m_area->setAccessibleName(tr("Awards"));
        m_area->setFocusPolicy(Qt::TabFocus);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_area, 1);
        column->addWidget(m_note);
        setFocusProxy(m_area);
        connect(m_scope, &QComboBox::activated, this, [this] { showCards(); });
    }

    void showSeason(const Season &season) override
    {
        m_season = season;
        showCards();
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        SeasonView::resizeEvent(event);
        if (m_season.league().weekCount() > 0) {
            showCards();
        }
    }

private:
    void showCards()
    {
        const Awards awards(m_season);
        const int week = m_season.weeksCounted();
        const bool ofWeek = m_scope->currentIndex() == 1 && week > 0;
        QList<AwardList> lists = ofWeek ? awards.ofWeek(week) : awards.ofSeason();
        lists.removeIf([](const AwardList &list) { return list.placings.isEmpty(); });
        m_note->setText(tr("A bowler needs %n game(s) to be in these lists.", nullptr, awards.gamesNeeded()));
        m_note->setVisible(!ofWeek && week > 0);
        if (lists.isEmpty()) {
            auto *empty = new EmptyState;
            empty->setContent(u":/art/bowling/trophy.svg"_s, tr("No highs yet"),
                              tr("The best games and series appear here once scores are entered on a league night."));
            m_area->setWidget(empty);
            return;
        }
        const qreal line = fontMetrics().height();
        const qreal scale = qBound(1.0, qMin(width() / (100 * line), height() / (40 * line)), 1.6);
        const qsizetype most = qBound(3, static_cast<int>(width() / (15 * line * scale)), 6);
        auto *cards = new QWidget;
        auto *column = new QVBoxLayout(cards);
        column->setContentsMargins({});
        column->setSpacing(space::medium);
        // Each category starts a row, and so do the teams' awards. One that needs several rows fills them evenly.
        for (auto next = lists.cbegin(); next != lists.cend();) {
            const auto isOther = [next](const AwardList &list) {
                return list.category != next->category || list.isForTeams() != next->isForTeams();
            };
            const qsizetype left = std::find_if(next, lists.cend(), isOther) - next;
            const auto end = next + left / ((left + most - 1) / most);
            auto *row = new QHBoxLayout;
            column->addLayout(row, 1);
            for (; next != end; ++next) {
                row->addWidget(makeAwardCard(*next, scale), 1);
            }
        }
        m_area->setWidget(cards);
    }

    Season m_season;
    QComboBox *m_scope = choiceBox("awardScope", {tr("The season so far"), tr("That week alone")});
    QScrollArea *m_area = named("awards", scrolling(new QWidget));
    QLabel *m_note = plainTextLabel({}, "muted");
};

} // namespace

SeasonView *makeAwardsView()
{
    return new AwardsView;
}

} // namespace gamenight::bowling
