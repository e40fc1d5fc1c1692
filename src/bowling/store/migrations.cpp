#include "bowling/store/migrations.h"

#include "bowling/store/database.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

namespace {

struct MigrationStep
{
    /// The version that it helps to make.
    int version;
    void (*apply)(Database &);
};

const std::vector<MigrationStep> &migrationSteps()
{
    static const std::vector<MigrationStep> steps{
        {1, createFirstTables}, {2, addImportAnswers}, {2, cleanBowlerNames}, {2, addGameDetails}, {2, upgradeLeagues},
    };
    return steps;
}

} // namespace

void migrate(Database &db, int from, int to)
{
    db.transaction([&] {
        for (const MigrationStep &step : migrationSteps()) {
            if (step.version > from && step.version <= to) {
                step.apply(db);
            }
        }
        db.run(u"PRAGMA user_version = %1"_s.arg(to));
    });
}

} // namespace gamenight::bowling
