#pragma once

#include "bowling/store/records.h"

#include <QStringListModel>

class QCompleter;

namespace gamenight::bowling {

class ClubDocument;

/// The names of the bowlers who are not retired, kept in step with the club.
class BowlerNames : public QStringListModel
{
public:
    explicit BowlerNames(ClubDocument &club);

    /// A sheet is stored after each ball, but the list is read again only if its names are not the last one's.
    void noteStored(const SheetRecord &sheet);

    /// Offers the names that hold what is typed, whatever its case and accents.
    [[nodiscard]] QCompleter *completer(QObject *parent);

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();

    ClubDocument &m_club;
    QStringList m_lineUp;
};

} // namespace gamenight::bowling
