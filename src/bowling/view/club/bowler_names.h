#pragma once

#include "bowling/store/records.h"

#include <QStringListModel>

class QCompleter;

namespace gamenight::bowling {

class ClubDocument;

/// The names of the bowlers who are not retired, kept in step with the club.
class BowlerNames : public QStringListModel
{
    Q_OBJECT

public:
    explicit BowlerNames(ClubDocument &club);

private:
    /// A sheet is stored after each ball, but the list is read again only if its names are not the last one's.
    void noteStored(const SheetRecord &sheet);
    void reload();

    ClubDocument &m_club;
    QStringList m_lineUp;
};

/// Completes those names. All of a club's completers share one list.
[[nodiscard]] QCompleter *nameCompleter(ClubDocument &club, QObject *parent);

} // namespace gamenight::bowling
