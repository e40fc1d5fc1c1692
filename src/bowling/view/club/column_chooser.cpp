#include "bowling/view/club/column_chooser.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/csv/cross_table.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStringListModel>
#include <QTableWidget>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Rolls are listed once, whatever their numbers.
Column asListed(Column column)
{
    return column.role == Column::Role::Roll ? Column{Column::Role::Roll} : column;
}

std::vector<Column> meaningsFor(const Layout &guessed)
{
    using Role = Column::Role;
    constexpr int gamesOffered = 6;
    std::vector<Column> meanings(static_cast<size_t>(Role::SeriesGame));
    for (size_t role = 0; role < meanings.size(); ++role) {
        meanings[role].role = static_cast<Role>(role);
    }
    const std::vector<int> series = guessed.findAll(Role::SeriesGame);
    for (int game = 1; game <= std::max(gamesOffered, series.empty() ? 0 : guessed.at(series.back()).number); ++game) {
        meanings.push_back({Role::SeriesGame, game});
    }
    meanings.push_back({Role::Roll});
    for (int frame = 1; frame <= frameCount; ++frame) {
        meanings.push_back({Role::Frame, frame});
    }
    for (int frame = 1; frame <= frameCount; ++frame) {
        for (int ball = 1; ball <= (frame == frameCount ? maxBallsInFrame : 2); ++ball) {
            meanings.push_back({Role::FrameBall, frame, ball});
        }
    }
    return meanings;
}

} // namespace

ColumnChooser::ColumnChooser(QTableWidget &table)
    : QObject(&table)
    , m_table(table)
{
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
    table.verticalHeader()->setHighlightSections(false);
}

void ColumnChooser::setFile(const ScoreFile &file)
{
    m_cells = &file.table;
    m_layout = file.guessed;
    m_meanings = meaningsFor(m_layout);
    QStringList titles;
    for (const Column &meaning : m_meanings) {
        titles.append(meaning.title());
    }
    auto *choices = new QStringListModel(titles, this);

    m_table.setColumnCount(m_cells->columnCount());
    m_table.setRowCount(1);
    QWidget *previous = &m_table;
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        auto *list = m_lists.emplace_back(new QComboBox);
        list->setObjectName(u"column%1"_s.arg(column + 1));
        list->setModel(choices);
        m_table.setCellWidget(0, column, list);
        QWidget::setTabOrder(std::exchange(previous, list), list);
        connect(list, &QComboBox::activated, this, [this, column](int choice) {
            m_layout.assign(column, m_meanings[static_cast<size_t>(choice)]);
            showRows();
            emit layoutChanged();
        });
    }
    m_table.setRowHeight(0, m_lists.front()->sizeHint().height() + 2);
    showRows();
}

void ColumnChooser::setHeaderRow(int row)
{
    m_layout.headerRow = row;
    showRows();
    emit layoutChanged();
}

void ColumnChooser::showRows()
{
    constexpr int rowsShown = 50;
    const int first = m_layout.headerRow + 1;
    const int rows = std::min(rowsShown, m_cells->rowCount() - first);
    m_table.setRowCount(1 + rows);
    QStringList lines{QString()};
    for (int row = 0; row < rows; ++row) {
        lines.append(QString::number(m_cells->line(first + row)));
    }
    m_table.setVerticalHeaderLabels(lines);

    QStringList headings;
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        headings.append(heading(column));
        m_lists[static_cast<size_t>(column)]->setAccessibleName(tr("What “%1” holds").arg(headings.last()));
        for (int row = 0; row < rows; ++row) {
            m_table.setItem(1 + row, column, new QTableWidgetItem(quotable(m_cells->cell(first + row, column))));
        }
    }
    m_table.setHorizontalHeaderLabels(headings);
    showMeanings();
}

QString ColumnChooser::heading(int column) const
{
    const QString own = m_layout.headerRow >= 0 ? quotable(m_cells->cell(m_layout.headerRow, column)) : QString();
    const ColumnHeading whole = columnHeading(*m_cells, m_layout.headerRow, column);
    if (m_layout.at(column).role == Column::Role::ScoreOfDate && whole.number > 0) {
        return quotable(whole.text) + u' ' + own;
    }
    return own.isEmpty() ? tr("Column %1").arg(column + 1) : own;
}

void ColumnChooser::showMeanings()
{
    const QFontMetrics metrics = m_table.fontMetrics();
    const int arrowRoom = 3 * metrics.height();
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        QComboBox *list = m_lists[static_cast<size_t>(column)];
        const auto meaning = std::find(m_meanings.begin(), m_meanings.end(), asListed(m_layout.at(column)));
        list->setCurrentIndex(meaning == m_meanings.end() ? 0 : static_cast<int>(meaning - m_meanings.begin()));
        list->view()->setMinimumWidth(list->sizeHint().width());

        int width = std::max(metrics.horizontalAdvance(list->currentText()) + arrowRoom,
                             m_table.horizontalHeader()->sectionSizeHint(column));
        const bool used = m_layout.at(column).role != Column::Role::Ignored;
        for (int row = 1; row < m_table.rowCount(); ++row) {
            QTableWidgetItem *cell = m_table.item(row, column);
            cell->setData(Qt::ForegroundRole, used ? QVariant() : QVariant(m_table.palette().placeholderText()));
            width = std::max(width, metrics.horizontalAdvance(cell->text()) + metrics.height());
        }
        m_table.setColumnWidth(column, width);
    }
}

} // namespace gamenight::bowling
