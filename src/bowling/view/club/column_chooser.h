#pragma once

#include "bowling/store/csv/score_file.h"

#include <QObject>

class QComboBox;
class QTableWidget;

namespace gamenight::bowling {

/// Fills a table with the first rows of a file, under a row of lists that say what each column holds.
class ColumnChooser : public QObject
{
    Q_OBJECT

public:
    explicit ColumnChooser(QTableWidget &table);

    /// The file must outlive the chooser's use.
    void setFile(const ScoreFile &file);
    void setHeaderRow(int row);
    [[nodiscard]] const Layout &layout() const { return m_layout; }

signals:
    void layoutChanged();

private:
    void showRows();
    [[nodiscard]] QString heading(int column) const;
    void showMeanings();

    QTableWidget &m_table;
    const CellTable *m_cells = nullptr;
    Layout m_layout;
    /// What each list offers.
    std::vector<Column> m_meanings;
    std::vector<QComboBox *> m_lists;
};

} // namespace gamenight::bowling
