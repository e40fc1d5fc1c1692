#include "bowling/view/club/bowler_names.h"

#include "bowling/view/club/club_document.h"
#include "common/view/search_completer.h"

namespace gamenight::bowling {

BowlerNames::BowlerNames(ClubDocument &club)
    : QStringListModel(&club)
    , m_club(club)
{
    connect(&club, &ClubDocument::changed, this, &BowlerNames::reload);
    connect(&club, &ClubDocument::sheetSaved, this, &BowlerNames::noteStored);
    reload();
}

void BowlerNames::noteStored(const SheetRecord &sheet)
{
    QStringList lineUp;
    for (const GameRecord &line : sheet.games) {
        lineUp.append(line.bowler);
    }
    if (std::exchange(m_lineUp, lineUp) != lineUp) {
        reload();
    }
}

void BowlerNames::reload()
{
    const auto activeNames = [](ClubStore &club) {
        QStringList names;
        for (const BowlerRecord &bowler : club.bowlers()) {
            if (!bowler.retired) {
                names.append(bowler.name);
            }
        }
        return names;
    };
    m_club.read(this, activeNames, [this](const QStringList &names) {
        if (names != stringList()) {
            setStringList(names);
        }
    });
}

QCompleter *nameCompleter(ClubDocument &club, QObject *parent)
{
    auto *names = club.findChild<BowlerNames *>();
    return searchCompleter(names != nullptr ? names : new BowlerNames(club), parent);
}

} // namespace gamenight::bowling
