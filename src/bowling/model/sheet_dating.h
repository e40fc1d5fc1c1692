#pragma once

#include "bowling/model/sheet.h"

namespace gamenight::bowling {

/// Which day the sheets on screen belong to. A blank one may wait days for its first ball, and takes that ball's date;
/// games copied from paper keep the date that was chosen for the first of them.
class SheetDating
{
public:
    /// A blank sheet, which has its id, has come on screen.
    void noteBlank(const Sheet &sheet, QDate today);
    /// The user has set the date of the sheet on screen.
    void noteChoice(QDate day);

    /// A ball or a total is being entered on this sheet.
    void dateIfFirstScore(Sheet &sheet, QDate today);
    [[nodiscard]] QDate dateOfGameAfter(const Sheet &sheet, QDate today) const;

private:
    qint64 m_waitingSheet = 0;
    QDate m_chosen;
};

} // namespace gamenight::bowling
