#include "bowling/store/import/ball_reader.h"

#include "bowling/model/marks.h"
#include "bowling/store/table/cells.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::bowling {

namespace {

bool isDash(QStringView cell)
{
    return cell == u"-" || cell == u"–" || cell == u"--";
}

/// Among balls, a dash is a miss and not a way to say nothing.
bool holdsNoBall(QStringView cell)
{
    return saysNothing(cell) && !isDash(cell);
}

/// A count of pins or one mark, either perhaps flagged as a split.
Ball ballInCell(QStringView cell, const Rack &rack)
{
    if (const auto pins = wholeNumber(cell)) {
        return {.pins = *pins};
    }
    const bool bracketed = cell.size() == 3 && cell.front() == u'(' && cell.back() == u')';
    const bool lettered = cell.size() == 2 && cell.front().toUpper() == u'S';
    if (cell.size() != 1 && !bracketed && !lettered) {
        throw BowlingError(BallReader::tr("“%1” is not a ball. Use 0 to 10, X, /, - or F.").arg(quotable(cell)));
    }
    Ball ball = ballFromMark(cell.size() == 1 ? cell[0] : cell[1], rack);
    ball.split = bracketed || lettered;
    return ball;
}

/// A frame such as 72 may have been taken for a number, and written back as 72.0.
QString frameMarks(QStringView cell)
{
    static const QRegularExpression asNumber(uR"(^-?\d+(\.0+|,00|(\.\d+)?E\+\d+)$)"_s);
    const QStringView marks = cell.startsWith(u'\'') ? cell.sliced(1) : cell;
    if (marks.size() > 2 && marks.back().isDigit()) {
        const QString text = marks.toString().normalized(QString::NormalizationForm_KC);
        const auto number = asNumber.match(text).hasMatch() ? wholeNumber(text) : std::nullopt;
        return number ? QString::number(*number) : text;
    }
    return marks.toString().normalized(QString::NormalizationForm_KC);
}

/// What becomes of a tenth frame such as 8/6: "06-Aug", "8-juin" or "8/6/2026".
bool looksLikeDate(QStringView cell)
{
    static const QRegularExpression date(uR"(^\d+[-/. ](\d+[-/.]\d\d|(?![XFG]{3})\p{L}{3}))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return cell.size() > maxBallsInFrame && date.match(cell.toString()).hasMatch();
}

} // namespace

BallReader::BallReader(const CellTable &table, const Layout &layout)
    : m_table(table)
    , m_layout(layout)
    , m_marks(layout.find(Column::Role::Marks))
    , m_pinByPin(layout.find(Column::Role::PinByPin))
    , m_total(layout.find(Column::Role::Score))
    , m_marksRunOn(layout.headerRow >= 0 && m_marks == table.width(layout.headerRow) - 1 && table.separator() != u';' &&
                   !table.separator().isNull())
    , m_frames(layout.findAll(Column::Role::Frame))
    , m_frameBalls(layout.findAll(Column::Role::FrameBall))
    , m_rolls(layout.findAll(Column::Role::Roll))
{
    constexpr int rowsSampled = 60;
    int balance = 0;
    for (int row = layout.headerRow + 1; row < std::min(table.rowCount(), layout.headerRow + rowsSampled); ++row) {
        if (!isBlank(row, m_frames)) {
            balance += lastRunningTotal(row) ? 1 : -1;
        }
    }
    m_runningTotals = balance > 0;
}

std::optional<int> BallReader::lastRunningTotal(int row) const
{
    constexpr int mostInFrame = maxBallsInFrame * pinCount;
    int total = 0;
    int rises = 0;
    for (const int column : m_frames) {
        const int next = wholeNumber(m_table.cell(row, column)).value_or(-1);
        if (next < total || next > total + mostInFrame) {
            return std::nullopt;
        }
        rises += next > std::exchange(total, next) ? 1 : 0;
    }
    // Ten equal frames, such as 11, are marks.
    return std::ssize(m_frames) == frameCount && rises > 1 ? std::optional(total) : std::nullopt;
}

BallReader::Result BallReader::read(int row, Rules rules) const
{
    Result result = readAny(row, rules);
    if (!result.game.isEmpty()) {
        if (const auto missing = result.game.nextPosition()) {
            throw Error(tr("The game is not finished: frame %1 lacks a ball.").arg(missing->frame + 1));
        }
    }
    return result;
}

BallReader::Result BallReader::readAny(int row, Rules rules) const
{
    if (!isBlank(row, m_frameBalls)) {
        return {readFrameBalls(row, rules)};
    }
    if (!isBlank(row, m_frames)) {
        const auto total = m_runningTotals ? lastRunningTotal(row) : std::nullopt;
        return {total ? BowlingGame(rules) : readFrames(row, rules), total};
    }
    if (!isBlank(row, m_rolls)) {
        return readRolls(row, rules);
    }
    return {readOneCell(row, rules)};
}

bool BallReader::isBlank(int row, const std::vector<int> &columns) const
{
    return std::all_of(columns.begin(), columns.end(), [&](int column) {
        const QStringView cell = m_table.cell(row, column);
        return saysNothing(cell) && cell != u"--";
    });
}

BowlingGame BallReader::readOneCell(int row, Rules rules) const
{
    const QStringView detailed = unguardFormula(m_table.cell(row, m_pinByPin));
    QStringView marks = unguardFormula(m_table.cell(row, m_marks));
    if (saysNothing(marks)) {
        return m_marks >= 0 || detailed.isEmpty() ? BowlingGame(rules) : parseMarks(detailed, rules);
    }
    QString joined;
    if (m_marksRunOn && m_table.width(row) > m_marks + 1) {
        for (int column = m_marks; column < m_table.width(row); ++column) {
            joined += m_table.cell(row, column).toString() + u' ';
        }
        marks = joined;
    }

    // More words than a game has frames are its balls, where "10" is a strike and not a one and a miss.
    if (marks.size() <= maxMarksLength && (marks.contains(u"10") || marks.startsWith(u'[') || marks.contains(u';'))) {
        static const QRegularExpression gaps(uR"([\s,;|]+|^\[|\]$)"_s);
        const QStringList words = marks.toString().split(gaps, Qt::SkipEmptyParts);
        if (words.size() > frameCount) {
            return fromRolls(Cells(words.begin(), words.end()), rules);
        }
        joined = words.size() == frameCount && marks.contains(u';') ? words.join(u' ') : marks.toString();
        marks = joined;
    }
    const BowlingGame game = parseMarks(marks, rules);
    // Someone who corrects an export changes the plain marks, which then count.
    if (!detailed.isEmpty()) {
        if (const BowlingGame withPins = parseMarks(detailed, rules); toMarks(withPins) == toMarks(game)) {
            return withPins;
        }
    }
    return game;
}

void BallReader::bowlInFrame(BowlingGame &game, int frame, QStringView cell)
{
    const BallPosition position{frame, game.ballCount(frame)};
    try {
        if (const auto rack = game.rack(position)) {
            game.setBall(position, ballInCell(cell, *rack));
        } else if (!isDash(cell) && wholeNumber(cell) != 0) {
            // Many logs fill the box after a strike with a zero or a dash.
            throw BowlingError(tr("“%1” is a ball too many.").arg(quotable(cell)));
        }
    } catch (const BowlingError &error) {
        throw Error(tr("Frame %1: %2").arg(QString::number(frame + 1), error.message()));
    }
}

BowlingGame BallReader::readFrameBalls(int row, Rules rules) const
{
    BowlingGame game(rules);
    for (const int column : m_frameBalls) {
        if (const QStringView cell = m_table.cell(row, column); !holdsNoBall(cell)) {
            bowlInFrame(game, m_layout.at(column).number - 1, cell);
        }
    }
    return game;
}

BowlingGame BallReader::readFrames(int row, Rules rules) const
{
    const BowlingGame asWritten = readFrames(row, rules, LoneDigit::Unfinished);
    if (asWritten.isComplete()) {
        return asWritten;
    }
    // A spreadsheet drops the zero of "09". That is trusted if a total will check it, or if "90" would score the same.
    const BowlingGame mended = readFrames(row, rules, LoneDigit::SecondBall);
    const bool harmless = asWritten.isFrameComplete(lastFrame) &&
                          mended.scoreSoFar() == readFrames(row, rules, LoneDigit::FirstBall).scoreSoFar();
    return harmless || wholeNumber(m_table.cell(row, m_total)) ? mended : asWritten;
}

BowlingGame BallReader::readFrames(int row, Rules rules, LoneDigit loneDigit) const
{
    BowlingGame game(rules);
    for (const int column : m_frames) {
        const QStringView cell = m_table.cell(row, column);
        if (looksLikeDate(cell)) {
            throw Error(tr("Frame %1: the spreadsheet has turned the marks into the date “%2”. Format the column as "
                           "text and type them again.")
                            .arg(QString::number(m_layout.at(column).number), quotable(cell)));
        }
        QString marks = holdsNoBall(cell) ? QString() : frameMarks(cell);
        if (marks.size() == 1 && marks.front().isDigit() && loneDigit != LoneDigit::Unfinished) {
            marks.insert(loneDigit == LoneDigit::FirstBall ? 1 : 0, u'0');
        }
        const bool hasGaps = marks.contains(u' ') || marks.contains(u',');
        for (QStringView rest = marks; !rest.isEmpty();) {
            const qsizetype length = rest.startsWith(u'(')                                                   ? 3
                                     : rest.front().toUpper() == u'S' || (hasGaps && rest.startsWith(u"10")) ? 2
                                                                                                             : 1;
            if (!QStringView(u" ,|").contains(rest.front())) {
                bowlInFrame(game, m_layout.at(column).number - 1, rest.left(length));
            }
            rest = rest.mid(length);
        }
    }
    return game;
}

BallReader::Result BallReader::readRolls(int row, Rules rules) const
{
    Cells cells;
    for (const int column : m_rolls) {
        cells.push_back(m_table.cell(row, column));
    }
    while (!cells.empty() && holdsNoBall(cells.back())) {
        cells.pop_back();
    }
    std::optional<int> total;
    if (std::ssize(cells) > frameCount && wholeNumber(cells.back()) > pinCount) {
        total = wholeNumber(cells.back());
        cells.pop_back();
    }
    return {fromRolls(cells, rules), total};
}

BowlingGame BallReader::fromRolls(const Cells &cells, Rules rules)
{
    const auto oneAfterAnother = [&] {
        BowlingGame game(rules);
        for (const QStringView cell : cells) {
            if (!holdsNoBall(cell)) {
                bowlInFrame(game, game.nextPosition().value_or(BallPosition{lastFrame, 0}).frame, cell);
            }
        }
        return game;
    };
    // Twenty cells or more may be two to a frame, with a zero after each strike.
    const auto frameOf = [](size_t index) { return std::min(static_cast<int>(index / 2), lastFrame); };
    const auto isStrike = [](QStringView cell) {
        return wholeNumber(cell) == pinCount || cell == u"X" || cell == u"x";
    };
    bool twoToAFrame = std::ssize(cells) >= 2 * frameCount;
    for (size_t index = 0; twoToAFrame && frameOf(index) < lastFrame; index += 2) {
        twoToAFrame = !isStrike(cells[index]) || saysNothing(cells[index + 1]) || wholeNumber(cells[index + 1]) == 0;
    }
    if (!twoToAFrame) {
        return oneAfterAnother();
    }
    BowlingGame game(rules);
    try {
        for (size_t index = 0; index < cells.size(); ++index) {
            if (!holdsNoBall(cells[index])) {
                bowlInFrame(game, frameOf(index), cells[index]);
            }
        }
    } catch (const Error &) {
        return oneAfterAnother();
    }
    return game.isComplete() ? game : oneAfterAnother();
}

} // namespace gamenight::bowling
