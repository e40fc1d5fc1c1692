#include "dice/model/notation/scanner.h"

#include "common/model/strings.h"
#include "dice/model/dice_limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>

namespace gamenight::dice {
namespace {

/// Rule books and word processors use these in place of the keyboard's signs.
QChar plainSign(QChar character)
{
    switch (character.unicode()) {
    case u'−':
    case u'–':
        return u'-';
    case u'×':
        return u'*';
    case u'÷':
        return u'/';
    default:
        return character;
    }
}

template <typename Test>
QStringView leadingRun(QStringView text, Test test)
{
    return text.first(std::find_if_not(text.begin(), text.end(), test) - text.begin());
}

} // namespace

Scanner::Scanner(const QString &text, Notation notation)
    : m_text(text)
    , m_notation(notation)
{
    if (text.size() > limits::length) {
        throw DiceError(limits::length,
                        tr("The expression is too long: the limit is %L1 characters.").arg(limits::length));
    }
    std::transform(m_text.begin(), m_text.end(), m_text.begin(), plainSign);
    skip(0);
}

QStringView Scanner::digits() const
{
    return leadingRun(QStringView(m_text).sliced(m_position), [](QChar next) { return next >= u'0' && next <= u'9'; });
}

QStringView Scanner::word() const
{
    return leadingRun(QStringView(m_text).sliced(m_position), [](QChar next) { return next.isLetter(); });
}

bool Scanner::accept(QStringView symbol)
{
    if (m_notation == Notation::Troll) {
        const bool found =
            symbol.front().isLetter() ? word() == symbol : QStringView(m_text).sliced(m_position).startsWith(symbol);
        skip(found ? symbol.size() : 0);
        return found;
    }
    const int start = m_position;
    for (const QChar wanted : symbol) {
        if (atEnd() || m_text.at(m_position).toLower() != wanted) {
            returnTo(start);
            return false;
        }
        skip(1);
    }
    return true;
}

std::optional<Op> Scanner::acceptOneOf(std::initializer_list<std::pair<QStringView, Op>> signs)
{
    for (const auto &[sign, op] : signs) {
        if (accept(sign)) {
            return op;
        }
    }
    return std::nullopt;
}

bool Scanner::sees(QStringView symbol)
{
    const int start = m_position;
    const bool found = accept(symbol);
    returnTo(start);
    return found;
}

void Scanner::expect(QStringView symbol)
{
    if (!accept(symbol)) {
        fail(tr("“%1”").arg(symbol));
    }
}

void Scanner::skip(qsizetype characters)
{
    m_position += static_cast<int>(characters);
    for (bool inComment = false; !atEnd(); ++m_position) {
        const QChar next = m_text.at(m_position);
        inComment = inComment ? next != u'\n' : next == u'\\' && m_notation == Notation::Troll;
        // Pasted text brings invisible format characters with it, such as a byte order mark.
        if (!inComment && !next.isSpace() && next.category() != QChar::Other_Format) {
            return;
        }
    }
}

qint64 Scanner::number(const QString &expected)
{
    const QStringView written = digits();
    if (written.isEmpty()) {
        fail(expected);
    }
    bool fits = false;
    const qint64 value = written.toLongLong(&fits);
    if (!fits || value > limits::magnitude) {
        throw DiceError::overflow(m_position);
    }
    skip(written.size());
    return value;
}

std::optional<Scanner::Decimal> Scanner::decimal()
{
    static const QRegularExpression written(uR"(\G([0-9]{0,6})\.([0-9]{1,6}))"_s);
    const QRegularExpressionMatch match = written.match(m_text, m_position);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    skip(match.capturedLength());
    constexpr int base = 10;
    Decimal value{QString(match.captured(1) + match.captured(2)).toLongLong()};
    for (qsizetype left = match.capturedLength(2); left > 0; --left) {
        value.outOf *= base;
    }
    const qint64 common = std::gcd(value.number, value.outOf);
    return Decimal{value.number / common, value.outOf / common};
}

std::optional<Comparison> Scanner::comparison()
{
    static constexpr std::array<std::pair<QStringView, Comparison>, 11> signs = {{
        {u"=/=", Comparison::NotEqual},
        {u"<>", Comparison::NotEqual},
        {u"==", Comparison::Equal},
        {u"≠", Comparison::NotEqual},
        {u"<=", Comparison::AtMost},
        {u"≤", Comparison::AtMost},
        {u">=", Comparison::AtLeast},
        {u"≥", Comparison::AtLeast},
        {u"<", Comparison::Less},
        {u">", Comparison::Greater},
        {u"=", Comparison::Equal},
    }};
    for (const auto &[sign, meaning] : signs) {
        if (accept(sign)) {
            return meaning;
        }
    }
    return std::nullopt;
}

void Scanner::fail(const QString &expected) const
{
    if (atEnd()) {
        throw DiceError(m_position, tr("Expected %1, but the expression ends here.").arg(expected));
    }
    constexpr qsizetype longestQuote = 20;
    const QChar next = m_text.at(m_position);
    const qsizetype length = std::max({digits().size(), word().size(), qsizetype(next.isHighSurrogate() ? 2 : 1)});
    const QString found = next.category() == QChar::Other_Control
                              ? u"U+%1"_s.arg(static_cast<int>(next.unicode()), 4, 16, QChar(u'0'))
                              : m_text.mid(m_position, std::min(length, longestQuote));
    throw DiceError(m_position, tr("Expected %1, but found “%2”.").arg(expected, found));
}

void Scanner::checkHeight(const Node &node)
{
    if (node.height > limits::chainLength) {
        throw DiceError(node.position, tr("Too many operations in a row: the limit is %1.").arg(limits::chainLength));
    }
}

void Scanner::enter()
{
    if (m_depth > limits::nesting) {
        throw DiceError(m_position, tr("This is nested too deeply: the limit is %1 levels.").arg(limits::nesting));
    }
    ++m_depth;
}

} // namespace gamenight::dice
