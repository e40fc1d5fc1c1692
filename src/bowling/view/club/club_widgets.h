#pragma once

#include <QDate>
#include <QString>

#include <functional>

class QLabel;
class QTableView;

// Small pieces that the club's pages and dialogs share.
namespace gamenight::bowling {

/// A list of records: no row numbers, rows of one roomy height, headings at the left.
void styleAsList(QTableView &table);
/// Room for so many digits of the table's font.
void setColumnDigits(QTableView &table, int column, int digits);

/// With its month's name, so that no reader has to wonder which number is the day.
[[nodiscard]] QString dateText(QDate date);

/// Shows a complaint in its colour, or hides the label if there is none.
void showComplaint(QLabel &label, const QString &complaint);
/// Runs a dialog's work, and shows in the label what it throws. False if it threw.
bool attemptIn(QLabel &label, const std::function<void()> &work);

} // namespace gamenight::bowling
