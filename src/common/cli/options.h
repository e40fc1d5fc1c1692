#pragma once

#include "common/model/error.h"

#include <QHash>
#include <QStringList>

namespace gamenight {

/// Wrong usage, such as a missing argument: exit status 2. Any other Error gives 1.
class UsageError : public Error
{
public:
    using Error::Error;
};

struct Option
{
    /// Without its dashes.
    QString name;
    /// What the help calls its value. Empty for a switch.
    QString valueName;
    QString help;
};

/// The options that a command line gave.
struct GivenOptions
{
    /// By name, in the order given. A switch has an empty value.
    QHash<QString, QStringList> options;

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    /// Every value of an option that may be repeated.
    [[nodiscard]] QStringList values(const QString &option) const { return options.value(option); }
    /// The last one given.
    [[nodiscard]] QString value(const QString &option, const QString &fallback = {}) const;
    /// Throws UsageError if the option is missing.
    [[nodiscard]] QString required(const QString &option) const;
    /// Throws Error unless it is a whole number from low to high.
    [[nodiscard]] int integer(const QString &option, int fallback, int low, int high) const;
    /// The index of the value among those allowed, in any case; else Error. The fallback if the option is missing.
    [[nodiscard]] int choice(const QString &option, const QStringList &allowed, int fallback = 0) const;
};

} // namespace gamenight
