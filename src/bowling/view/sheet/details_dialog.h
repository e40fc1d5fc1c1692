#pragma once

#include "bowling/view/sheet/sheet_keeper.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace gamenight::bowling {

/// The centre and pattern of a sheet, and each bowler's ball and note. Where the sheet has none, the last used are
/// filled in, to be accepted or not.
class DetailsDialog : public QDialog
{
    Q_OBJECT

public:
    DetailsDialog(const Sheet &sheet, const DetailChoices &choices, QWidget *parent);

    /// One for each line.
    [[nodiscard]] std::vector<GameDetails> details() const;

private:
    [[nodiscard]] QWidget *bowlerRows(const Sheet &sheet, const QStringList &balls,
                                      const std::vector<GameDetails> &shown);

    QComboBox *m_centre = nullptr;
    QComboBox *m_pattern = nullptr;
    QList<QComboBox *> m_balls;
    QList<QLineEdit *> m_notes;
};

/// What a sheet says of where and with what it is bowled, on one line. Empty if nothing.
[[nodiscard]] QString summaryOfDetails(const Sheet &sheet);

} // namespace gamenight::bowling
