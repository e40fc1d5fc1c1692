#include "bowling/store/table/dates.h"
#include "bowling/view/league/form_parts.h"
#include "bowling/view/league/schedule_table.h"
#include "bowling/view/league/setup/setup_step.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// A league's nights fall on one weekday, which tells 03/04 from 04/03. Where both readings do, there is no telling.
DateOrder gridDateOrder(const TextRows &rows)
{
    QList<DateReadings> dates;
    for (const QStringList &row : rows) {
        const auto cell = std::ranges::find_if(row, [](const QString &text) { return readDate(text).isDate(); });
        dates += cell == row.end() ? QList<DateReadings>() : QList{readDate(*cell)};
    }
    const auto steps = [&](DateOrder order) {
        int weekly = 0;
        for (qsizetype index = 1; index < dates.size(); ++index) {
            weekly += dates[index - 1].in(order).daysTo(dates[index].in(order)) == daysInWeek ? 1 : 0;
        }
        const auto valid = [order](const DateReadings &date) { return date.in(order).isValid(); };
        return std::pair(std::ranges::all_of(dates, valid), weekly);
    };
    if (steps(DateOrder::DayFirst) == steps(DateOrder::MonthFirst) &&
        std::ranges::any_of(dates, &DateReadings::isAmbiguous)) {
        throw Error(SetupStep::tr("These dates could have the day or the month first. Write them like 2027-01-05."));
    }
    return steps(DateOrder::DayFirst) >= steps(DateOrder::MonthFirst) ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

class ScheduleStep : public SetupStep
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ScheduleStep)

public:
    explicit ScheduleStep(League league)
        : m_league(std::move(league))
    {
        auto *tools = new QHBoxLayout;
        for (QWidget *button :
             pasteButtons(tr("Paste your own schedule"), [this](const TextRows &rows) { paste(rows); })) {
            tools->addWidget(button);
        }
        tools->addWidget(m_drop);
        tools->addStretch();
        tools->addWidget(m_holiday);
        auto *column = new QVBoxLayout(this);
        column->addLayout(tools);
        column->addWidget(m_table, 1);
        column->addWidget(
            plainTextLabel(tr("Double-click a night to make it a holiday. Opponents, lanes and dates can be "
                              "changed later, on the Schedule."),
                           "muted"));
        connect(m_table, &QTableView::doubleClicked, m_holiday, &QPushButton::click);
        connect(m_holiday, &QPushButton::clicked, this, [this] { toggleHoliday(); });
        connect(m_drop, &QPushButton::clicked, this, [this] {
            m_plan.grid.clear();
            showPlan();
        });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { nameButton(); });
    }

    void load(const LeaguePlan &plan) override
    {
        m_plan = plan;
        showPlan();
        m_table->goToWeek(qMin(m_league.weeksBowled() + 1, plan.weekCount));
    }

    void store(LeaguePlan &plan) override { plan = m_plan; }

private:
    void showPlan()
    {
        m_drop->setVisible(!m_plan.grid.isEmpty());
        try {
            League league = m_league;
            m_plan.applyTo(league);
            m_table->showLeague(league);
        } catch (const Error &error) {
            emit judged(error.message());
        }
        nameButton();
    }

    void nameButton()
    {
        const QDate day = m_table->currentDate();
        const int bowled = m_league.isStarted() ? m_league.weeksBowled() : 0;
        const QDate lastPast = bowled > 0 ? m_league.night(bowled).date : m_plan.firstDate;
        m_holiday->setEnabled(day.isValid() && day > lastPast);
        m_holiday->setText(m_plan.holidays.contains(day) ? tr("Bowl that night after all")
                                                         : tr("No bowling that night"));
    }

    void toggleHoliday()
    {
        const QDate day = m_table->currentDate();
        if (!m_plan.holidays.removeOne(day)) {
            m_plan.holidays << day;
        }
        // The weeks of a pasted schedule now follow from its first night.
        for (Week &week : m_plan.grid) {
            week.date = {};
        }
        emit judged({});
        showPlan();
    }

    void paste(const TextRows &rows)
    {
        const DateOrder order = gridDateOrder(rows);
        readScheduleGrid(rows, m_plan, [order, closeTo = m_plan.firstDate](const QString &cell) mutable {
            const DateReadings readings = readDate(cell);
            // A schedule often leaves out the year.
            const bool worded = std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
            const QDate date = readings.isDate() ? readings.in(order)
                               : worded          ? readTypedDate(cell, order, closeTo)
                                                 : QDate();
            closeTo = date.isValid() ? date : closeTo;
            return date;
        });
        showPlan();
    }

    League m_league;
    LeaguePlan m_plan;
    ScheduleTable *m_table = named("scheduleTable", new ScheduleTable);
    QPushButton *m_drop = pushButton("dropButton", tr("Draw it instead"));
    QPushButton *m_holiday = pushButton("holidayButton", {}, "calendar");
};

} // namespace

SetupStep *makeScheduleStep(const League &league)
{
    return new ScheduleStep(league);
}

} // namespace gamenight::bowling
