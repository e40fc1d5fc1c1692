#pragma once

#include "bowling/store/import/import_outcome.h"

namespace gamenight::bowling {

/// An import, worked out and ready to store.
struct ImportPlan
{
    ImportOutcome outcome;
    std::vector<ImportedGame> games;
    /// Rows whose scores are good, but that no league can take.
    std::vector<ImportProblem> leagueProblems;
    NamePlan names;
    /// With the user's answer applied: a change that is added is New, and one that is not taken a Duplicate.
    MatchPlan matching;
    /// By their present names, the leagues that get the file's.
    QMap<QString, QString> renamedLeagues;

    [[nodiscard]] bool fillsLeagues() const;
};

/// Only reads the club.
[[nodiscard]] ImportPlan planImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request,
                                    const Progress &progress);

/// Within the transaction in which it was planned. If a league refuses it, it sets the outcome's obstacle, and the
/// caller has to take it back.
void storeImport(ClubStore &club, ImportPlan &plan, const ScoreFile &file, const ImportRequest &request,
                 const Progress &progress);

} // namespace gamenight::bowling
