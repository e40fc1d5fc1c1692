#include "bowling/store/import/row_facts.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/table/cells.h"
#include "common/model/error.h"
#include "common/model/safe_text.h"
#include "common/model/strings.h"

#include <QRegularExpression>

namespace gamenight::bowling {

RowFacts::RowFacts(const Layout &layout, RowCells &cells, DateOrder order)
    : m_cells(cells)
    , m_order(order)
    , m_hasSplitDate(layout.has(Column::Role::Day) && !layout.has(Column::Role::Date))
    , m_isExport(layout.isExport())
{
}

void RowFacts::startNight(const NightLabel &label)
{
    // A week's title may stand on a row of its own above or below its date; a later week does not keep that date.
    if (!label.date.isEmpty() || (m_week != 0 && label.week != m_week)) {
        m_night = date(label.date, readDate(label.date));
    }
    m_week = label.week != 0 ? label.week : m_week;
}

QDate RowFacts::date(QStringView text, const DateReadings &readings) const
{
    if (readings.in(m_order).isValid() || saysNothing(text)) {
        return readings.in(m_order);
    }
    const QString quoted = quotable(text);
    if (!readings.isDate()) {
        throw Error(tr("“%1” is not a date. Write it with its year, like 2026-03-17.").arg(quoted));
    }
    throw Error(m_order == DateOrder::DayFirst     ? tr("“%1” is not a date when the day comes first.").arg(quoted)
                : m_order == DateOrder::MonthFirst ? tr("“%1” is not a date when the month comes first.").arg(quoted)
                                                   : tr("“%1” is not a date when the year comes first.").arg(quoted));
}

QDate RowFacts::dateOfRow()
{
    using enum Column::Role;
    if (!m_hasSplitDate) {
        return m_night.isValid() ? m_night : date(m_cells.at(Date), m_cells.date());
    }
    const QStringView year = m_cells.at(Year);
    const QStringView month = m_cells.at(Month);
    const QStringView day = m_cells.at(Day);
    const QDate found = readSplitDate(year, month, day);
    if (!found.isValid() && !(saysNothing(year) && saysNothing(month) && saysNothing(day))) {
        throw Error(tr("Year “%1”, month “%2” and day “%3” are not a date.")
                        .arg(quotable(year), quotable(month), quotable(day)));
    }
    return found;
}

Rules RowFacts::rules()
{
    // Under "Scoring", a league may say instead whether handicaps count.
    static const QRegularExpression standard(u"standard|classi|tradition|normal|regular|tenpin|scratch|handicap"_s);
    const QStringView text = m_cells.at(Column::Role::Rules);
    if (saysNothing(text)) {
        return Rules::Standard;
    }
    return RowCells::cached(m_rules, text, [](QStringView raw) {
        const QString given = keyword(raw);
        if (given.contains("currentframe"_L1) || given.contains("parcarreau"_L1)) {
            return Rules::CurrentFrame;
        }
        if (given.contains("notap"_L1)) {
            return Rules::NoTap;
        }
        if (!standard.match(given).hasMatch()) {
            throw Error(
                tr("“%1” is not a way of scoring. Write one of: %2.").arg(quotable(raw), rulesIds().join(", "_L1)));
        }
        return Rules::Standard;
    });
}

QString RowFacts::detail(Column::Role role)
{
    const QStringView cell = m_cells.at(role);
    if (cell.isEmpty() || (saysNothing(cell) && !m_isExport)) {
        return {};
    }
    return role == Column::Role::Note ? withoutDirectionControls(m_cells.text(cell).toString()) : m_cells.name(cell);
}

void RowFacts::describe(ImportedGame &entry)
{
    using enum Column::Role;
    entry.game.date = dateOfRow();
    entry.game.details = {detail(Ball), detail(Centre), detail(Pattern), detail(Note)};
    const int week = m_cells.week();
    entry.week = week != 0 ? week : m_week;
    if (!m_cells.at(Team).isEmpty()) {
        entry.league = m_cells.name(m_cells.at(League));
        entry.team = m_cells.name(m_cells.at(Team));
        entry.opponent = m_cells.name(m_cells.at(Opponent));
        entry.leagueRules = m_cells.settings(LeagueSettings);
        entry.leagueDetails = m_cells.settings(LeagueDetails);
    }
}

std::optional<int> RowFacts::enteringAverage() const
{
    const QStringView text = m_cells.at(Column::Role::EnteringAverage);
    if (saysNothing(text) || m_cells.at(Column::Role::Team).isEmpty()) {
        return std::nullopt;
    }
    // Averages drop their fractions.
    const std::optional<int> whole = wholeNumber(text);
    const std::optional<int> average =
        whole ? whole : wholeNumber(text.left(std::max(text.indexOf(u'.'), text.indexOf(u','))));
    if (!average || *average < 0 || *average > perfectScore) {
        throw Error(tr("“%1” is not an average.").arg(quotable(text)));
    }
    return average;
}

} // namespace gamenight::bowling
