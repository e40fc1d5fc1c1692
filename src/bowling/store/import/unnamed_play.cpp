#include "bowling/model/bowling_game.h"
#include "bowling/store/import/ball_reader.h"
#include "bowling/store/import/column_study.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gamenight::bowling {

namespace {

using Role = Column::Role;

void useAsGames(Layout &layout, const std::vector<int> &columns, Basis basis)
{
    int number = 0;
    for (const int column : columns) {
        layout.use(column, columns.size() == 1 ? Column{Role::Score} : Column{Role::SeriesGame, ++number}, basis);
    }
}

/// Games of one night score about alike, which a score and its handicap do not.
bool scoreAlike(const ColumnStudy &study, const std::vector<int> &columns)
{
    const auto [lowest, highest] =
        std::ranges::minmax_element(columns, {}, [&](int column) { return study.figures.mean(column); });
    return 3 * study.figures.mean(*lowest) >= 2 * study.figures.mean(*highest);
}

/// Whether most of the first rows make lawful games.
bool makesGames(const CellTable &table, const Layout &layout)
{
    constexpr int rowsTried = 20;
    const BallReader reader(table, layout);
    int balance = 0;
    for (int row = layout.headerRow + 1; row < std::min(table.rowCount(), layout.headerRow + rowsTried); ++row) {
        try {
            const BallReader::Result balls = reader.read(row, Rules::Standard);
            balance += balls.total || !balls.game.isEmpty() ? 1 : 0;
        } catch (const Error &) {
            --balance;
        }
    }
    return balance >= 0;
}

/// As if the table had balls or frames, which show by their number.
Layout withBalls(const ColumnStudy &study)
{
    Layout layout = study.layout;
    std::vector<int> play;
    for (int column = 0; column < layout.size(); ++column) {
        const Content content = study.content(column);
        if (layout.basis(column) == Basis::Unknown && content == Content::Marks && !layout.has(Role::Marks)) {
            layout.use(column, {Role::Marks}, Basis::Shape);
        } else if (study.isUnheaded(column) &&
                   ((layout.basis(column) == Basis::Unknown && content >= Content::Frame) ||
                    (layout.basis(column) == Basis::Empty && std::ssize(play) >= fewestBalls))) {
            play.push_back(column);
        }
    }
    const auto count = [&](Content kind) {
        return std::ranges::count(play, kind, [&](int column) { return study.content(column); });
    };
    if (count(Content::Ball) >= fewestBalls) {
        for (const int column : play) {
            const bool isTotal = column == play.front() && study.content(column) == Content::Number;
            layout.use(column, {isTotal ? Role::Score : Role::Roll}, Basis::Shape);
        }
        return layout;
    }
    const auto rises = [&](int one, int next) { return study.figures.isAtLeast(next, {one}, 1); };
    const bool hasFrames =
        std::ssize(play) >= frameCount && (count(Content::Number) < std::ssize(play) ||
                                           std::ranges::adjacent_find(play, std::not_fn(rises)) == play.end());
    for (int index = 0; hasFrames && index < std::min<qsizetype>(std::ssize(play), frameCount + 1); ++index) {
        layout.use(play[static_cast<size_t>(index)],
                   index < frameCount ? Column{Role::Frame, index + 1} : Column{Role::Score}, Basis::Shape);
    }
    if (layout.has(Role::Marks) && !hasFrames && play.size() == 1 && study.figures.isInScoreRange(play.front())) {
        layout.use(play.front(), {Role::Score}, Basis::Shape);
    }
    return layout;
}

bool findBalls(ColumnStudy &study)
{
    Layout tried = withBalls(study);
    if (!tried.hasBalls() || !makesGames(study.table, tried)) {
        return false;
    }
    study.layout = std::move(tried);
    return true;
}

/// The columns that no heading explains and whose figures could be scores.
std::vector<int> unknownScores(const ColumnStudy &study)
{
    std::vector<int> columns = study.unknown();
    std::erase_if(columns, [&](int column) { return !study.looksLikeScores(column); });
    return columns;
}

bool hasSum(const ColumnStudy &study, const std::vector<int> &parts)
{
    const int handicap = study.layout.find(Role::Handicap);
    for (int column = 0; column < study.layout.size(); ++column) {
        if (std::ranges::count(parts, column) > 0) {
            continue;
        }
        if (study.figures.isSum(column, parts) ||
            (handicap >= 0 && study.figures.isSum(column, parts, handicap, static_cast<int>(parts.size())))) {
            // A high handicap and its score add up too, but never to more than a game.
            const bool mayBeHandicap = parts.size() == 2 && !study.figures.holdsSums(column) &&
                                       !(study.isUnheaded(column) && scoreAlike(study, parts));
            if (!mayBeHandicap) {
                return true;
            }
        }
    }
    return false;
}

/// Scores under one word of any language and a count, as in "Week 1, Week 2", are games. Beside a column that is named
/// as the score, they are so only if it is their sum.
bool findNumberedGames(ColumnStudy &study)
{
    static const QRegularExpression counted(uR"(^(\p{L}+)(\d\d?)$)"_s);
    std::map<QString, std::map<std::pair<int, int>, int>> byWord;
    for (int column = 0; column < study.layout.size(); ++column) {
        const auto match = counted.match(keyword(headingOf(study.table, study.layout.headerRow, column)));
        if (match.hasMatch() && study.layout.basis(column) == Basis::Unknown && study.figures.isInScoreRange(column)) {
            byWord[match.captured(1)][{match.captured(2).toInt(), column}] = column;
        }
    }
    std::erase_if(byWord,
                  [](const auto &entry) { return entry.second.size() < 2 && !isTerm(Term::Week, entry.first); });
    // Between two such words, the user must choose.
    if (byWord.size() != 1) {
        return false;
    }
    std::vector<int> games;
    for (const auto &[place, column] : byWord.begin()->second) {
        games.push_back(column);
    }
    const auto isOwnScore = [&](int column) {
        return study.looksLikeScores(column) && !study.figures.isSum(column, games);
    };
    if (std::ranges::any_of(study.layout.findAll(Role::Score), isOwnScore)) {
        return false;
    }
    int number = 0;
    for (const int column : games) {
        study.layout.use(column, {Role::SeriesGame, ++number}, Basis::Shape);
    }
    return true;
}

/// Neighbours that add up to another column are a night's games.
bool findGamesBySum(ColumnStudy &study)
{
    constexpr size_t mostGames = 16;
    constexpr size_t mostSkipped = 3;
    const std::vector<int> scores = unknownScores(study);
    for (size_t first = 0; first < std::min(scores.size(), mostSkipped); ++first) {
        for (size_t count = std::min(scores.size() - first, mostGames); count >= 2; --count) {
            const auto start = scores.begin() + static_cast<std::ptrdiff_t>(first);
            const std::vector<int> games(start, start + static_cast<std::ptrdiff_t>(count));
            if ((count > 2 || scoreAlike(study, games)) && hasSum(study, games)) {
                useAsGames(study.layout, games, Basis::Arithmetic);
                return true;
            }
        }
    }
    for (const int column : study.unknown()) {
        if (study.content(column) == Content::Scores && (study.isUnheaded(column) || study.layout.has(Role::Total))) {
            const bool isProved = std::ranges::any_of(study.layout.findAll(Role::Total),
                                                      [&](int total) { return study.figures.isSum(total, {column}); });
            if (isProved || study.isUnheaded(column)) {
                study.layout.use(column, {Role::Scores}, isProved ? Basis::Arithmetic : Basis::Shape);
                return true;
            }
        }
    }
    return false;
}

/// Without any header, a row is a name and its scores, if all of its larger figures could be those of one night.
void findBareScores(ColumnStudy &study)
{
    std::vector<int> figures = study.unknown();
    std::erase_if(figures, [&](int column) { return study.content(column) != Content::Number; });
    const auto isBareScore = [&](int column) {
        return study.isUnheaded(column) && study.figures.isInScoreRange(column);
    };
    if (figures.empty() || !std::ranges::all_of(figures, isBareScore)) {
        return;
    }
    const int bowler = study.layout.find(Role::Bowler);
    const auto isDerived = [&](int column) {
        return study.figures.isSteady(column, bowler) ||
               (column != figures.front() && study.figures.addsSteadyAmount(column, figures.front(), bowler));
    };
    if (figures.size() == 1 || (scoreAlike(study, figures) && std::ranges::none_of(figures, isDerived))) {
        useAsGames(study.layout, figures, Basis::Shape);
    }
}

} // namespace

void findUnnamedPlay(ColumnStudy &study)
{
    const Layout &layout = study.layout;
    if (layout.has(Role::Marks) && layout.headerRow >= 0) {
        // What runs on past the header is the rest of the marks.
        for (int column = study.table.width(layout.headerRow);
             column < layout.size() && layout.find(Role::Marks) == study.table.width(layout.headerRow) - 1; ++column) {
            study.layout.passOver(column, Basis::Repeated);
        }
    }
    const bool onlySingleScores = std::ranges::all_of(
        layout.columns, [](const Column &column) { return !column.holdsPlay() || column.role == Role::Score; });
    const std::vector<int> scores = layout.findAll(Role::Score);
    if (!onlySingleScores || std::ranges::any_of(scores, [&](int column) { return study.isAnswered(column); })) {
        return;
    }
    if ((scores.empty() && findBalls(study)) || findNumberedGames(study) || findGamesBySum(study)) {
        return;
    }
    if (scores.empty() && !layout.has(Role::Total)) {
        findBareScores(study);
    }
}

} // namespace gamenight::bowling
