#pragma once

#include "dice/model/dice_error.h"
#include "dice/model/expression.h"

#include <QScopeGuard>

namespace gamenight::dice {

/// Walks the text for either parser, and holds it to the limits. It always rests on a character that is not a space.
class Scanner
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::Scanner)

public:
    Scanner(const QString &text, Notation notation);

    [[nodiscard]] int position() const { return m_position; }
    [[nodiscard]] bool atEnd() const { return m_position == m_text.size(); }
    [[nodiscard]] bool atDigit() const { return !digits().isEmpty(); }
    [[nodiscard]] bool followsSpace() const { return m_position > 0 && m_text.at(m_position - 1).isSpace(); }
    /// The run of digits, or of letters, that starts here.
    [[nodiscard]] QStringView digits() const;
    [[nodiscard]] QStringView word() const;

    /// Steps over the symbol if it comes next. Table notation takes it in any case and with spaces inside; in Troll a
    /// word must be whole.
    bool accept(QStringView symbol);
    std::optional<Op> acceptOneOf(std::initializer_list<std::pair<QStringView, Op>> signs);
    /// Whether accept() would take it.
    [[nodiscard]] bool sees(QStringView symbol);
    void expect(QStringView symbol);
    void skip(qsizetype characters);
    void returnTo(int position) { m_position = position; }
    /// `expected` names the number, in case there is none.
    qint64 number(const QString &expected);
    struct Decimal
    {
        qint64 number = 0;
        qint64 outOf = 1;
    };
    /// Steps over a number such as 1.5, if one comes next.
    std::optional<Decimal> decimal();
    std::optional<Comparison> comparison();

    /// Says what was expected here, such as "a number", and what was found instead.
    [[noreturn]] void fail(const QString &expected) const;

    /// Counts one more level of nesting for as long as the result lives.
    [[nodiscard]] auto nest()
    {
        enter();
        return qScopeGuard([this] { --m_depth; });
    }
    /// Refuses a tree too tall to be walked by recursion.
    static void checkHeight(const Node &node);

private:
    void enter();

    QString m_text;
    Notation m_notation;
    int m_position = 0;
    int m_depth = 0;
};

} // namespace gamenight::dice
