#pragma once

#include "bowling/store/import/date_order.h"
#include "bowling/store/import/game_reader.h"
#include "bowling/store/import/import_request.h"
#include "bowling/store/import/kept_answers.h"
#include "bowling/store/import/score_file.h"

namespace gamenight::bowling {

struct SheetReading
{
    Layout layout;
    QString key;
    /// It holds scores, or may.
    bool isCandidate = false;
    bool isChosen = false;
};

/// What a file was taken for, before any game is compared with the club's.
struct FileReading
{
    /// Null while the encoding is a question.
    ScoreFile::Sheets tables;
    /// One for each table.
    std::vector<SheetReading> sheets;
    /// Empty for Unicode.
    QString encoding;
    bool encodingIsRemembered = false;
    /// Several sheets hold scores, and it is not plain that they belong together.
    bool asksSheets = false;
    /// A chosen sheet has no names, and the user has not said whose it is.
    bool asksBowler = false;
    bool asksBowlerColumns = false;
    bool sheetsAreBowlers = false;
    /// Set if the file leaves the order open, whether or not one was given.
    std::optional<DateDoubt> dateDoubt;
    /// As it was given or remembered.
    std::optional<DateOrder> dateOrder;
    /// The user's answers with those kept from before, by layout, to keep if the import is done.
    KeptLayouts answers;

    [[nodiscard]] const CellTable &table(int sheet) const { return (*tables)[static_cast<size_t>(sheet)]; }
    [[nodiscard]] const Layout &layout(int sheet) const { return sheets[static_cast<size_t>(sheet)].layout; }
    [[nodiscard]] std::vector<int> chosen() const;
    /// Of the chosen sheets, the first with each layout.
    [[nodiscard]] std::vector<int> distinctLayouts() const;
    /// The first chosen sheet whose layout passes the test; -1 if there is none.
    [[nodiscard]] int findChosen(const std::function<bool(const Layout &)> &test) const;
    /// "Line 4", or in a workbook of several sheets "Week 2, line 4".
    [[nodiscard]] QString place(int sheet, int line) const;
};

/// Throws Error for an answer that names no sheet or column of the file.
[[nodiscard]] FileReading readScoreFile(const ScoreFile &file, const ImportRequest &request, const KeptLayouts &kept,
                                        GamesRead &read, const Progress &progress = {});

} // namespace gamenight::bowling
