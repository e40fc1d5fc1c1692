#include "bowling/view/club/column_chooser.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/import/cross_table.h"
#include "bowling/store/import/headings.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/empty_state.h"
#include "common/view/rows_model.h"
#include "common/view/spare_room.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>

#include <QWheelEvent>
#include <algorithm>

namespace gamenight::bowling {

namespace {

enum AccountColumn { HeadingColumn, MeaningColumn, ReasonColumn, ExamplesColumn };

/// The wheel scrolls the table, and never changes a meaning on its way.
class MeaningList : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

/// Rolls and absences are listed once, whatever their numbers.
Column asListed(Column column)
{
    return column.role == Column::Role::Roll || column.role == Column::Role::Absence ? Column{column.role} : column;
}

std::vector<Column> meaningsFor(const Layout &layout)
{
    using Role = Column::Role;
    constexpr int gamesOffered = 6;
    std::vector<Column> meanings;
    meanings.reserve(static_cast<int>(Role::SeriesGame) + gamesOffered);
    for (int role = 0; role < static_cast<int>(Role::SeriesGame); ++role) {
        meanings.push_back({static_cast<Role>(role)});
    }
    const std::vector<int> series = layout.findAll(Role::SeriesGame);
    for (int game = 1; game <= std::max(gamesOffered, series.empty() ? 0 : layout.at(series.back()).number); ++game) {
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

QString examplesOf(const CellTable &table, int firstRow, int column)
{
    constexpr int examplesShown = 4;
    constexpr int rowsSearched = 500;
    QStringList examples;
    for (int row = firstRow;
         row < std::min(table.rowCount(), firstRow + rowsSearched) && examples.size() < examplesShown; ++row) {
        if (const QString cell = quotable(table.cell(row, column)); !cell.isEmpty() && !examples.contains(cell)) {
            examples.append(cell);
        }
    }
    return examples.join(u" · "_s);
}

} // namespace

ColumnChooser::ColumnChooser(QWidget *parent)
    : Card(tr("Columns"), parent)
    , m_sheet(new QComboBox)
    , m_firstLine(new QSpinBox)
    , m_rows(new RowsModel(this))
    , m_table(new DataTable)
{
    m_sheet->setObjectName(u"shownSheet"_s);
    m_sheet->setAccessibleName(tr("Sheet shown"));
    m_sheet->hide();
    auto *label = new QLabel(tr("Games start on &line"));
    makeMuted(label);
    label->setBuddy(m_firstLine);
    m_firstLine->setObjectName(u"firstLine"_s);
    m_firstLine->setAccessibleName(tr("Games start on line"));
    m_firstLine->setKeyboardTracking(false);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_sheet, label, m_firstLine}) {
        addToHeader(widget);
    }
    m_table->setObjectName(u"account"_s);
    m_table->setAccessibleName(tr("The file's columns"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setModel(m_rows);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setWideColumn(ExamplesColumn);
    m_table->setTallestRow(2);
    m_table->verticalHeader()->setMinimumSectionSize(m_sheet->sizeHint().height());
    auto *hint = new EmptyState;
    hint->setContent(u"table"_s, {}, tr("If a column is taken for the wrong thing, choose the right one in its list."));
    hint->setMinimumHeight(9 * fontMetrics().height());
    body()->addWidget(new SpareRoom(m_table, m_table, hint), 1);

    // There is nothing to answer about until the file has been read.
    setEnabled(false);
    connect(m_sheet, &QComboBox::activated, this, &ColumnChooser::showSheet);
    connect(m_firstLine, &QSpinBox::valueChanged, this, &ColumnChooser::startOnLine);
}

int ColumnChooser::sheet() const
{
    return m_sheet->currentData().toInt();
}

void ColumnChooser::showReading(const FileReading &reading)
{
    m_reading = reading;
    setEnabled(reading.tables != nullptr);
    if (!reading.tables) {
        return;
    }
    const QVariant before = m_sheet->currentData();
    m_sheet->clear();
    for (int index = 0; index < std::ssize(reading.sheets); ++index) {
        if (reading.table(index).rowCount() > 0) {
            m_sheet->addItem(quotable(reading.table(index).name()), index);
        }
    }
    m_sheet->setVisible(m_sheet->count() > 1);
    // It stays on the user's sheet, unless another has a question.
    const bool staysOpen = before.isValid() && reading.layout(before.toInt()).hasDoubts();
    const int doubtful = staysOpen ? -1 : reading.findChosen(&Layout::hasDoubts);
    const int first = reading.findChosen([](const Layout &) { return true; });
    m_sheet->setCurrentIndex(std::max(0, m_sheet->findData(doubtful >= 0      ? doubtful
                                                           : before.isValid() ? before
                                                                              : first)));
    showSheet();
}

void ColumnChooser::showSheet()
{
    const CellTable &table = m_reading.table(sheet());
    const Layout &layout = m_reading.layout(sheet());
    const int lastRow = table.rowCount() - 1;
    if (!m_firstLine->hasFocus()) {
        const QSignalBlocker quiet(m_firstLine);
        m_firstLine->setRange(1, table.line(lastRow) + 1);
        m_firstLine->setValue(layout.headerRow < lastRow ? table.line(layout.headerRow + 1) : m_firstLine->maximum());
    }
    QList<RowsModel::Row> rows;
    for (int column = 0; column < layout.size(); ++column) {
        const QString heading = quotable(wholeHeading(table, layout, column));
        const bool isDoubt = layout.basis(column) == Basis::Doubt;
        const Tone tone = isDoubt || layout.at(column).role != Column::Role::Ignored ? Tone::Plain : Tone::Muted;
        rows.append({{{heading.isEmpty() ? tr("Column %1").arg(column + 1) : heading, {}, tone, tone == Tone::Plain},
                      {},
                      {describeBasis(layout.basis(column)), {}, isDoubt ? Tone::Warning : Tone::Muted, isDoubt},
                      {examplesOf(table, layout.headerRow + 1, column), {}, tone}},
                     column});
    }
    m_rows->setRows({tr("Heading"), tr("Taken for"), tr("Why"), tr("Examples")}, rows);
    showMeanings();
}

void ColumnChooser::showMeanings()
{
    const Layout &layout = m_reading.layout(sheet());
    const bool offersOthers = std::exchange(m_meanings, meaningsFor(layout)).size() != m_meanings.size();
    QStringList titles;
    for (const Column &meaning : m_meanings) {
        titles.append(meaning.title());
    }
    QWidget *previous = m_table;
    for (int column = 0; column < layout.size(); ++column) {
        const QModelIndex cell = m_rows->index(column, MeaningColumn);
        auto *list = qobject_cast<QComboBox *>(m_table->indexWidget(cell));
        if (list == nullptr) {
            list = new MeaningList;
            list->setObjectName(u"column%1"_s.arg(column + 1));
            list->setPlaceholderText(tr("Choose…"));
            list->setFocusPolicy(Qt::StrongFocus);
            list->addItems(titles);
            m_table->setIndexWidget(cell, list);
            connect(list, &QComboBox::activated, this, [this, column](int choice) { choose(column, choice); });
        } else if (offersOthers) {
            list->clear();
            list->addItems(titles);
        }
        QWidget::setTabOrder(std::exchange(previous, list), list);
        list->setAccessibleName(tr("What “%1” holds").arg(cell.siblingAtColumn(HeadingColumn).data().toString()));
        const auto meaning = std::ranges::find(m_meanings, asListed(layout.at(column)));
        const bool isOpen = layout.basis(column) == Basis::Doubt || meaning == m_meanings.end();
        list->setCurrentIndex(isOpen ? -1 : static_cast<int>(meaning - m_meanings.begin()));
    }
    if (const std::vector<int> doubts = layout.findAll(Basis::Doubt); !doubts.empty()) {
        m_table->scrollTo(m_rows->index(doubts.front(), HeadingColumn));
    }
}

QWidget *ColumnChooser::openQuestion() const
{
    const std::vector<int> doubts =
        m_reading.tables ? m_reading.layout(sheet()).findAll(Basis::Doubt) : std::vector<int>();
    return doubts.empty() ? nullptr : m_table->indexWidget(m_rows->index(doubts.front(), MeaningColumn));
}

void ColumnChooser::choose(int column, int choice)
{
    const SheetReading &shown = m_reading.sheets[static_cast<size_t>(sheet())];
    const ColumnAnswer given{columnLabel(m_reading.table(sheet()), shown.layout.headerRow, column),
                             m_meanings[static_cast<size_t>(choice)], shown.key};
    std::erase_if(m_answers,
                  [&](const ColumnAnswer &old) { return old.layout == given.layout && old.heading == given.heading; });
    m_answers.push_back(given);
    emit answered();
}

void ColumnChooser::startOnLine(int line)
{
    const CellTable &table = m_reading.table(sheet());
    int rowsBefore = 0;
    while (rowsBefore < table.rowCount() && table.line(rowsBefore) < line) {
        ++rowsBefore;
    }
    m_headerRows.insert(sheet(), rowsBefore - 1);
    emit answered();
}

void ColumnChooser::answer(ImportRequest &request) const
{
    request.columns = m_answers;
    request.headerRows = m_headerRows;
    // The list shows which headings are taken for bowlers.
    request.bowlerColumns = true;
}

} // namespace gamenight::bowling
