#include "common/cli/command.h"

#include "common/cli/terminal.h"
#include "common/model/data_folder.h"
#include "common/model/strings.h"
#include <QCoreApplication>
#include <QJsonDocument>

namespace gamenight {

Option forceOption()
{
    return {u"force"_s, {}, QCoreApplication::translate("CommandLine", "Replace the file if it exists")};
}

OutputFile Invocation::output(const QString &path) const
{
    using enum OutputFile::Replacing;
    return {context.dataDir, path, has(u"force"_s) ? AnyFile : Nothing, &outputs};
}

std::optional<OutputFile> Invocation::outputOption(const QString &option) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    const QString path = value(option);
    for (const QString &argument : arguments) {
        if (QFileInfo::exists(argument) && isSameFile(argument, path)) {
            throw Error(QCoreApplication::translate("CommandLine", "--%1 would replace %2, which this command reads.")
                            .arg(option, QDir::toNativeSeparators(argument)));
        }
    }
    if (option == "pdf"_L1 && !has(u"force"_s)) {
        return OutputFile(context.dataDir, path, OutputFile::Replacing::OnlyPdf, &outputs);
    }
    return output(path);
}

void Invocation::printJson(const QJsonObject &document) const
{
    out.flush();
    out.device()->write(escapedForTerminal(QJsonDocument(document).toJson(QJsonDocument::Compact)) + '\n');
}

} // namespace gamenight
