#include "bowling/model/marks.h"

namespace gamenight::bowling {

namespace {

/// Reads marks into a game, frame by frame so that gaps stay where they are.
class MarksReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::MarksReader)

public:
    MarksReader(QStringView text, Rules rules)
        : m_rest(text)
        , m_game(rules)
    {
    }

    BowlingGame read()
    {
        if (m_rest.size() > maxMarksLength) {
            throw BowlingError(tr("These marks are longer than %1 characters.").arg(maxMarksLength));
        }
        for (int number = 1; skipSeparators(); ++number) {
            try {
                readMark();
            } catch (const BowlingError &error) {
                throw placed(error, number, m_frame);
            }
        }
        return m_game;
    }

    /// The same error, saying which ball it is about.
    static BowlingError placed(const BowlingError &error, int number, int frame)
    {
        if (frame >= frameCount) {
            return BowlingError(tr("Ball %1: %2").arg(number).arg(error.message()));
        }
        return BowlingError(tr("Ball %1 (frame %2): %3").arg(number).arg(frame + 1).arg(error.message()));
    }

    static Ball ballFrom(QChar mark, const Rack &rack)
    {
        switch (mark.toUpper().unicode()) {
        case u'X':
        case u'×':
            if (!rack.fresh) {
                throw BowlingError(tr("A strike needs the first ball of a rack; a second ball makes a spare (/)."));
            }
            return {.pins = pinCount};
        case u'/':
            if (rack.fresh) {
                throw BowlingError(tr("A spare needs the second ball of a rack."));
            }
            return {.pins = rack.standing};
        case u'-':
        case u'–': // Word processors turn a hyphen into a dash.
        case u'G':
            return {};
        case u'F':
            return Ball::fouled();
        default:
            if (mark < u'0' || mark > u'9') {
                throw BowlingError(tr("“%1” is not a mark. Use X, /, -, F or a digit.").arg(shown(mark)));
            }
            return {.pins = mark.digitValue()};
        }
    }

private:
    static QChar shown(QChar mark) { return mark.isPrint() ? mark : QChar(QChar::ReplacementCharacter); }

    bool skipSeparators()
    {
        while (!m_rest.isEmpty() && (m_rest.front().isSpace() || m_rest.front() == u',' || m_rest.front() == u'|')) {
            m_rest = m_rest.sliced(1);
        }
        return !m_rest.isEmpty();
    }

    bool accept(char16_t wanted)
    {
        if (m_rest.isEmpty() || m_rest.front().toUpper() != wanted) {
            return false;
        }
        m_rest = m_rest.sliced(1);
        return true;
    }

    QChar take()
    {
        if (m_rest.isEmpty()) {
            throw BowlingError(tr("A split is written (8) or S8."));
        }
        const QChar mark = m_rest.front();
        m_rest = m_rest.sliced(1);
        return mark;
    }

    void readMark()
    {
        const BallPosition position{m_frame, m_game.ballCount(m_frame)};
        const auto rack = m_game.rack(position);
        if (!rack) {
            throw BowlingError(BowlingGame::tr("The game is over: no ball is left to bowl."));
        }
        if (accept(u'?')) {
            ++m_frame;
            return;
        }
        m_game.setBall(position, readBall(*rack));
        if (m_game.isFrameComplete(m_frame)) {
            ++m_frame;
        }
    }

    Ball readBall(const Rack &rack)
    {
        const bool bracketed = accept(u'(');
        const bool split = bracketed || accept(u'S');
        Ball ball = ballFrom(take(), rack);
        if (bracketed && !accept(u')')) {
            throw BowlingError(tr("A split is written (8) or S8."));
        }
        ball.split = split;
        if (accept(u'[')) {
            ball.leave = readLeave();
        }
        return ball;
    }

    PinSet readLeave()
    {
        const qsizetype end = m_rest.indexOf(u']');
        const auto pins = end < 0 ? std::nullopt : PinSet::fromText(m_rest.first(end));
        if (!pins) {
            throw BowlingError(tr("The pins left standing are written like 8[7-10]."));
        }
        m_rest = m_rest.sliced(end + 1);
        return *pins;
    }

    QStringView m_rest;
    BowlingGame m_game;
    int m_frame = 0;
};

QChar markOf(BallKind kind, int pins)
{
    switch (kind) {
    case BallKind::Strike:
        return u'X';
    case BallKind::Spare:
        return u'/';
    case BallKind::Foul:
        return u'F';
    case BallKind::Count:
        break;
    }
    return pins == 0 ? QChar(u'-') : QChar(u'0' + pins);
}

void writeBall(QString &text, const Ball &ball, BallKind kind, bool lossless)
{
    const bool noTapStrike = kind == BallKind::Strike && ball.pins < pinCount;
    const QChar mark = markOf(lossless && noTapStrike ? BallKind::Count : kind, ball.pins);
    if (lossless && ball.leave) {
        text.append(mark).append(u'[').append(ball.leave->toText()).append(u']');
    } else if (ball.split) {
        text.append(u'(').append(mark).append(u')');
    } else {
        text.append(mark);
    }
}

QString writeMarks(const BowlingGame &game, bool lossless)
{
    QString text;
    const auto last = game.lastPosition();
    for (int frame = 0; last && frame <= last->frame; ++frame) {
        if (frame > 0) {
            text += u' ';
        }
        for (int index = 0; index < game.ballCount(frame); ++index) {
            writeBall(text, *game.ball({frame, index}), *game.kind({frame, index}), lossless);
        }
        if (frame < last->frame && !game.isFrameComplete(frame)) {
            text += u'?';
        }
    }
    return text;
}

} // namespace

BowlingGame parseMarks(QStringView marks, Rules rules)
{
    return MarksReader(marks, rules).read();
}

BowlingGame gameFromRolls(const std::vector<int> &rolls, Rules rules)
{
    BowlingGame game(rules);
    int number = 0;
    for (const int pins : rolls) {
        ++number;
        try {
            game.roll(pins);
        } catch (const BowlingError &error) {
            throw MarksReader::placed(error, number, game.nextPosition().value_or(BallPosition{frameCount, 0}).frame);
        }
    }
    return game;
}

QString toMarks(const BowlingGame &game)
{
    return writeMarks(game, false);
}

QString toLosslessMarks(const BowlingGame &game)
{
    return writeMarks(game, true);
}

QString markAt(const BowlingGame &game, BallPosition position)
{
    const auto ball = game.ball(position);
    return ball ? markOf(*game.kind(position), ball->pins) : QString();
}

Ball ballFromMark(QChar mark, const Rack &rack)
{
    return MarksReader::ballFrom(mark, rack);
}

} // namespace gamenight::bowling
