#pragma once

#include <QString>

#include <stdexcept>

namespace gamenight {

/// Bad input or a failure. The message is translated and ready for the user: it names the cause and the place.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message)
        : std::runtime_error(message.toStdString())
    {
    }

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace gamenight
