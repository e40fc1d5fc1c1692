#include "common/cli/arguments.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "common/model/data_folder.h"
#include <algorithm>
#include <array>

namespace gamenight {
namespace {

/// Two dashes are also two gutter balls, so "--x" and "--7/" are not flags: a flag has a letter that no mark uses.
bool looksLikeFlag(const QString &word)
{
    if (!word.startsWith("--"_L1)) {
        return false;
    }
    static const QRegularExpression flag(u"^--(?![xfgs-]*(=|$))[a-z][a-z-]+(=|$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return flag.match(word).hasMatch();
}

} // namespace

Arguments Arguments::parse(const QStringList &line, const std::vector<Option> &known)
{
    Arguments parsed;
    const auto complain = [&parsed](const QString &problem) {
        if (parsed.problem.isEmpty()) {
            parsed.problem = problem;
        }
    };
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QString word = line[at] == "-h"_L1 ? u"--help"_s : line[at];
        const bool valueFollows = at + 1 < line.size() && !looksLikeFlag(line[at + 1]);
        if (word == "--"_L1 && valueFollows) {
            parsed.words += line[++at];
            continue;
        }
        if (!looksLikeFlag(word)) {
            parsed.words += word;
            continue;
        }
        const qsizetype equals = word.indexOf(u'=');
        const QString name = word.left(equals).mid(2);
        const auto option = std::ranges::find(known, name, &Option::name);
        if (option == known.end()) {
            complain(QCoreApplication::translate("CommandLine", "There is no option --%1 here.").arg(name));
        } else if (option->valueName.isEmpty()) {
            if (equals >= 0) {
                complain(QCoreApplication::translate("CommandLine", "--%1 takes no value.").arg(name));
            }
            parsed.options[name] += QString();
        } else if (equals >= 0 || valueFollows) {
            parsed.options[name] += equals >= 0 ? word.mid(equals + 1) : line[++at];
        } else {
            complain(QCoreApplication::translate("CommandLine", "--%1 needs a value.").arg(name));
        }
    }
    return parsed;
}

AppContext Arguments::context() const
{
    AppContext context{.dataDir = value(u"data-dir"_s)};
    if (context.dataDir.isEmpty()) {
        context.dataDir = defaultDataDir();
    }
    if (const QString seed = u"seed"_s; has(seed)) {
        bool isNumber = false;
        context.seed = value(seed).toULongLong(&isNumber);
        if (!isNumber) {
            throw Error(QCoreApplication::translate("CommandLine", "--%1 takes a whole number from %2 to %3, not “%4”.")
                            .arg(seed, u"0"_s, QString::number(std::numeric_limits<quint64>::max()), value(seed)));
        }
    }
    return context;
}

std::optional<Language> Arguments::language() const
{
    constexpr std::array spoken = {Language::English, Language::French};
    if (value(u"lang"_s).isEmpty()) {
        return std::nullopt;
    }
    return spoken.at(choice(u"lang"_s, {languageCode(spoken[0]), languageCode(spoken[1])}));
}

std::vector<Option> generalOptions()
{
    return {
        {u"data-dir"_s, u"DIR"_s,
         QCoreApplication::translate("CommandLine", "The folder that holds all that is stored")},
        {u"lang"_s, u"en|fr"_s, QCoreApplication::translate("CommandLine", "The language, in place of the system's")},
        {u"seed"_s, u"N"_s, QCoreApplication::translate("CommandLine", "The same seed gives the same dice and course")},
        {u"help"_s, {}, QCoreApplication::translate("CommandLine", "Show this help")},
    };
}

} // namespace gamenight
