#include "bowling/store/import/importer.h"

#include "bowling/store/backups.h"
#include "bowling/store/club_file.h"
#include "bowling/store/import/import_plan.h"

namespace gamenight::bowling {

namespace {

constexpr double readingShare = 0.4;

Progress shareOf(const Progress &progress, double from, double to)
{
    return [progress, from, to](double done) {
        if (progress) {
            progress(from + done * (to - from));
        }
    };
}

/// Ends the transaction of an import that a league refuses.
struct LeagueRefusal : std::exception
{
};

} // namespace

ImportOutcome previewImport(const QString &dataDir, const ScoreFile &file, const ImportRequest &request,
                            const Progress &progress)
{
    {
        ClubStore club(dataDir, ClubStore::Mode::Read);
        ImportPlan plan = planImport(club, file, request, shareOf(progress, 0, readingShare));
        if (plan.outcome.obstacle != ImportOutcome::Obstacle::None || !plan.fillsLeagues()) {
            return std::move(plan.outcome);
        }
    }
    ImportOutcome outcome;
    rehearseOnClub(dataDir, [&](ClubStore &club) {
        outcome = runImport(club, file, request, shareOf(progress, readingShare, 1));
    });
    return outcome;
}

ImportOutcome runImport(ClubStore &club, const ScoreFile &file, const ImportRequest &request, const Progress &progress,
                        const std::function<void()> &beforeChanging)
{
    ImportPlan plan;
    try {
        club.db().transaction([&] {
            plan = planImport(club, file, request, shareOf(progress, 0, readingShare));
            if (plan.outcome.obstacle != ImportOutcome::Obstacle::None) {
                return;
            }
            if (beforeChanging && plan.outcome.imported + plan.outcome.corrected > 0) {
                beforeChanging();
            }
            storeImport(club, plan, file, request, shareOf(progress, readingShare, 1));
            if (plan.outcome.obstacle != ImportOutcome::Obstacle::None) {
                throw LeagueRefusal();
            }
        });
    } catch (const LeagueRefusal &) {
        plan.outcome.newLeagues.clear();
    }
    return std::move(plan.outcome);
}

void changeClubByImport(const AppContext &context, ClubChange *change, const ImportWork &work)
{
    const auto runOn = [&](ClubStore &club, const std::function<void()> &backUpFirst) {
        bool isAccepted = false;
        const auto whole = [&] { isAccepted = work(club, backUpFirst); };
        if (change != nullptr) {
            *change = recordChange(club.db(), whole);
        } else {
            club.db().transaction(whole);
        }
        return isAccepted;
    };
    if (ClubStore trial(context.dataDir, ClubStore::Mode::Trial); isInMemory(trial.db())) {
        if (!runOn(trial, [] {}) || placeNewClub(ClubStore::filePath(context.dataDir), trial.db())) {
            return;
        }
    }
    ClubStore club(context.dataDir);
    checkIntact(club.db());
    backUpAutomatically(context.dataDir, context.today(), BackupMoment::StartOfDay);
    runOn(club, [&] { backUpBefore(context.dataDir, context.now(), BackupMoment::BeforeImport); });
}

ImportOutcome importIntoClub(const AppContext &context, const ScoreFile &file, const ImportRequest &request,
                             const Progress &progress, ClubChange *change)
{
    ImportOutcome outcome;
    changeClubByImport(context, change, [&](ClubStore &club, const std::function<void()> &backUpFirst) {
        outcome = runImport(club, file, request, progress, backUpFirst);
        return outcome.obstacle == ImportOutcome::Obstacle::None;
    });
    return outcome;
}

void rehearseOnClub(const QString &dataDir, const std::function<void(ClubStore &)> &work)
{
    ClubStore club(dataDir, ClubStore::Mode::Trial);
    club.db().rehearse([&] { work(club); });
}

} // namespace gamenight::bowling
