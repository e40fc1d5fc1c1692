#pragma once

#include "bowling/store/club_change.h"
#include "bowling/store/import/score_file.h"
#include "bowling/store/league/hand_over.h"
#include "common/model/app_context.h"

#include <variant>

namespace gamenight::bowling {

/// A whole league's file that has been given to the import. Its functions throw Error.
struct LeagueDelivery
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::LeagueDelivery)

public:
    /// With the backups and the way back of any other import.
    [[nodiscard]] HandOverOutcome takeIn(const AppContext &context, const HandOverChoices &choices,
                                         ClubChange *change = nullptr) const;
    /// The same, taken back at its end.
    [[nodiscard]] HandOverOutcome rehearse(const QString &dataDir, const HandOverChoices &choices) const;

    [[nodiscard]] static QString describe(const HandOverOutcome &outcome);
    [[nodiscard]] static QString describeConflicts(const HandOverOutcome &outcome);

    QString name;
    QByteArray bytes;
};

using ImportedFile = std::variant<ScoreFile, LeagueDelivery>;

/// A league's file is known by its ending, or by starting as JSON does. Throws Error.
[[nodiscard]] ImportedFile loadImportedFile(const QString &path);

} // namespace gamenight::bowling
