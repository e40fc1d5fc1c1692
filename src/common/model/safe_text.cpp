#include "common/model/safe_text.h"

#include <algorithm>

namespace gamenight {

QString withoutDirectionControls(QString text)
{
    const auto turns = [](QChar letter) { return isDirectionControl(letter.unicode()); };
    // Looking first keeps a shared text shared.
    if (std::any_of(text.cbegin(), text.cend(), turns)) {
        text.removeIf(turns);
    }
    return text;
}

QString oneLine(const QString &name)
{
    QString line = withoutDirectionControls(name);
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };
    if (std::any_of(line.cbegin(), line.cend(), isControl)) {
        std::ranges::replace_if(line, isControl, QChar(u' '));
    }
    return std::move(line).simplified();
}

} // namespace gamenight
