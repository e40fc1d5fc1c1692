#include "bowling/store/import/row_cells.h"

#include "bowling/model/names.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

RowCells::RowCells(const CellTable &table, const Layout &layout)
    : m_table(table)
    , m_firstRow(layout.headerRow + 1)
    // A file with a league column is left as it is: its rows without a team are practice games.
    , m_repeatsSides(layout.hasLeagueColumns() && !layout.has(Role::League))
{
    m_rowAbove.fill(-1);
    for (size_t role = 0; role < m_columns.size(); ++role) {
        m_columns[role] = layout.find(static_cast<Role>(role));
    }
    if (!m_repeatsSides && !layout.isExport()) {
        m_repeatsDates = standsOverItsRows(Role::Date);
        m_repeatsWeeks = standsOverItsRows(Role::Week);
    }
}

bool RowCells::standsOverItsRows(Role role) const
{
    QStringView last;
    int written = 0;
    int followed = 0;
    for (int row = m_firstRow; row < m_table.rowCount() && column(role) >= 0; ++row) {
        const QStringView cell = own(row, role);
        if (cell == last) {
            // Written twice, or missing from the first row.
            return false;
        }
        written += cell.isEmpty() ? 0 : 1;
        followed += cell.isEmpty() && !own(row - 1, role).isEmpty() ? 1 : 0;
        last = cell.isEmpty() ? last : cell;
    }
    return followed >= 2 && 2 * followed > written;
}

int RowCells::rowOf(Role role) const
{
    const int above = m_rowAbove[static_cast<size_t>(role)];
    return above >= 0 ? above : m_row;
}

void RowCells::moveTo(int row)
{
    const auto follow = [&](Role role, bool sameAsAbove) {
        if (!sameAsAbove || !own(row, role).isEmpty()) {
            m_rowAbove[static_cast<size_t>(role)] = row;
        }
    };
    if (m_repeatsSides) {
        const auto differs = [&](Role role) { return !own(row, role).isEmpty() && own(row, role) != at(role); };
        const bool sameNight = !differs(Role::Date) && !differs(Role::Month) && !differs(Role::Day);
        const bool sameWeek = sameNight && own(row, Role::Week).isEmpty();
        const bool sameTeam = sameNight && own(row, Role::Team).isEmpty();
        for (const Role role : {Role::Week, Role::Date, Role::Year, Role::Month, Role::Day}) {
            follow(role, sameWeek);
        }
        follow(Role::Team, sameTeam);
        follow(Role::Opponent, sameTeam);
    } else {
        follow(Role::Date, m_repeatsDates);
        follow(Role::Week, m_repeatsWeeks);
    }
    m_row = row;
}

DateReadings RowCells::dateAt(int row)
{
    constexpr int serialDigits = 5;
    const QStringView cell = own(row, Role::Date);
    const DateReadings readings = cell.isEmpty() ? DateReadings() : date(cell);
    const bool isSerial = m_table.epochShift() != 0 && m_table.type(row, column(Role::Date)) == CellType::Number &&
                          cell.left(cell.indexOf(u'.')).size() == serialDigits;
    return isSerial ? DateReadings::certain(readings.dayFirst.addDays(m_table.epochShift())) : readings;
}

QStringView RowCells::text(QStringView cell) const
{
    return m_table.separator().isNull() ? cell : unguardFormula(cell);
}

QString RowCells::name(QStringView cell)
{
    return cell.isEmpty() ? QString()
                          : cached(m_names, cell, [this](QStringView raw) { return tidyName(text(raw).toString()); });
}

QString RowCells::word(QStringView cell)
{
    return cell.isEmpty() ? QString() : cached(m_words, cell, keyword);
}

QString RowCells::settings(Role role)
{
    return cached(m_settings, at(role), [](QStringView raw) { return raw.toString().simplified().toLower(); });
}

int RowCells::week()
{
    static const QRegularExpression numbered(uR"(^\p{L}*(\d{1,4})$)"_s);
    const QStringView cell = at(Role::Week);
    if (cell.isEmpty()) {
        return 0;
    }
    const std::optional<int> number = wholeNumber(cell);
    return std::max(0, number ? *number : numbered.match(word(cell)).captured(1).toInt());
}

} // namespace gamenight::bowling
