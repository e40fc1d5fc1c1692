#pragma once

#include "bowling/store/import/file_reading.h"
#include "common/view/card.h"

class QComboBox;
class QSpinBox;

namespace gamenight {
class DataTable;
class RowsModel;
} // namespace gamenight

namespace gamenight::bowling {

/// Lists a sheet's columns with what each was taken for and why, and lets the user say otherwise.
class ColumnChooser : public Card
{
    Q_OBJECT

public:
    explicit ColumnChooser(QWidget *parent = nullptr);

    void showReading(const FileReading &reading);
    /// Adds what the user has said here.
    void answer(ImportRequest &request) const;
    /// The list of the first column in doubt, else null.
    [[nodiscard]] QWidget *openQuestion() const;

signals:
    void answered();

private:
    [[nodiscard]] int sheet() const;
    void showSheet();
    void showMeanings();
    void choose(int column, int choice);
    void startOnLine(int line);

    FileReading m_reading;
    std::vector<ColumnAnswer> m_answers;
    QMap<int, int> m_headerRows;
    /// What each list offers.
    std::vector<Column> m_meanings;
    QComboBox *m_sheet;
    QSpinBox *m_firstLine;
    RowsModel *m_rows;
    DataTable *m_table;
};

} // namespace gamenight::bowling
