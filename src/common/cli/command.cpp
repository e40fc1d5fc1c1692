#include "common/cli/command.h"

#include <QJsonDocument>

namespace gamenight {

void Invocation::printJson(const QJsonObject &document) const
{
    out.flush();
    out.device()->write(QJsonDocument(document).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace gamenight
