#include "bowling/store/import/headings.h"

#include "bowling/model/bowling_game.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

Column numberedHeading(const QString &word)
{
    static const QString frame = anyOf(Term::Frame);
    static const QString ball = anyOf(Term::Ball);
    static const QString ordinal = anyOf(Term::Ordinal);
    static const QRegularExpression frameBall(uR"(^%1?(\d\d?)(?:(?:%2|l|_)([1-3])|([a-c]))$)"_s.arg(frame, ball));
    static const QRegularExpression wholeFrame(uR"(^(?|%1(\d\d?)|(\d\d?)%2?%1)$)"_s.arg(frame, ordinal));
    static const QRegularExpression roll(uR"(^%1(\d\d?)$)"_s.arg(ball));
    static const QRegularExpression series(
        uR"(^%3*(?|%1%3?(\d\d?)|(\d\d?)%2?%1)%3*$)"_s.arg(anyOf(Term::Game), ordinal, anyOf(Term::Scratch)));

    using enum Column::Role;
    const auto numberIn = [&word](const QRegularExpression &pattern) {
        return pattern.match(word).captured(1).toInt();
    };
    if (const int number = numberIn(frameBall); number >= 1 && number <= frameCount) {
        const auto match = frameBall.match(word);
        const QString letter = match.captured(3);
        return {FrameBall, number, letter.isEmpty() ? match.captured(2).toInt() : letter[0].unicode() - u'a' + 1};
    }
    if (const int number = numberIn(wholeFrame); number >= 1 && number <= frameCount) {
        return {Frame, number};
    }
    if (const int number = numberIn(roll); number >= 1) {
        return {Roll, number};
    }
    if (const int number = numberIn(series); number >= 1) {
        return {SeriesGame, number};
    }
    return {};
}

bool hasHeadingOf(Column::Role role, const QStringList &words)
{
    return std::ranges::any_of(words, [role](const QString &word) { return isHeadingOf(role, word); });
}

/// "HDCP Total", "Game 1 with handicap", "Score sans handicap", "New hcp".
Heading handicapHeading(QStringList words)
{
    using enum Column::Role;
    words.removeIf([](const QString &word) { return isHeadingOf(Handicap, word); });
    if (words.removeIf([](const QString &word) { return isTerm(Term::Without, word); }) > 0) {
        Heading heading = readHeading(words.join(u' '));
        // It outranks a plain "Score" beside it.
        heading.rank = 0;
        return heading;
    }
    if (hasHeadingOf(Score, words) || hasHeadingOf(Total, words) || hasTerm(Term::Game, words)) {
        return {.basis = Basis::WithHandicap};
    }
    return {{Handicap}, Basis::Heading, partlyKnown};
}

/// A heading that is not known whole, by the words in it.
Heading headingFromWords(const QStringList &words)
{
    const auto aside = [&words](Basis basis) { return Heading{{}, basis, words.size() > 1 ? partlyKnown : 0}; };
    if (hasTerm(Term::Average, words)) {
        return aside(Basis::Average);
    }
    if (hasTerm(Term::Best, words)) {
        return aside(Basis::Best);
    }
    if (hasTerm(Term::Figure, words)) {
        return aside(Basis::OtherFigure);
    }
    if (std::ranges::any_of(words, meansStandIn)) {
        const auto number = std::ranges::find_if(words, [](const QString &word) { return word.toInt() > 0; });
        return {{Column::Role::Absence, number == words.end() ? 0 : number->toInt()}, Basis::Heading};
    }
    if (hasHeadingOf(Column::Role::Handicap, words)) {
        return handicapHeading(words);
    }
    if (words.size() == 2 && isHeadingOf(Column::Role::Bowler, words[0]) && words[1].toInt() > 0) {
        return {{Column::Role::Bowler}, Basis::Heading, partlyKnown};
    }
    // "Wk1 Total", but not "Opponent total", which may be someone's scores.
    if (hasHeadingOf(Column::Role::Total, words) && hasTerm(Term::Week, words)) {
        return aside(Basis::OtherFigure);
    }
    return {};
}

/// Columns headed 1, 2, 3... are the games of a night, ten frames, or a game's balls.
void nameBareNumbers(std::vector<Heading> &headings)
{
    std::vector<int> numbers;
    for (const Heading &heading : headings) {
        if (heading.bareNumber) {
            numbers.push_back(heading.column.number);
        }
    }
    // They may start again, for another night; in any other order they are a row of balls.
    const auto breaksRun = [&numbers](int one, int next) { return next != one + 1 && next != numbers.front(); };
    const bool areRuns = std::ranges::adjacent_find(numbers, breaksRun) == numbers.end();
    std::sort(numbers.begin(), numbers.end());
    if (areRuns) {
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    }
    const auto count = std::ssize(numbers);
    const bool counting = count > 1 && std::ranges::adjacent_find(numbers) == numbers.end() &&
                          numbers.back() - numbers.front() < count + 1 && numbers.front() <= 2;
    const int highest = counting ? numbers.back() : 0;
    const Column::Role role = highest < frameCount    ? Column::Role::SeriesGame
                              : highest == frameCount ? Column::Role::Frame
                                                      : Column::Role::Roll;
    for (Heading &heading : headings) {
        if (heading.bareNumber) {
            heading = counting ? Heading{{role, heading.column.number}, Basis::Heading} : Heading();
        }
    }
}

} // namespace

Heading readHeading(QStringView name)
{
    const QString word = keyword(name);
    // Also "-1-" and "#1".
    if (const int number = wholeNumber(name).value_or(word.size() <= 2 ? word.toInt() : 0); number >= 1) {
        return {.column = {Column::Role::Ignored, number}, .bareNumber = true};
    }
    if (word.isEmpty()) {
        return {};
    }
    // The plus of "Score+H" is lost to a keyword.
    if (const auto known = knownHeading(word); known && !name.contains(u'+')) {
        return *known;
    }
    if (isTerm(Term::GameCount, word)) {
        return {.basis = Basis::GameCount};
    }
    if (const Column column = numberedHeading(word); column.role != Column::Role::Ignored) {
        return {column, Basis::Heading};
    }
    // "Date (dd/mm/yyyy)", "Score [pins]".
    const QStringList words = wordsOf(name);
    for (const QChar bracket : {u'(', u'['}) {
        const qsizetype at = name.indexOf(bracket);
        Heading heading = at > 0 ? readHeading(name.first(at)) : Heading();
        const bool isFigure = heading.column.holdsPlay() || heading.column.role == Column::Role::Total;
        if (heading.basis != Basis::Unknown && !(isFigure && headingFromWords(words).basis != Basis::Unknown)) {
            heading.rank += partlyKnown;
            return heading;
        }
    }
    return headingFromWords(words);
}

Layout layoutFromHeader(const CellTable &table, int row)
{
    std::vector<Heading> headings;
    headings.reserve(static_cast<size_t>(table.columnCount()));
    for (int column = 0; column < table.columnCount(); ++column) {
        headings.push_back(readHeading(headingOf(table, row, column)));
    }
    nameBareNumbers(headings);

    Layout layout{row};
    for (const Heading &heading : headings) {
        layout.columns.push_back(heading.column);
        layout.bases.push_back(heading.basis);
    }
    return layout;
}

QStringView headingOf(const CellTable &table, int headerRow, int column)
{
    const bool isTitle = headerRow >= 0 && table.width(headerRow) == 1 && table.columnCount() > 1;
    return headerRow < 0 || isTitle ? QStringView() : table.cell(headerRow, column);
}

QString columnLabel(const CellTable &table, int headerRow, int column)
{
    const QString heading = headingOf(table, headerRow, column).toString();
    const bool isOwn =
        heading == quotable(heading) && columnsLabelled(table, headerRow, heading) == std::vector{column};
    return isOwn ? heading : u"#%1"_s.arg(column + 1);
}

std::vector<int> columnsLabelled(const CellTable &table, int headerRow, const QString &label)
{
    std::vector<int> same;
    if (const int place = label.startsWith(u'#') ? label.sliced(1).toInt() : 0; place > 0) {
        return place <= table.columnCount() ? std::vector{place - 1} : same;
    }
    for (int column = 0; column < table.columnCount() && !label.isEmpty(); ++column) {
        if (headingOf(table, headerRow, column).compare(label, Qt::CaseInsensitive) == 0) {
            same.push_back(column);
        }
    }
    const QString word = same.empty() ? keyword(label) : QString();
    for (int column = 0; column < table.columnCount() && !word.isEmpty(); ++column) {
        if (keyword(headingOf(table, headerRow, column)) == word) {
            same.push_back(column);
        }
    }
    return same;
}

} // namespace gamenight::bowling
