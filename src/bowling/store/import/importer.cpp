#include "bowling/store/import/importer.h"

#include "bowling/store/backups.h"
#include "bowling/store/club_file.h"
#include "bowling/store/import/import_plan.h"

#include <QTemporaryDir>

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

void changeClubByImport(const AppContext &context, ClubChange *change,
                        const std::function<void(ClubStore &, const std::function<void()> &)> &work)
{
    const bool hadClub = clubFileExists(ClubStore::filePath(context.dataDir));
    ClubStore club(context.dataDir);
    if (hadClub) {
        checkIntact(club.db());
        backUpAutomatically(context.dataDir, context.today(), BackupMoment::StartOfDay);
    }
    const auto whole = [&] {
        work(club, [&] {
            if (hadClub) {
                backUpBefore(context.dataDir, context.now(), BackupMoment::BeforeImport);
            }
        });
    };
    if (change != nullptr) {
        *change = recordChange(club.db(), whole);
    } else {
        club.db().transaction(whole);
    }
}

ImportOutcome importIntoClub(const AppContext &context, const ScoreFile &file, const ImportRequest &request,
                             const Progress &progress, ClubChange *change)
{
    ImportOutcome outcome;
    changeClubByImport(context, change, [&](ClubStore &club, const std::function<void()> &backUpFirst) {
        outcome = runImport(club, file, request, progress, backUpFirst);
    });
    return outcome;
}

void rehearseOnClub(const QString &dataDir, const std::function<void(ClubStore &)> &work)
{
    const QTemporaryDir emptyClub;
    ClubStore club(clubFileExists(ClubStore::filePath(dataDir)) ? dataDir : emptyClub.path());
    club.db().rehearse([&] { work(club); });
}

} // namespace gamenight::bowling
