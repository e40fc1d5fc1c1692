#include "bowling/cli/export_command.h"

#include "bowling/cli/command_parts.h"
#include "bowling/store/import/game_export.h"
#include "common/model/strings.h"

namespace gamenight::bowling {

namespace {

struct ExportCommand
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::ExportCommand)
};

void runExportCommand(const Invocation &call)
{
    const ExportChoice choice{.league = leagueOption(call, call.has(u"league"_s))};
    QString warning;
    if (call.arguments.isEmpty()) {
        ClubStore club(call.context.dataDir, ClubStore::Mode::Read);
        call.out << QString::fromUtf8(exportCsv(club, QLocale(), choice).bytes);
        warning = club.warning();
    } else {
        const ExportReport report =
            exportToFile(call.context.dataDir, call.output(call.arguments.first()), QLocale(), choice);
        call.out << report.summary << '\n';
        warning = report.warning;
    }
    if (!warning.isEmpty()) {
        call.err << warning << '\n';
    }
}

} // namespace

Command exportCommand()
{
    return {u"bowling"_s,
            u"export"_s,
            ExportCommand::tr("Write every finished game as CSV or a workbook (.xlsx), or a whole league (.json)"),
            {u"[FILE]"_s},
            {{u"league"_s, u"NAME"_s, ExportCommand::tr("Only this league")}, forceOption()},
            runExportCommand};
}

} // namespace gamenight::bowling
