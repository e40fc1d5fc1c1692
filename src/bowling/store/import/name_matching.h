#pragma once

#include "bowling/store/club_store.h"
#include "bowling/store/import/import_request.h"

namespace gamenight::bowling {

/// A name that differs from others only in accents, punctuation or the order of its words.
struct NameDoubt
{
    QString written;
    /// The club's bowlers, or the name that the file had first.
    QStringList alike;
    /// Who it is, or empty for someone else. Nothing while it is open.
    std::optional<QString> answer{};
};

struct NamePlan
{
    /// By the name that each game now has. Zero for a bowler whom the club lacks.
    QHash<QString, RecordId> bowlers;
    std::vector<NameDoubt> doubts;

    [[nodiscard]] bool hasOpenDoubts() const;
};

/// Gives each game the club's spelling of its bowler's name. Nothing is written.
[[nodiscard]] NamePlan matchNames(ClubStore &club, std::vector<ImportedGame> &games, const ImportRequest &request);

} // namespace gamenight::bowling
