#pragma once

#include "bowling/store/database.h"

#include <vector>

namespace gamenight::bowling {

/// The rows that some work added to the club and took from it, in order: all that is needed to take the work back.
/// A row that changed was taken, then added.
struct ClubChange
{
    struct Row
    {
        /// An index into tables.
        int table = 0;
        bool added = false;
        /// A JSON array, which takes a fifth of the room of a list of QVariant.
        QByteArray values;
    };

    QStringList tables;
    std::vector<Row> rows;
};

/// Does the work in one transaction, and notes what it changed in any table.
[[nodiscard]] ClubChange recordChange(Database &db, const std::function<void()> &work);

/// Takes the work back, and turns the change into the one that would do it again. What was entered since is kept: if
/// it stands in the way, this throws Error and changes nothing. Not within a transaction.
void revertChange(Database &db, ClubChange &change);

} // namespace gamenight::bowling
