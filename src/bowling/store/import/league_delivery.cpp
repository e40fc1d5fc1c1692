#include "bowling/store/import/league_delivery.h"

#include "bowling/store/import/importer.h"
#include "bowling/store/table/cells.h"
#include "bowling/store/table/table_reader.h"
#include "common/model/file_kind.h"
#include "common/model/files.h"
#include "common/model/strings.h"

#include <QFileInfo>

namespace gamenight::bowling {

HandOverOutcome LeagueDelivery::takeIn(const AppContext &context, const HandOverChoices &choices,
                                       ClubChange *change) const
{
    // Tried first, so that a file that is refused leaves no backup behind.
    HandOverOutcome outcome = rehearse(context.dataDir, choices);
    if (outcome.conflicts == 0 || choices.fileWins) {
        changeClubByImport(context, change, [&](ClubStore &club, const std::function<void()> &backUpFirst) {
            backUpFirst();
            outcome = importLeagueFile(club, bytes, name, choices);
            return true;
        });
    }
    return outcome;
}

HandOverOutcome LeagueDelivery::rehearse(const QString &dataDir, const HandOverChoices &choices) const
{
    HandOverOutcome outcome;
    rehearseOnClub(dataDir, [&](ClubStore &club) { outcome = importLeagueFile(club, bytes, name, choices); });
    return outcome;
}

QString LeagueDelivery::describe(const HandOverOutcome &outcome)
{
    QStringList sentences{
        (outcome.updated ? tr("The league “%1” is up to date.") : tr("The league “%1” has joined the club."))
            .arg(quotable(outcome.league)),
        ImportOutcome::tr("%Ln game(s) imported.", nullptr, outcome.added)};
    if (outcome.corrected > 0) {
        sentences.append(ImportOutcome::tr("%Ln game(s) corrected.", nullptr, outcome.corrected));
    }
    return sentences.join(u' ');
}

QString LeagueDelivery::describeConflicts(const HandOverOutcome &outcome)
{
    return tr("In the league “%1”, the club has %Ln game(s) that the file lacks or has otherwise.", nullptr,
              outcome.conflicts)
        .arg(quotable(outcome.league));
}

ImportedFile loadImportedFile(const QString &path)
{
    constexpr qsizetype start = 64;
    const QString name = QFileInfo(path).fileName();
    const bool hasEnding = name.endsWith(".json"_L1, Qt::CaseInsensitive) ||
                           name.endsWith(fileEnding(FileKind::League), Qt::CaseInsensitive);
    const QByteArray bytes = readFile(path, hasEnding ? maxLeagueFileBytes : maxTableFileBytes);
    if (hasEnding ||
        (bytes.left(start).simplified().replace(" ", "").startsWith("{\"") && bytes.size() <= maxLeagueFileBytes)) {
        return LeagueDelivery{name, bytes};
    }
    return ScoreFile::fromBytes(bytes, name);
}

} // namespace gamenight::bowling
