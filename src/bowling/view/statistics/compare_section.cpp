#include "bowling/model/trends.h"
#include "bowling/report/statistics_text.h"
#include "bowling/view/charts/bar_chart.h"
#include "bowling/view/statistics/bowler_section.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/chip.h"
#include "common/view/data_table.h"
#include "common/view/empty_state.h"
#include "common/view/rows_model.h"

#include <QBoxLayout>
#include <QButtonGroup>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int mostGroupsCharted = 8;

enum class ComparedBy { Ball, Centre, Pattern, League };

QString groupOf(const GameResult &result, ComparedBy by, const StatisticsChoices &choices)
{
    if (by == ComparedBy::League) {
        return choices.leagues.value(result.slot.league);
    }
    constexpr std::array fields{&GameDetails::ball, &GameDetails::centre, &GameDetails::pattern};
    return result.details.*fields.at(static_cast<size_t>(by));
}

class CompareSection : public BowlerSection
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::CompareSection)

public:
    CompareSection()
    {
        Card *card = addCard(tr("Averages compared"), 1);
        for (const QString &label : {tr("Ball"), tr("Centre"), tr("Oil pattern"), tr("League")}) {
            auto *chip = new Chip(label, card);
            chip->setCheckable(true);
            chip->setObjectName(u"compareBy%1"_s.arg(m_by->buttons().size()));
            m_by->addButton(chip, static_cast<int>(m_by->buttons().size()));
            card->addToHeader(chip);
        }
        m_chart->setObjectName(u"compareChart"_s);
        m_chart->setAccessibleName(card->accessibleName());
        card->body()->addWidget(m_chart, 2);
        m_rows = addTable(card, u"compareTable"_s, {});
        card->body()->addWidget(m_empty, 1);
        connect(m_by, &QButtonGroup::idClicked, this, [this] {
            m_chosen = true;
            showGroups();
        });
    }

    void showBowler(const BowlerStatistics &bowler, const CountedClub &club) override
    {
        for (size_t by = 0; by < m_groups.size(); ++by) {
            m_groups.at(by) = groupGames(bowler, [&](const GameResult &result) {
                return groupOf(result, static_cast<ComparedBy>(by), club.choices);
            });
        }
        if (!m_chosen) {
            const auto telling = std::ranges::find_if(m_groups, hasNamedGroup) - m_groups.begin();
            m_by->button(static_cast<int>(telling % std::ssize(m_groups)))->setChecked(true);
        }
        showGroups();
    }

private:
    static bool hasNamedGroup(const QMap<QString, GameTally> &groups)
    {
        return !groups.isEmpty() && !groups.lastKey().isEmpty();
    }

    /// One lucky game does not make the best ball, and nor do the games that name none.
    static std::optional<QString> bestOf(const QMap<QString, GameTally> &groups, bool unnamedCounts)
    {
        std::optional<QString> best;
        for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
            if ((unnamedCounts || !group.key().isEmpty()) && group->games >= fewestGamesToCoach &&
                (!best || group->mean() > groups[*best].mean())) {
                best = group.key();
            }
        }
        return best;
    }

    static RowsModel::Cell rateCell(const Rate &rate) { return {rateText(rate), rate.percent().value_or(-1)}; }

    void showGroups()
    {
        const bool byLeague = m_by->checkedId() == static_cast<int>(ComparedBy::League);
        const QMap<QString, GameTally> &groups = m_groups.at(static_cast<size_t>(m_by->checkedId()));
        QStringList names = groups.keys();
        std::ranges::stable_sort(names, std::greater(), [&](const QString &name) { return groups[name].games; });

        const std::optional<QString> best = bestOf(groups, byLeague);
        std::vector<BarChart::Bar> bars;
        QList<RowsModel::Row> rows;
        for (const QString &name : std::as_const(names)) {
            const GameTally tally = groups[name];
            const QString shown = name.isEmpty() ? (byLeague ? tr("Practice") : tr("Not given")) : name;
            if (std::ssize(bars) < mostGroupsCharted) {
                bars.push_back({shown, tally.average(), name == best, tr("%Ln game(s)", nullptr, tally.games)});
            }
            rows.append({{{shown},
                          {countText(tally.games), tally.games},
                          {countText(tally.average()), tally.mean(), Tone::Plain, true},
                          {countText(tally.highGame), tally.highGame},
                          rateCell(tally.marks.strikes),
                          rateCell(tally.marks.spares),
                          rateCell(tally.marks.opens)},
                         name});
        }
        m_chart->setBars(std::move(bars));
        m_rows->setRows({m_by->checkedButton()->text(), tr("Games"), tr("Average"), tr("High game"), tr("Strikes"),
                         tr("Spares"), tr("Open frames")},
                        rows);

        const bool telling = hasNamedGroup(groups);
        m_chart->setVisible(telling);
        findChild<DataTable *>()->setVisible(telling);
        m_empty->setHidden(telling);
        m_empty->setContent(
            u":/art/app/bowling.svg"_s, tr("Nothing to compare yet"),
            byLeague ? tr("None of these games was bowled in a league.")
                     : tr("On the scoresheet, choose “Ball, centre…” to note what you bowl with and where."));
    }

    std::array<QMap<QString, GameTally>, 4> m_groups;
    QButtonGroup *m_by = new QButtonGroup(this);
    /// Until the user chooses, the first way that tells anything is shown.
    bool m_chosen = false;
    BarChart *m_chart = new BarChart(this);
    RowsModel *m_rows = nullptr;
    EmptyState *m_empty = new EmptyState(this);
};

} // namespace

BowlerSection *newCompareSection()
{
    return new CompareSection;
}

} // namespace gamenight::bowling
