#pragma once

#include "dice/model/expression.h"

#include <QCoreApplication>

namespace gamenight::dice {

/// The functions of a Troll program while it is read. One may be called before it is declared. All throw DiceError.
class TrollFunctions
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::TrollFunctions)

public:
    [[nodiscard]] Node call(const QString &name, int position, std::vector<Node> arguments);
    void declare(Function function, int position);
    /// Checks every call against its declaration.
    [[nodiscard]] std::vector<Function> take();

private:
    struct Use
    {
        std::size_t index = 0;
        std::size_t arguments = 0;
        int position = 0;
    };

    std::size_t indexOf(const QString &name);

    /// One without parameters is not declared yet.
    std::vector<Function> m_functions;
    std::vector<Use> m_uses;
};

} // namespace gamenight::dice
