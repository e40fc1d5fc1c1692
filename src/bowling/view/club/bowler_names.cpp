#include "bowling/view/club/bowler_names.h"

#include "bowling/model/names.h"
#include "bowling/view/club/club_document.h"

#include <QCompleter>

namespace gamenight::bowling {

namespace {

constexpr int searchKeyRole = Qt::UserRole;

class NameCompleter : public QCompleter
{
public:
    using QCompleter::QCompleter;

    [[nodiscard]] QStringList splitPath(const QString &typed) const override { return {searchKey(typed)}; }
    [[nodiscard]] QString pathFromIndex(const QModelIndex &index) const override { return index.data().toString(); }
};

} // namespace

BowlerNames::BowlerNames(ClubDocument &club)
    : QStringListModel(&club)
    , m_club(club)
{
    connect(&club, &ClubDocument::changed, this, &BowlerNames::reload);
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

QCompleter *BowlerNames::completer(QObject *parent)
{
    auto *completer = new NameCompleter(this, parent);
    completer->setCompletionRole(searchKeyRole);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

QVariant BowlerNames::data(const QModelIndex &index, int role) const
{
    return role == searchKeyRole ? searchKey(stringList().value(index.row())) : QStringListModel::data(index, role);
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

} // namespace gamenight::bowling
