#include "bowling/view/league/setup/setup_step.h"

#include "bowling/store/table/table_reader.h"
#include "bowling/view/league/form_parts.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

/// Blank rows keep their place, so that a message names the row that the spreadsheet shows.
TextRows rowsOfTable(const CellTable &table)
{
    constexpr int mostLines = 5000;
    TextRows rows;
    for (int row = 0; row < table.rowCount() && table.line(row) <= mostLines; ++row) {
        rows.resize(qMax(rows.size() + 1, qsizetype{table.line(row)}));
        for (int column = 0; column < table.width(row); ++column) {
            rows.last() << table.cell(row, column).toString();
        }
    }
    return rows;
}

TextRows rowsOfFile(const QString &path)
{
    constexpr qint64 mostBytes = qint64{8} << 20;
    const QString name = QFileInfo(path).fileName();
    const std::optional<std::vector<CellTable>> tables = readTables(readFile(path, mostBytes), name);
    if (!tables) {
        throw Error(SetupStep::tr("%1 is not in Unicode, so its names could be garbled. Open it in your spreadsheet, "
                                  "copy the cells, and paste them here.")
                        .arg(name));
    }
    const auto first =
        std::ranges::find_if(*tables, [](const CellTable &table) { return table.rowCount() > 0 && !table.isHidden(); });
    return first == tables->end() ? TextRows() : rowsOfTable(*first);
}

} // namespace

QList<QWidget *> SetupStep::pasteButtons(const QString &pasteText, const std::function<void(const TextRows &)> &take)
{
    const auto onClick = [this](QPushButton *button, const std::function<void()> &work) {
        connect(button, &QPushButton::clicked, this, [this, work] {
            try {
                work();
                emit judged({});
            } catch (const Error &error) {
                emit judged(error.message());
            }
        });
        return button;
    };
    const auto paste = [take] {
        const QString text = QGuiApplication::clipboard()->text();
        if (text.trimmed().isEmpty()) {
            throw Error(tr("Copy the cells in your spreadsheet first."));
        }
        take(rowsOfTable(readPasted(text)));
    };
    const auto open = [this, take] {
        const QString path =
            askFileToOpen(this, tr("Open a spreadsheet"), tr("Spreadsheets (*.csv *.txt *.xlsx *.ods *.xls)"));
        if (!path.isEmpty()) {
            take(rowsOfFile(path));
        }
    };
    return {onClick(pushButton("pasteButton", pasteText, "copy"), paste),
            onClick(pushButton("fileButton", tr("From a file…"), "import"), open)};
}

QString numbersText(const QList<int> &numbers)
{
    QStringList texts;
    for (const int number : numbers) {
        texts << QString::number(number);
    }
    return texts.join(", "_L1);
}

QList<int> typedNumbers(const QString &text, int highest)
{
    static const QRegularExpression separators(u"[\\s,;%]+"_s);
    QList<int> numbers;
    for (const QString &word : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers << word.toInt(&isNumber);
        if (!isNumber || numbers.last() < 1 || numbers.last() > highest || numbers.size() > maxWeeks) {
            throw Error(SetupStep::tr("“%1” is not a list of numbers from 1 to %2, such as 7, 14.")
                            .arg(text, QString::number(highest)));
        }
    }
    return numbers;
}

} // namespace gamenight::bowling
