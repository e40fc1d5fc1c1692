#include "bowling/store/import/layout_guess.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/import/column_study.h"
#include "bowling/store/import/cross_table.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QSet>

#include <algorithm>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

/// Marks in the last named column may run on, a frame or a ball to a cell.
bool marksRunOn(const ColumnStudy &study, int column)
{
    return study.layout.headerRow >= 0 && column == study.table.width(study.layout.headerRow) - 1 &&
           column + frameCount <= study.table.columnCount();
}

/// Some headings have two meanings: "Game" may be a number, a score or the marks, and "Week" a date. Nothing if the
/// column holds none of them.
std::optional<Column> meaningByContent(const ColumnStudy &study, int column)
{
    const Column headed = study.layout.at(column);
    const Content content = study.content(column);
    const bool isFigures = content == Content::Ball || content == Content::Number;
    const auto keepIf = [&headed](bool fits) { return fits ? std::optional(headed) : std::nullopt; };
    switch (headed.role) {
    case Role::Marks:
        if (content == Content::Scores) {
            return Column{Role::Scores};
        }
        return keepIf(marksRunOn(study, column) || !(isFigures || content == Content::Text));
    case Role::GameNumber:
        if (study.figures.isInScoreRange(column) && !study.layout.hasScores() && !study.layout.has(Role::Total)) {
            return Column{Role::Score};
        }
        [[fallthrough]];
    case Role::Score:
    case Role::Total:
        if (content == Content::Scores || (content == Content::Marks && !study.layout.hasBalls())) {
            return Column{content == Content::Scores ? Role::Scores : Role::Marks};
        }
        return keepIf(!study.heading(column).isWeak || study.figures.isInScoreRange(column));
    case Role::Week:
        return content == Content::Date ? Column{Role::Date} : headed;
    case Role::Date:
        // "Day" may be a whole date, a day of the month or a weekday.
        if (isFigures && study.layout.has(Role::Month)) {
            return Column{Role::Day};
        }
        return keepIf(content == Content::Date || content == Content::Nothing ||
                      study.heading(column).rank % partlyKnown == readHeading(u"date").rank);
    case Role::Ball:
    case Role::Absence:
    case Role::Presence:
    case Role::Status:
        return keepIf(content != Content::Number || study.layout.isExport());
    case Role::Roll:
        // Rounds or weeks, numbered as balls are.
        return study.figures.isInScoreRange(column) ? Column{Role::SeriesGame, headed.number} : headed;
    default:
        return headed;
    }
}

/// Ten weeks' scores are headed as frames are, but no first frame has three digits.
void findTenGames(ColumnStudy &study)
{
    constexpr int threeDigits = 100;
    const std::vector<int> frames = study.layout.findAll(Role::Frame);
    if (!frames.empty() && study.figures.mean(frames.front()) >= threeDigits) {
        for (const int column : frames) {
            study.layout.use(column, {Role::SeriesGame, study.layout.at(column).number}, Basis::Shape);
        }
    }
}

void checkContents(ColumnStudy &study)
{
    Layout &layout = study.layout;
    for (int column = 0; column < layout.size(); ++column) {
        const Content content = study.content(column);
        if (study.isAnswered(column)) {
            if (layout.at(column).role == Role::Score && (content == Content::Scores || content == Content::Marks)) {
                layout.use(column, {content == Content::Scores ? Role::Scores : Role::Marks}, Basis::Answer);
            }
        } else if (layout.basis(column) == Basis::GameCount && content == Content::Scores) {
            layout.use(column, {Role::Scores}, Basis::Heading);
        } else if (layout.basis(column) == Basis::GameCount && study.looksLikeScores(column) && !layout.hasScores() &&
                   !layout.has(Role::Total)) {
            layout.passOver(column, Basis::Unknown);
        } else if (const auto meaning = meaningByContent(study, column); !meaning) {
            layout.passOver(column, study.looksLikeScores(column) ? Basis::Unknown : Basis::Unfit);
        } else if (*meaning != layout.at(column)) {
            layout.use(column, *meaning, Basis::Shape);
        } else if (layout.basis(column) == Basis::Unknown && content == Content::Nothing) {
            layout.passOver(column, Basis::Empty);
        }
    }
}

/// Beside a surname, "Name" is the first name, unless it is the whole name.
void joinNames(ColumnStudy &study)
{
    Layout &layout = study.layout;
    const std::vector<int> names = study.ranked({Role::Bowler});
    const int row = layout.headerRow + 1;
    if (names.size() > 1 && study.heading(names[1]).isSurname && !layout.has(Role::FirstName) &&
        row < study.table.rowCount() && study.content(names[0]) == Content::Text &&
        !study.table.cell(row, names[0]).contains(study.table.cell(row, names[1]), Qt::CaseInsensitive)) {
        layout.use(names[0], {Role::FirstName}, Basis::Heading);
    } else if (names.size() > 1 && study.heading(names[1]).isSurname && study.content(names[0]) == Content::Text) {
        // A whole name beside its two parts.
        layout.passOver(Role::FirstName, Basis::Repeated);
    }
}

/// Scores and totals are left to their arithmetic.
void keepOneOfEachRole(ColumnStudy &study)
{
    for (size_t index = 1; index < Column::roleCount; ++index) {
        const auto role = static_cast<Role>(index);
        if (role == Role::Score || role == Role::Total || role == Role::ScoreOfDate || role == Role::ScoreOfBowler ||
            role == Role::Absence || role == Role::Status) {
            continue;
        }
        std::vector<Column> taken;
        for (const int column : study.ranked({role})) {
            const Column meaning = study.layout.at(column);
            if (std::ranges::count(taken, meaning) > 0 && meaning != Column{Role::Roll}) {
                // A second Game 1 is a second set of scores, which is looked at later.
                study.layout.bases[static_cast<size_t>(column)] = Basis::Unknown;
                study.layout.passOver(column,
                                      meaning.holdsPlay() && role != Role::Marks ? Basis::Unknown : Basis::Repeated);
            }
            taken.push_back(meaning);
        }
    }
}

/// Dates may stand under any heading.
void findDates(ColumnStudy &study)
{
    Layout &layout = study.layout;
    if (layout.has(Role::Day) && !layout.has(Role::Date)) {
        return;
    }
    for (const Role part : {Role::Year, Role::Month, Role::Day}) {
        layout.passOver(part, layout.has(Role::Date) ? Basis::Repeated : Basis::OtherFigure);
    }
    const int row = layout.headerRow + 1;
    for (const int column : study.unknown()) {
        // Five digits could as well be a licence number.
        if (!layout.has(Role::Date) && !layout.has(Role::ScoreOfDate) && study.content(column) == Content::Date &&
            (study.isUnheaded(column) || !wholeNumber(study.table.cell(row, column)))) {
            layout.use(column, {Role::Date}, Basis::Shape);
        }
    }
}

bool mentionsStandIn(const CellTable &table, int firstRow, int column)
{
    constexpr int longest = 16;
    QSet<QStringView> seen;
    for (int row = firstRow; row < table.rowCount(); ++row) {
        const QStringView cell = table.cell(row, column);
        if (cell.size() > 2 && cell.size() <= longest && cell.front().isLetter() && !seen.contains(cell)) {
            if (meansStandIn(keyword(cell))) {
                return true;
            }
            seen.insert(cell);
        }
    }
    return false;
}

/// The only column of text holds the names if it has no heading. Any other may say who was absent.
void findTexts(ColumnStudy &study)
{
    Layout &layout = study.layout;
    std::vector<int> texts = study.unknown();
    std::erase_if(texts, [&](int column) { return study.content(column) != Content::Text; });
    if (!layout.hasBowlers() && !texts.empty()) {
        if (texts.size() == 1 && study.isUnheaded(texts.front())) {
            layout.use(texts.front(), {Role::Bowler}, Basis::Shape);
        }
        return;
    }
    for (const int column : texts) {
        if (!study.figures.isInScoreRange(column) && mentionsStandIn(study.table, layout.headerRow + 1, column)) {
            layout.use(column, {Role::Status}, Basis::Shape);
        }
    }
}

Layout settleList(ColumnStudy study)
{
    findTenGames(study);
    checkContents(study);
    joinNames(study);
    keepOneOfEachRole(study);
    findDates(study);
    findTexts(study);
    findBowlerColumns(study.table, study.figures, study.layout);
    findUnnamedPlay(study);
    settleScores(study);
    return study.layout;
}

/// Where lists start that stand side by side, each with its own names and scores. None for most tables.
std::vector<int> findBlocks(const Layout &layout, const std::vector<Heading> &headings)
{
    const std::vector<int> names = layout.findAll(Role::Bowler);
    const auto heading = [&](int column) { return headings[static_cast<size_t>(column)]; };
    std::vector<int> starts;
    for (size_t index = 0; index < names.size() && names.size() > 1; ++index) {
        const int end = index + 1 < names.size() ? names[index + 1] : layout.size();
        const bool hasPlay =
            std::any_of(layout.columns.begin() + names[index], layout.columns.begin() + end,
                        [](const Column &each) { return each.holdsPlay() || each.role == Role::Total; });
        if (!hasPlay) {
            return {};
        }
        // A list begins with the columns that come before the name in each, such as a team or a rank.
        int lead = 0;
        const auto repeats = [&](int back) {
            const Heading before = heading(names[1] - back);
            return before.basis != Basis::Unknown && before.basis == heading(names[0] - back).basis &&
                   before.column == heading(names[0] - back).column && !before.column.holdsPlay();
        };
        while (lead < names[0] && (index == 0 || names[index] - lead - 1 > names[index - 1]) && repeats(lead + 1)) {
            ++lead;
        }
        starts.push_back(names[index] - lead);
    }
    return starts;
}

} // namespace

std::vector<int> ColumnStudy::ranked(std::initializer_list<Column::Role> roles) const
{
    std::vector<int> found;
    for (const Role role : roles) {
        std::ranges::copy(layout.findAll(role), std::back_inserter(found));
    }
    // A column of names comes before one of numbers, and one with something in it before an empty one.
    std::ranges::sort(found, {}, [this](int column) {
        const bool isPoor = content(column) == Content::Nothing ||
                            (layout.at(column).role == Role::Bowler && content(column) != Content::Text);
        return std::tuple(!isAnswered(column), isPoor, layout.basis(column) == Basis::Shape, heading(column).rank,
                          column);
    });
    return found;
}

Layout settleLayout(const CellTable &table, Layout header, const std::vector<ColumnAnswer> &answers)
{
    std::vector<Heading> headings;
    headings.reserve(header.columns.size());
    for (int column = 0; column < header.size(); ++column) {
        headings.push_back(readHeading(headingOf(table, header.headerRow, column)));
    }
    int rank = 0;
    for (const ColumnAnswer &answer : answers) {
        --rank;
        for (const int column : columnsLabelled(table, header.headerRow, answer.heading)) {
            header.use(column, answer.meaning, Basis::Answer);
            headings[static_cast<size_t>(column)] = {answer.meaning, Basis::Answer, rank};
        }
    }
    const ColumnFigures figures(table, header.headerRow + 1);
    header.blockStarts = findBlocks(header, headings);
    if (header.blockStarts.empty()) {
        return settleList({table, figures, headings, header});
    }
    Layout whole = header;
    for (size_t index = 0; index < header.blockStarts.size(); ++index) {
        const int first = index == 0 ? 0 : header.blockStarts[index];
        const int end = index + 1 < header.blockStarts.size() ? header.blockStarts[index + 1] : header.size();
        // The other lists' columns are out of the steps' reach, as answered ones are.
        Layout list{header.headerRow, std::vector<Column>(header.columns.size()),
                    std::vector(header.columns.size(), Basis::Answer)};
        std::copy(header.columns.begin() + first, header.columns.begin() + end, list.columns.begin() + first);
        std::copy(header.bases.begin() + first, header.bases.begin() + end, list.bases.begin() + first);
        list = settleList({table, figures, headings, list});
        // "Score 2" beside "Player 2" is no second game.
        if (const std::vector<int> games = list.findAll(Role::SeriesGame); games.size() == 1) {
            list.use(games.front(), {Role::Score}, list.basis(games.front()));
        }
        std::copy(list.columns.begin() + first, list.columns.begin() + end, whole.columns.begin() + first);
        std::copy(list.bases.begin() + first, list.bases.begin() + end, whole.bases.begin() + first);
    }
    return whole;
}

} // namespace gamenight::bowling
