#include "bowling/store/import/row_kinds.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/import/vocabulary.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

bool isCount(const QString &word)
{
    return !word.isEmpty() && word.front().isDigit();
}

RowKinds::Who readWho(const QString &name)
{
    using enum ImportedGame::Attendance;
    static const QRegularExpression remark(uR"(^(.+?)\s*(?|[(\[](.+)[)\]]|\s[-–:]\s*(.+)|\s(\S+))$)"_s);
    const QStringList words = wordsOf(name);
    const auto allAre = [&words](auto test) { return !words.isEmpty() && std::ranges::all_of(words, test); };
    const auto isStandInWord = [](const QString &word) {
        return meansStandIn(word) || isTerm(Term::StandInFiller, word) || isCount(word);
    };
    if (meansStandIn(keyword(name)) || (std::ranges::any_of(words, meansStandIn) && allAre(isStandInWord))) {
        return {.attendance = Vacant};
    }
    const auto isSumWord = [](const QString &word) { return isTerm(Term::SumAlone, word) || isCount(word); };
    if (hasTerm(Term::Sum, words) || (hasTerm(Term::SumAlone, words) && allAre(isSumWord))) {
        return {.isFigures = true};
    }
    const QRegularExpressionMatch parts = remark.match(words.isEmpty() ? QString() : name);
    const QString word = keyword(parts.capturedView(2));
    // Blind is a surname too, so it has to be set apart from the name.
    const bool isApart = parts.capturedStart(2) - parts.capturedEnd(1) > 1 || !name.back().isLetter();
    if (parts.hasMatch() && meansStandIn(word) && (isApart || !isTerm(Term::Blind, word))) {
        return {parts.captured(1), Absent};
    }
    return {name};
}

} // namespace

RowKinds::RowKinds(const CellTable &table, const Layout &layout, RowCells &cells)
    : m_table(table)
    , m_layout(layout)
    , m_cells(cells)
    , m_isExport(layout.isExport())
    , m_hasNames(layout.has(Role::Bowler) || layout.has(Role::FirstName))
{
    for (const Role role : {Role::Score, Role::SeriesGame, Role::ScoreOfDate, Role::ScoreOfBowler}) {
        std::ranges::copy(layout.findAll(role), std::back_inserter(m_scores));
    }
    for (const Role role : {Role::Absence, Role::Presence, Role::Status, Role::Note}) {
        std::ranges::copy(layout.findAll(role), std::back_inserter(m_flags));
    }
}

RowKinds::Who RowKinds::who(QStringView cell)
{
    if (cell.isEmpty() || m_isExport) {
        return {m_cells.name(cell)};
    }
    return RowCells::cached(m_who, cell, [this](QStringView raw) {
        const QString name = m_cells.name(raw);
        return name.isEmpty() ? Who() : readWho(name);
    });
}

bool RowKinds::isWords(int row) const
{
    int column = 0;
    while (m_table.cell(row, column).isEmpty()) {
        ++column;
    }
    const QStringView lead = m_table.cell(row, column);
    const int last = m_table.width(row) - 1;
    const bool isAlone = last == 0 && m_table.columnCount() > 1;
    const bool isHeader = m_layout.headerRow >= 0 && last > column &&
                          lead == m_table.cell(m_layout.headerRow, column) &&
                          m_table.cell(row, last) == m_table.cell(m_layout.headerRow, last);
    return (isAlone || isHeader) && !wholeNumber(lead);
}

bool RowKinds::sumsRowsAbove(int row) const
{
    constexpr int largestTeam = 10;
    const auto figure = [this](int at, int column) {
        return qint64{wholeNumber(m_table.cell(at, column)).value_or(0)};
    };
    std::vector<qint64> sums(m_scores.size());
    for (int above = row - 1; above > std::max(m_layout.headerRow, row - 1 - largestTeam); --above) {
        bool agrees = above < row - 1;
        bool hasPins = false;
        for (size_t index = 0; index < m_scores.size(); ++index) {
            sums[index] += figure(above, m_scores[index]);
            agrees = agrees && sums[index] == figure(row, m_scores[index]);
            hasPins = hasPins || sums[index] > 0;
        }
        if (agrees && hasPins) {
            return true;
        }
    }
    return false;
}

bool RowKinds::isUnnamedFigures(int row, bool isNamed)
{
    int figures = 0;
    int tooHigh = 0;
    for (const int column : m_scores) {
        const int figure = wholeNumber(m_table.cell(row, column)).value_or(0);
        figures += figure > 0 ? 1 : 0;
        tooHigh += figure > perfectScore ? 1 : 0;
    }
    if (figures > 1 && tooHigh == figures) {
        return true;
    }
    if (figures == 0 || (isNamed && tooHigh == 0)) {
        return false;
    }
    // Without a name, the label may stand in any column.
    for (int column = 0; column < m_table.width(row); ++column) {
        const QStringView cell = m_table.cell(row, column);
        const Role role = m_layout.at(column).role;
        const bool mayBeLabel = m_hasNames ? role != Role::League && role != Role::Rules && role != Role::Note
                                           : column == 0 || role == Role::Date;
        if (!isNamed && mayBeLabel && !cell.isEmpty() && cell.front().isLetter() && who(cell).isFigures) {
            return true;
        }
    }
    return (m_hasNames || tooHigh > 0) && sumsRowsAbove(row);
}

RowKinds::Kind RowKinds::kindOf(int row)
{
    if (isWords(row)) {
        return Kind::Words;
    }
    if (m_isExport) {
        return Kind::Games;
    }
    const QStringView name = m_cells.own(row, Role::Bowler);
    const QStringView first = m_cells.own(row, Role::FirstName);
    // In two columns, "Total" is a row's label only if the other is empty or one too.
    const auto isLabel = [this](QStringView cell) { return cell.isEmpty() || who(cell).isFigures; };
    const bool hasName = !name.isEmpty() || !first.isEmpty();
    if (hasName && isLabel(name) && isLabel(first)) {
        return Kind::Figures;
    }
    const bool isNamed = hasName && name != m_cells.own(row, Role::Team);
    return isUnnamedFigures(row, isNamed) ? Kind::Figures : Kind::Games;
}

RowKinds::Attendance RowKinds::flagged(int row, int game)
{
    for (const int column : m_flags) {
        const Column &flag = m_layout.at(column);
        const QStringView cell = m_table.cell(row, column);
        if (cell.isEmpty() || m_isExport || (flag.number != 0 && flag.number != game)) {
            continue;
        }
        const QString word = m_cells.word(cell);
        const bool isYes = isTerm(Term::Yes, word) || wholeNumber(cell) == 1 || cell == u"✓" || marked(cell);
        if (isTerm(Term::Vacant, word)) {
            return Attendance::Vacant;
        }
        if (meansStandIn(word) || (flag.role == Role::Absence && isYes) ||
            (flag.role == Role::Presence && (isTerm(Term::No, word) || wholeNumber(cell) == 0))) {
            const bool isVacancy = flag.role == Role::Absence && m_layout.headerRow >= 0 &&
                                   hasTerm(Term::Vacant, wordsOf(m_table.cell(m_layout.headerRow, column)));
            return isVacancy ? Attendance::Vacant : Attendance::Absent;
        }
    }
    return Attendance::Played;
}

std::optional<RowKinds::Attendance> RowKinds::marked(QStringView score)
{
    return RowCells::cached(m_marks, score, [](QStringView raw) -> std::optional<Attendance> {
        QString word = keyword(raw);
        word.removeIf([](QChar letter) { return letter.isDigit(); });
        if (word == u'v' || isTerm(Term::Vacant, word)) {
            return Attendance::Vacant;
        }
        return word == u'a' || word == u'b' || meansStandIn(word) ? std::optional(Attendance::Absent) : std::nullopt;
    });
}

} // namespace gamenight::bowling
