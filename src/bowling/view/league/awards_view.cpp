#include "bowling/report/league/league_tables.h"
#include "bowling/report/league/league_text.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/season_views.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/elided_label.h"
#include "common/view/empty_state.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QComboBox>
#include <QGridLayout>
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

private:
    static QWidget *awardCard(const AwardList &list)
    {
        constexpr qsizetype mostListed = 6;
        auto *card = new Card;
        card->setAccessibleName(Awards::title(list));
        auto *grid = new QGridLayout;
        grid->setVerticalSpacing(space::tiny);
        grid->setColumnStretch(1, 1);
        const auto label = [](QLabel *made, const QString &text, const char *role) {
            made->setTextFormat(Qt::PlainText);
            made->setText(text);
            setRole(made, role);
            return made;
        };
        const auto elided = [&](const QString &text, const char *role) {
            QLabel *made = label(new ElidedLabel, text, role);
            made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            made->setToolTip(plainToolTip(text));
            return made;
        };
        grid->addWidget(elided(Awards::title(list), "strong"), 0, 0, 1, 3);
        for (const Placing &placing : list.placings.mid(0, mostListed)) {
            const int row = grid->rowCount();
            const bool first = placing.rank == 1;
            QLabel *value = label(new QLabel, LeagueTables::awardValue(list, placing), first ? "title" : "muted");
            if (first) {
                value->setForegroundRole(QPalette::Link);
            }
            grid->addWidget(label(new QLabel, LeagueText::pins(placing.rank), "muted"), row, 0);
            grid->setRowStretch(row, 1);
            grid->addWidget(elided(placing.name, first ? "strong" : ""), row, 1);
            grid->addWidget(value, row, 2, Qt::AlignRight);
        }
        if (const qsizetype more = list.placings.size() - mostListed; more > 0) {
            grid->addWidget(elided(tr("And %n more, level with the last", nullptr, static_cast<int>(more)), "muted"),
                            grid->rowCount(), 0, 1, 3);
        }
        grid->setRowStretch(grid->rowCount(), static_cast<int>(qMax(qsizetype{0}, 3 - list.placings.size())));
        card->body()->addLayout(grid, 1);
        return card;
    }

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
            empty->setContent(u"medal"_s, tr("No highs yet"),
                              tr("The best games and series appear here once scores are entered on a league night."));
            m_area->setWidget(empty);
            return;
        }
        // A row for each category, where it is wide enough for that; the teams' awards start one of their own.
        const int most = qBound(2, width() / (28 * fontMetrics().averageCharWidth()), 6);
        const int ofOne = static_cast<int>(std::ranges::count_if(lists, [&](const AwardList &list) {
            return !list.isForTeams() && list.category == lists.first().category;
        }));
        const int across = qMax(2, ofOne > most || lists.size() <= 2 * ofOne ? qMin(most, 4) : ofOne);
        auto *cards = new QWidget;
        auto *grid = new QGridLayout(cards);
        grid->setContentsMargins({});
        grid->setSpacing(space::medium);
        for (int index = 0, cell = 0; index < lists.size(); ++index, ++cell) {
            const AwardList &above = lists[qMax(0, index - 1)];
            if (above.category != lists[index].category || above.isForTeams() != lists[index].isForTeams()) {
                cell = (cell + across - 1) / across * across;
            }
            grid->addWidget(awardCard(lists[index]), cell / across, cell % across);
            grid->setColumnStretch(cell % across, 1);
            grid->setRowStretch(cell / across, 1);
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
