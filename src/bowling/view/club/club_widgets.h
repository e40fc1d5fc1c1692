#pragma once

class QBoxLayout;
class QTableView;

// Small pieces that the club's pages and dialogs share.
namespace gamenight::bowling {

/// A list of records: no row numbers, rows of one roomy height, headings at the left.
void styleAsList(QTableView &table);
/// Room for so many digits of the table's font.
void setColumnDigits(QTableView &table, int column, int digits);

/// Keeps a small dialog just as tall as its wrapped texts need, whatever the font and as messages come and go.
void fitToTexts(QBoxLayout &dialogLayout);

} // namespace gamenight::bowling
