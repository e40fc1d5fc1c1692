#include "bowling/model/sheet_dating.h"

#include <utility>

namespace gamenight::bowling {

void SheetDating::noteBlank(const Sheet &sheet, QDate today)
{
    m_waitingSheet = sheet.date == today ? sheet.id : 0;
}

void SheetDating::noteChoice(QDate day)
{
    m_waitingSheet = 0;
    m_chosen = day;
}

void SheetDating::dateIfFirstScore(Sheet &sheet, QDate today)
{
    if (std::exchange(m_waitingSheet, 0) == sheet.id) {
        sheet.date = today;
    }
}

QDate SheetDating::dateOfGameAfter(const Sheet &sheet, QDate today) const
{
    return m_chosen.isValid() && sheet.date == m_chosen ? m_chosen : today;
}

} // namespace gamenight::bowling
