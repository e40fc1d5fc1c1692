#include "character/model/edition.h"

#include "common/model/strings.h"

namespace gamenight::character {

QString editionId(Edition edition)
{
    return edition == Edition::Srd2014 ? u"2014"_s : u"2024"_s;
}

std::optional<Edition> editionFromId(QStringView id)
{
    for (const Edition edition : allEditions) {
        if (editionId(edition) == id) {
            return edition;
        }
    }
    return std::nullopt;
}

} // namespace gamenight::character
